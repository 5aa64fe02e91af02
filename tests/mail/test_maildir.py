"""Maildirs as people keep them."""

import os
import sys

import pytest

from mailagent.errors import MailagentError
from mailagent.mail import ingest
from mailagent.mail.listing import folders
from mailagent.mail.maildir import mailbox
from mailagent.mail.sync import sync
from tests.mail.syncing import SEEN, Client, MaildirUser, mail


def files(root):
    return sorted(str(path.relative_to(root)) for path in root.rglob("*") if path.is_file())


@pytest.fixture
def root(tmp_path):
    return tmp_path / "Mail"


def test_looking_renames_and_creates_nothing(store, root):
    other = MaildirUser(root)
    other.deliver(mail("one"))
    (root / "tmp" / "half-written").write_bytes(mail("two"))
    (root / "new" / ".DS_Store").write_bytes(b"\0")
    (root / "cur" / "a folder").mkdir()
    before = sorted(root.rglob("*"))
    assert Client(store, other).sync() == {"INBOX": 1}
    assert sorted(root.rglob("*")) == before


@pytest.mark.parametrize(
    ("inbox", "others", "found", "archive"),
    [
        (
            "Maildir",
            ["Maildir/.Sent", "Maildir/.Lists.rust", "Maildir/.&g0l6Pw-"],
            {"Sent": "sent", "Lists/rust": "other", "草稿": "drafts"},
            "Maildir/.Archive",
        ),
        (
            "work/Inbox",
            ["work/Sent Items", "work/Inbox/Receipts", "work/Lists/rust", "home/Inbox"],
            {"Sent Items": "sent", "INBOX/Receipts": "other", "Lists/rust": "other"},
            "work/Archive",
        ),
        (
            "INBOX",
            ["[Gmail]/Sent Mail", "[Gmail].All Mail", "second/INBOX", "second/Sent"],
            {"[Gmail]/Sent Mail": "sent", "[Gmail].All Mail": "archive"},
            "[Gmail].All Mail",
        ),
        ("work", ["home"], {}, "work/.Archive"),
        ("inbox", [], {}, "inbox/.Archive"),
    ],
    ids=["Maildir++", "mbsync", "Gmail beside another account", "accounts side by side", "alone"],
)
def test_folders_are_found_and_made_in_the_way_of_the_place(store, root, inbox, others, found, archive):
    for path in others:
        MaildirUser(root / path)
    client = Client(store, MaildirUser(root / inbox))
    client.other.deliver(mail("one"))
    client.sync()
    assert {folder.name: folder.role for folder in folders(store)} == {"INBOX": "inbox", **found}
    client.changes.archive([client.id("one")])
    client.sync()
    assert [path.rpartition("/cur/")[0] for path in files(root)] == [archive]


def test_the_folder_above_the_inbox_will_do(store, root):
    other = MaildirUser(root / "INBOX")
    other.deliver(mail("one"))
    assert Client(store, other, maildir=str(root)).sync() == {"INBOX": 1}


def test_a_folder_that_is_no_maildir_is_named(store, root):
    client = Client(store, MaildirUser(root), maildir=str(root / "cur"))
    with pytest.raises(MailagentError, match="is not a Maildir; set maildir of account work"):
        client.sync()


def test_odd_file_names_and_missing_subfolders_are_read(store, root):
    other = MaildirUser(root)
    for part in ("new", "tmp"):
        (root / part).rmdir()
    for name, subject in ((b"caf\xe9.eml", "one"), (b"2;2,S", "two")):
        (root / "cur" / os.fsdecode(name)).write_bytes(mail(subject))
    client = Client(store, other)
    client.sync()
    assert client.here() == {"INBOX": {"one": set(), "two": {SEEN}}}


def test_other_programs_letters_are_kept_and_mbsyncs_uid_does_not_travel(store, root):
    client = Client(store, MaildirUser(root))
    (root / "cur" / "1.host,U=7:2,Pa").write_bytes(mail("one"))
    client.sync()
    client.changes.flag([client.id("one")], "seen", True)
    client.sync()
    assert files(root) == ["cur/1.host,U=7:2,PSa"]
    client.changes.archive([client.id("one")])
    client.sync()
    [moved] = files(root)
    assert moved.endswith(":2,PSa")
    assert "U=" not in moved


def test_mail_that_goes_from_between_two_windows_is_noticed(store, root, monkeypatch):
    monkeypatch.setattr(mailbox, "_WINDOW", 2)
    client = Client(store, MaildirUser(root))
    for number in range(9):
        client.other.deliver(mail(f"mail {number}"))
    for index in (8, 4, 0, 3, 1):
        client.sync()
        client.other.expunge(index)
        client.sync()
        assert client.here() == client.there()


@pytest.mark.parametrize("name", ["../outside", "/etc", "", "a\nb"])
def test_a_folder_name_cannot_leave_the_account(store, root, name):
    with pytest.raises(MailagentError, match="cannot be a folder"):
        Client(store, MaildirUser(root)).changes.move([1], name)


def test_a_move_to_a_name_that_a_maildir_needs_is_refused_and_taken_back(store, root):
    client = Client(store, MaildirUser(root))
    client.other.deliver(mail("one"))
    client.sync()
    client.changes.move([client.id("one")], "tmp")
    assert "cannot be the name" in sync(store, client.account, client.mailbox)[0].problem
    assert client.here() == client.there() == {"INBOX": {"one": set()}}


@pytest.mark.parametrize(
    "program", [sys.executable, "/bin/false", "/nowhere"], ids=["works", "dies", "missing"]
)
def test_a_large_download_is_whole_whatever_becomes_of_the_second_process(store, root, monkeypatch, program):
    monkeypatch.setattr("mailagent.mail.preparing.SUBPROCESS_THRESHOLD", 5)
    monkeypatch.setattr("mailagent.mail.download.BATCH_MESSAGES", 4)
    monkeypatch.setattr(sys, "executable", program)
    client = Client(store, MaildirUser(root))
    for number in range(70):
        client.other.deliver(mail(f"mail {number}"), flags=[SEEN] * (number % 2))
    assert client.sync() == {"INBOX": 70}
    assert client.here() == client.there()


def test_a_mail_that_breaks_the_parser_is_kept_and_stops_nothing(store, root, monkeypatch):
    summarize = ingest.summarize
    monkeypatch.setattr(ingest, "summarize", lambda raw: 1 / 0 if b"poison" in raw else summarize(raw))
    client = Client(store, MaildirUser(root))
    for subject in ("one", "poison"):
        client.other.deliver(mail(subject))
    assert client.sync() == {"INBOX": 2}
    assert {client.messages.raw(row.id) for row in client.rows()} == {mail("one"), mail("poison")}


def test_two_files_with_one_name_are_two_mails_and_neither_replaces_the_other(store, root):
    client = Client(store, MaildirUser(root))
    (root / "new" / "1").write_bytes(mail("one"))
    (root / "cur" / "1:2,S").write_bytes(mail("two"))
    assert client.sync() == {"INBOX": 2}
    client.changes.flag([client.id("one")], "seen", True)
    client.sync()
    assert client.here() == client.there() == {"INBOX": {"one": {SEEN}, "two": {SEEN}}}


def test_a_mail_that_goes_away_before_its_download_is_no_problem(store, root, monkeypatch):
    monkeypatch.setattr("mailagent.mail.sync.FIRST_SCREEN", 1)
    client = Client(store, MaildirUser(root))
    for subject in ("one", "two"):
        client.other.deliver(mail(subject))
    assert client.sync(progress=lambda _: client.other.expunge(0)) == {"INBOX": 1}
