"""Lists of mail."""

import subprocess
import sys
from datetime import timedelta

import pytest

from mailagent.mail.changes import Changes
from mailagent.mail.listing import Folder, Listing, MailView, folders
from mailagent.mail.messages import Messages
from tests.mail.syncing import START, mail


@pytest.fixture
def ids(store):
    """Ten in the inbox of `work`, stored out of order; `home` has the newest too, and one more."""
    messages = Messages(store)
    ids = {n: messages.add(mail(str(n), minute=n), "work") for n in (3, 9, 0, 5, 1, 8, 2, 7, 4, 6)}
    return ids | {n: messages.add(mail(str(n), minute=n), "home") for n in (9, 10)}


def subjects(listing):
    rows = [row for offset in range(0, 15, 3) for row in listing.page(offset, 3)]
    assert listing.count() == len(rows)
    assert [listing.index_of(row.id) for row in rows] == list(range(len(rows)))
    return [int(row.subject) for row in rows]


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (MailView(), range(10, -1, -1)),
        (MailView(folder="INBOX"), range(10, -1, -1)),
        (MailView(account="work"), range(9, -1, -1)),
        (MailView(account="home", folder="INBOX"), [10, 9]),
        (MailView(role="sent"), []),
        (MailView(folder="Nowhere"), []),
    ],
)
def test_a_view_shows_each_mail_once_newest_first(store, ids, view, expected):
    assert subjects(Listing(store, view, START)) == list(expected)


def test_excluded_and_snoozed_mail_is_left_out_until_its_time(store, ids):
    for number in (2, 8):
        Messages(store).snooze(ids[number], START + timedelta(hours=1))
    listing = Listing(store, MailView(), START, exclude=[ids[9], ids[8], 12345])
    assert subjects(listing) == [10, 7, 6, 5, 4, 3, 1, 0]
    assert listing.index_of(ids[2]) is None
    assert subjects(Listing(store, MailView(snoozed=True), START)) == [8, 2]
    assert len(subjects(Listing(store, MailView(), START + timedelta(hours=2)))) == 11


def test_a_mail_to_two_accounts_leaves_both_inboxes_and_the_counts_follow(store, ids):
    Changes(store).archive([ids[9]])
    Changes(store).flag([ids[0], ids[9]], "seen", True)
    assert subjects(Listing(store, MailView(role="archive"), START)) == [9]
    assert folders(store) == [
        Folder("home", "INBOX", "inbox", 1, 1),
        Folder("home", "Archive", "archive", 1, 0),
        Folder("work", "INBOX", "inbox", 9, 8),
        Folder("work", "Archive", "archive", 1, 0),
    ]


def test_listing_needs_no_parser_and_no_imap_library():
    code = "import sys, mailagent.mail.listing, mailagent.mail.messages; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"imap_tools", "imaplib", "mailagent.mail.parse", "backports.zstd"} & set(loaded.split())
