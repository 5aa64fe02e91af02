"""Reads the real mail that the labels in `labels/` are keyed to, and says which fifth is held out."""

import json
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from email import message_from_bytes, message_from_string
from email.header import Header
from email.utils import formataddr, getaddresses, parseaddr
from pathlib import Path
from typing import Any, Literal

Source = Literal["enron", "lists", "german", "ordinary", "quoted"]

# Whole mailboxes and lists, drawn at random until they held a fifth of their source.
HELD_OUT = frozenset({
    "allen-p", "arora-h", "bailey-s", "bass-e", "baughman-d", "benson-r", "blair-l", "cuilla-m", "davis-d",
    "dean-c", "donoho-l", "dorland-c", "fischer-m", "gang-l", "germany-c", "grigsby-m", "harris-s",
    "hyatt-k", "jones-t", "kuykendall-t", "lewis-a", "love-p", "linux-erofs",
})  # fmt: skip
_READER = "me@example.com"
_ORIGINAL = re.compile(r"^[ >]*-{3,} ?Original Message ?-{3,}.*\n", re.M)
_QUOTED_HEADERS = re.compile(r"\s*From:(.*)\n(?:.+\n){0,2}?To:((?:.+\n)+?)(?:Cc:((?:.*\n)+?))?Subject:(.*)\n")


@dataclass(frozen=True)
class RealMail:
    id: str
    source: Source
    group: str
    """The mailbox, list, donor or thread. A group stays on one side of every split."""
    raw: bytes
    user_address: str = _READER
    user_name: str = ""

    @property
    def held_out(self) -> bool:
        if self.source in ("enron", "lists", "quoted"):
            return self.group in HELD_OUT
        return zlib.crc32(self.group.encode()) % 5 == 0


def read_real_mail(data: Path) -> list[RealMail]:
    inbox = data / "real-inbox"
    enron = list(_enron(inbox))
    quoted = [earlier for mail in enron if not mail.held_out for earlier in _quoted_in(mail)]
    return [*enron, *_lists(inbox), *_german(inbox), *_ordinary(data / "ordinary-mail"), *quoted]


def _rows(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]


def _enron(inbox: Path) -> Iterator[RealMail]:
    mailboxes = defaultdict(list)
    for row in _rows(inbox / "random.jsonl") + _rows(inbox / "about-meetings.jsonl"):
        mailbox = row["id"].split("/")[0]
        mailboxes[mailbox].append(RealMail(row["id"], "enron", mailbox, row["raw"].encode()))
    for mailbox, mails in mailboxes.items():
        address = _owner(mailbox, mails)
        name = " ".join(address.split("@")[0].replace(".", " ").title().split())
        yield from (replace(mail, user_address=address, user_name=name) for mail in mails)


def _owner(mailbox: str, mails: list[RealMail]) -> str:
    """The commonest recipient with the mailbox's surname."""
    seen: Counter[str] = Counter()
    for mail in mails:
        message = message_from_bytes(mail.raw)
        seen.update(address for _, address in getaddresses([message["To"] or "", message["Cc"] or ""]))
    surname = mailbox.split("-")[0][-5:]
    return next((address for address, _ in seen.most_common() if surname in address), _READER)


def _quoted_in(mail: RealMail) -> Iterator[RealMail]:
    """The earlier mails under an Outlook reply or forward, each as its first recipient got it."""
    parts = _ORIGINAL.split(re.sub(r"(?m)^(?:> ?)+", "", mail.raw.decode()))[1:]
    for number, part in enumerate(parts):
        if found := _QUOTED_HEADERS.match(part):
            _, to, cc, subject = found.groups("")
            body = "-----Original Message-----\n".join([part[found.end() :], *parts[number + 1 :]])
            people = {
                "To": ", ".join([_READER, *(f"to{n}@example.com" for n in range(to.count(";")))]),
                "Cc": "copy@example.com" if cc.strip() else "",
            }
            domain = "example.org" if "@" in found[1] else "example.com"
            raw = _message(f"x@{domain}", "", subject, body, **people)
            yield RealMail(f"{mail.id}#{number + 1}", "quoted", mail.group, raw)


def _lists(inbox: Path) -> Iterator[RealMail]:
    """These come without the list's headers, as the same junk does when it is sent to a person."""
    for row in _rows(inbox / "off-topic-on-lists.jsonl"):
        name, address = parseaddr(row["sender"])
        sender = formataddr((name, address)) if address.isascii() else ""
        raw = _message(sender, row["date"], row["subject"], row["body"])
        yield RealMail(row["id"], "lists", row["id"].split("/")[0], raw)


def _german(inbox: Path) -> Iterator[RealMail]:
    for row in _rows(inbox / "german.jsonl"):
        raw = _message("sender@example.org", "Mon, 04 Mar 2019 09:00:00 +0100", "", row["body"])
        yield RealMail(f"german/{row['id']}", "german", row["id"].split("_")[0], raw)


def _ordinary(folder: Path) -> Iterator[RealMail]:
    for path in sorted(folder.glob("*/*.txt")):
        raw = path.read_bytes()
        message = message_from_string(raw.decode("latin-1"))
        group = parseaddr(message["List-Id"] or message["Mailing-List"] or message["From"] or "")[1]
        yield RealMail(f"{path.parent.name}/{path.name[:5]}", "ordinary", group, raw)


def _message(sender: str, date: str, subject: str, body: str, **people: str) -> bytes:
    headers = {
        "From": sender,
        "To": _READER,
        "Date": date,
        "Subject": Header(" ".join(subject.split()), "utf-8").encode(),
        "Content-Type": "text/plain; charset=utf-8",
        **people,
    }
    lines = [f"{name}: {value}" for name, value in headers.items() if value]
    return "\n".join([*lines, "", body]).encode(errors="replace")
