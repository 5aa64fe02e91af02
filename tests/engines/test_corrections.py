import json

import pytest

from mailagent.config.paths import Paths
from mailagent.engines.corrections import Corrections
from mailagent.engines.reading import SURE_ENOUGH
from mailagent.errors import MailagentError
from mailagent.store.database import Store
from tests.engines.local.cases import mail, read, slot


@pytest.fixture
def corrections(store):
    return Corrections(store)


def report(number, sender="ines@example.org", **fields):
    body = f"The greenhouse log for week {number} is attached. Humidity stayed within the usual range."
    return mail(body, f"Greenhouse log {number}", sender, message_id=f"<log{number}@example.org>", **fields)


def request(number, sender="ines@example.org"):
    body = f"Could you please fill in the greenhouse rota for week {number} and send it back to me?"
    return mail(body, "Greenhouse rota", sender, message_id=f"<rota{number}@example.org>")


def test_the_corrected_mail_reads_as_corrected(corrections):
    corrections.learn(request(1), category="spam")
    reading = read(request(1), corrections)
    assert (reading.category, reading.priority, reading.needs_reply, reading.confidence) == (
        "spam",
        1,
        False,
        1,
    )


def test_similar_mail_follows_and_says_why(corrections):
    number = corrections.learn(report(1), priority=4)
    for sender in ("ines@example.org", "kai@example.net"):
        reading = read(report(2, sender), corrections)
        assert (reading.category, reading.priority) == ("normal", 4)
        assert f"correction {number}" in reading.reason


def test_similar_chinese_mail_follows_in_either_script(corrections):
    corrections.learn(mail("第三週的溫室紀錄如附件，濕度都在正常範圍內。", "溫室紀錄"), priority=4)
    assert read(mail("第四周的温室纪录如附件，湿度都在正常范围内。", "温室纪录"), corrections).priority == 4


@pytest.mark.parametrize("sender", ["ines@example.org", "colleague@example.org"])
def test_other_mail_of_the_sender_or_domain_is_untouched(corrections, sender):
    for number in range(3):
        corrections.learn(report(number), category="spam")
    other = mail("Could we meet on Thursday at 3pm about the budget?", "Budget", sender)
    assert read(other, corrections) == read(other)


def test_a_request_is_hidden_only_after_two_corrections_of_that_sender(corrections):
    corrections.learn(request(1), category="spam")
    corrections.learn(request(1), category="spam")
    asked = read(request(3), corrections)
    assert asked.needs_reply and asked.category == "normal" and asked.confidence < SURE_ENOUGH
    corrections.learn(request(2), category="spam")
    assert read(request(3), corrections).category == "spam"
    assert read(request(3, "colleague@example.org"), corrections).needs_reply


def test_two_short_mails_are_not_alike(corrections):
    corrections.learn(mail("Thanks!", message_id="<1@example.org>"), category="spam")
    assert read(mail("Thanks!", message_id="<2@example.org>"), corrections).category == "normal"


def test_automatic_mail_gains_priority_but_no_reply(corrections):
    corrections.learn(report(1, automatic="bulk"), category="urgent")
    reading = read(report(2, automatic="bulk"), corrections)
    assert (reading.category, reading.priority, reading.needs_reply) == ("normal", 5, False)


def test_a_mail_corrected_to_a_meeting_gets_its_time(corrections):
    terse = mail("Greenhouse, Thursday 3pm.")
    corrections.learn(terse, category="meeting")
    assert read(terse, corrections).meeting.times.slots == (slot(22, 15),)


def test_correcting_again_amends_and_the_newest_of_equals_wins(corrections):
    first = corrections.learn(report(1), category="spam")
    assert corrections.learn(report(1), priority=2) == first
    assert [(one.category, one.priority) for one in corrections.all()] == [("spam", 2)]
    corrections.learn(report(2), category="normal")
    assert read(report(3), corrections).category == "normal"


def test_a_forgotten_correction_has_no_effect(corrections):
    corrections.forget(corrections.learn(report(1), priority=5))
    assert read(report(2), corrections) == read(report(2))


@pytest.mark.parametrize("labels", [{}, {"category": "junk"}, {"priority": 0}, {"priority": 6}])
def test_a_bad_correction_is_refused(corrections, labels):
    with pytest.raises(MailagentError):
        corrections.learn(report(1), **labels)
    assert corrections.all() == []


def test_the_command_lists_and_forgets_all_or_nothing(cli):
    store = Store(Paths.from_environment().database)
    corrections = Corrections(store)
    first, second = corrections.learn(report(1), category="spam"), corrections.learn(request(1), priority=4)
    rows = [json.loads(line) for line in cli("corrections", "list", "--json").stdout.splitlines()]
    assert [(row["id"], row["category"], row["priority"]) for row in rows] == [
        (second, None, 4),
        (first, "spam", None),
    ]
    refused = cli("corrections", "forget", first, 99)
    assert refused.returncode == 1 and "no correction 99" in refused.stderr and len(corrections.all()) == 2
    assert cli("corrections", "forget").returncode == 2
    assert cli("corrections", "forget", first).returncode == 0
    assert [one.id for one in corrections.all()] == [second]
    assert cli("corrections", "forget", "--all").returncode == 0 and corrections.all() == []
    store.close()
