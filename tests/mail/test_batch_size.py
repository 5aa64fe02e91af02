"""The size of requests, against a clock that the test moves."""

from types import SimpleNamespace

from mailagent.mail import batch_size


def settled_size(monkeypatch, overhead, each):
    now = [0.0]
    monkeypatch.setattr(batch_size, "time", SimpleNamespace(monotonic=lambda: now[0]))

    def request(count):
        for number in range(count):
            now[0] += each
            yield number
        now[0] += overhead

    pacer = batch_size.BatchSizer()
    for _ in range(8):
        list(pacer.timed(request(pacer.size)))
    return pacer.size


def test_on_a_slow_line_a_request_takes_about_a_second(monkeypatch):
    assert 15 <= settled_size(monkeypatch, overhead=0.05, each=0.05) <= 25


def test_a_server_that_is_slow_to_finish_any_request_gets_large_ones(monkeypatch):
    assert settled_size(monkeypatch, overhead=1.5, each=0.001) > 5000
