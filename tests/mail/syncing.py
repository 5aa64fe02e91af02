"""What the sync tests share: sample mail, a second client for a Maildir, and the product's side."""

import itertools
import shutil
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

from mailagent.config.account import Account, Secret
from mailagent.mail.backends import open_mailbox
from mailagent.mail.changes import Changes
from mailagent.mail.listing import Listing, MailView, folders
from mailagent.mail.messages import Messages
from mailagent.mail.sync import sync

START = datetime(2026, 1, 5, 9, tzinfo=UTC)
SEEN, FLAGGED, DELETED = "\\Seen", "\\Flagged", "\\Deleted"


def mail(subject, body="Hello.", minute=0, **headers):
    """Its Message-ID is made from the subject. A header that is None is left out."""
    fields = {
        "from": "Ada Quill <ada@example.org>",
        "to": "me@example.com",
        "subject": subject,
        "date": format_datetime(START + timedelta(minutes=minute)),
        "message_id": f"<{subject.encode().hex()}@example.org>",
        "content_type": "text/plain; charset=utf-8",
        **{name.rstrip("_"): value for name, value in headers.items()},
    }
    lines = [f"{name.replace('_', '-').title()}: {value}" for name, value in fields.items() if value]
    return "\r\n".join([*lines, "", body, ""]).encode()


def subject_of(raw):
    return raw.split(b"Subject: ")[1].splitlines()[0].decode()


class MaildirUser:
    """Another program on a Maildir++, with the verbs of `ImapUser`."""

    LETTERS = {"S": SEEN, "F": FLAGGED, "R": "\\Answered", "T": DELETED, "D": "\\Draft"}  # noqa: RUF012

    def __init__(self, path):
        self.path = path
        self._numbers = itertools.count(1_600_000_000)
        self.create("INBOX")

    def folders(self):
        return ["INBOX", *(path.name[1:] for path in self.path.glob(".*"))]

    def create(self, folder):
        for part in ("cur", "new", "tmp"):
            (self._folder(folder) / part).mkdir(parents=True, exist_ok=True)

    def delete_folder(self, folder):
        shutil.rmtree(self._folder(folder))

    def deliver(self, raw, folder="INBOX", flags=()):
        self.create(folder)
        draft = self._folder(folder) / "tmp" / f"{next(self._numbers)}.other"
        draft.write_bytes(raw)
        self._rename(draft, folder, flags)

    def messages(self, folder="INBOX"):
        return [path.read_bytes() for path in self._files(folder)]

    def flags(self, folder="INBOX"):
        return [{self.LETTERS[c] for c in path.name.partition(":2,")[2]} for path in self._files(folder)]

    def flag(self, index, flag, on=True, folder="INBOX"):
        flags = self.flags(folder)[index]
        self._rename(self._files(folder)[index], folder, flags | {flag} if on else flags - {flag})

    def move(self, index, target, folder="INBOX"):
        self._rename(self._files(folder)[index], target, self.flags(folder)[index])

    def expunge(self, index, folder="INBOX"):
        self._files(folder)[index].unlink()

    def close(self):
        pass

    def _rename(self, path, folder, flags):
        letters = "".join(sorted(letter for letter, flag in self.LETTERS.items() if flag in flags))
        name = path.name.partition(":")[0]
        path.rename(self._folder(folder) / (f"cur/{name}:2,{letters}" if flags else f"new/{name}"))

    def _folder(self, folder):
        return self.path if folder == "INBOX" else self.path / f".{folder}"

    def _files(self, folder):
        paths = [path for part in ("cur", "new") for path in (self._folder(folder) / part).iterdir()]
        return sorted(paths, key=lambda path: path.name)


class Client:
    """The product, on the account that `other` has a second client for."""

    def __init__(self, store, other, name="work", **settings):
        where = {"maildir": str(other.path)} if isinstance(other, MaildirUser) else {"imap": other.url}
        self.store, self.other = store, other
        self.account = Account(name, "me@example.com", **{**where, **settings})
        self.messages, self.changes = Messages(store), Changes(store)
        self._mailbox = None

    def secret(self):
        return Secret(self.other.password)

    @property
    def mailbox(self):
        if self._mailbox is None:
            self._mailbox = open_mailbox(self.account, self.secret)
        return self._mailbox

    def disconnect(self):
        if self._mailbox:
            self._mailbox.close(politely=False)
        self._mailbox = None

    def sync(self, **options):
        """The number of new messages by folder, where there are any. Any problem fails the test."""
        synced = sync(self.store, self.account, self.mailbox, **options)
        assert [folder.problem for folder in synced if folder.problem] == []
        return {folder.folder: folder.new for folder in synced if folder.new}

    def rows(self, folder="INBOX"):
        return Listing(self.store, MailView(account=self.account.name, folder=folder), START).page(0, 10_000)

    def id(self, subject):
        return self.messages.find(f"{subject.encode().hex()}@example.org").id

    def here(self):
        """What the user sees, as {folder: {subject: flags}} without the empty folders."""
        return {
            folder.name: {
                row.subject: {flag for flag, on in ((SEEN, row.seen), (FLAGGED, row.flagged)) if on}
                for row in self.rows(folder.name)
            }
            for folder in folders(self.store)
            if folder.total and folder.account == self.account.name
        }

    def there(self):
        """The same, as the second client sees it."""
        found = {}
        for folder, _, subject, flags in self.copies():
            found.setdefault(folder, {}).setdefault(subject, set()).update(flags & {SEEN, FLAGGED})
        return found

    def copies(self):
        """Folder, index, subject and flags of all on the server that is not marked as deleted."""
        return [
            (folder, index, subject_of(raw), flags)
            for folder in sorted(self.other.folders())
            for index, (raw, flags) in enumerate(
                zip(self.other.messages(folder), self.other.flags(folder), strict=True)
            )
            if DELETED not in flags
        ]
