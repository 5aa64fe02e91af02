import json

import pytest

from mailagent.engines.evaluation.labelled import load
from mailagent.errors import MailagentError
from tests.engines.local.cases import USER
from tests.servers.messages_api import reading

MEETING = {
    "body": "Could we meet on Thursday at 3pm?",
    "date": "2026-01-19T09:00:00+08:00",
    "zone": "Asia/Taipei",
}
QUOTE = {"subject": "詢價", "body": "請問五十台的報價是多少？"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "set").mkdir()
    return tmp_path / "set"


def write(folder, *rows, encoding="utf-8"):
    lines = [row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows]
    (folder / "mail.jsonl").write_text("\r\n".join(lines) + "\r\n\r\n", encoding=encoding)
    return folder


def totals(done):
    assert done.returncode == 0, done.stderr
    return {row["measure"]: (row["count"], row["total"]) for row in map(json.loads, done.stdout.splitlines())}


def test_right_wrong_and_missing_times_are_counted_apart(cli, folder):
    write(
        folder,
        MEETING | {"start": "2026-01-22T07:00:00+00:00", "category": "meeting"},
        MEETING | {"id": "off", "start": "2026-01-23T15:00:00+08:00"},
        MEETING | {"body": "Could we meet sometime next week?", "start": None},
        QUOTE | {"start": "2026-01-23T15:00:00+08:00", "category": "spam"},
    )
    found = totals(cli("eval", folder, "--json"))
    assert (found["start"], found["start_wrong"], found["start_none"]) == ((2, 4), (1, 4), (1, 4))
    assert (found["category"], found["spam_recall"], found["meeting_precision"]) == ((1, 2), (0, 1), (1, 1))
    assert "priority" not in found
    miss = json.loads(cli("eval", folder, "--json", "--misses", "--limit", 2).stdout)
    assert (miss["id"], miss["field"], miss["got"]) == ("off", "start", "2026-01-22T15:00:00+08:00")


def test_claude_is_scored_when_it_is_configured_and_a_failure_counts_against_it(
    cli, folder, home, messages_api
):
    (home / "config.toml").write_text(messages_api.config_toml)
    messages_api.queue(reading(category="spam"))
    messages_api.script = lambda request: "no JSON at all"
    done = cli("eval", write(folder, QUOTE | {"category": "spam"}, QUOTE | {"category": "inquiry"}), "--json")
    found = totals(done)
    assert (found["category"], found["failed"]) == ((1, 2), (1, 2))
    assert "1 by claude" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_inline_mail_and_files_are_parsed_like_real_mail(folder, encoding):
    (folder / "a.eml").write_bytes(b"From: kai@example.org\nSubject: Hi\n\nHello\n")
    inline = QUOTE | {
        "from": "陳怡君 <yi@example.org>",
        "headers": {"List-Id": "<l.example.org>"},
        "priority": 2,
    }
    write(folder, {"file": "a.eml", "needs_reply": False}, inline, encoding=encoding)
    first, second = load(folder, USER)
    assert (first.id, first.mail.body, first.needs_reply) == ("a.eml", "Hello", False)
    assert (second.mail.subject, second.mail.sender.name, second.mail.automatic) == ("詢價", "陳怡君", "bulk")


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("{", "no JSON object"),
        ("[]", "no JSON object"),
        (QUOTE, "no label"),
        ({"category": "spam"}, "there is no mail"),
        (QUOTE | {"categry": "spam"}, "'categry' is no field"),
        (QUOTE | {"category": "junk"}, "use one of meeting"),
        (QUOTE | {"priority": True}, "whole number"),
        (QUOTE | {"start": "2026-01-22T15:00"}, "write it like"),
        (QUOTE | {"priority": 1, "zone": "Mars/Base"}, "Mars/Base"),
        ({"file": "gone.eml", "priority": 1}, "cannot read"),
    ],
)
def test_a_bad_line_is_named(folder, row, complaint):
    with pytest.raises(MailagentError, match=f"line 2: .*{complaint}"):
        load(write(folder, QUOTE | {"priority": 3}, row), USER)


def test_a_folder_without_labels_is_an_error(folder):
    with pytest.raises(MailagentError, match="no labelled mail"):
        load(folder, USER)
