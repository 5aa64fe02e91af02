"""A draft, its addresses, and who a reply goes to."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from mailagent.errors import MailagentError
from mailagent.language.topics.subjects import is_reply
from mailagent.mail.authorship import own_addresses, with_author
from mailagent.mail.model import Address, Attachment, Mail
from mailagent.text import one_line

_ADDRESS = re.compile(r"""[^\s@<>(),;:"\[\]\\]+@[^\s@<>(),;:"\[\]\\.]+(?:\.[^\s@<>(),;:"\[\]\\.]+)*""")


@dataclass(frozen=True)
class Draft:
    account: str
    sender: Address
    to: tuple[Address, ...] = ()
    subject: str = ""
    body: str = ""
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    in_reply_to: str = ""
    references: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    ical: str = ""
    """An iTIP message that goes along as text/calendar."""

    @property
    def recipients(self) -> tuple[Address, ...]:
        return distinct((*self.to, *self.cc, *self.bcc))

    @property
    def ical_method(self) -> str:
        found = re.search(r"^METHOD:([A-Z]+)", self.ical, re.MULTILINE)
        return found[1] if found else ""


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None and text.isprintable()


def parse_addresses(text: str) -> tuple[Address, ...]:
    """The addresses that the user typed, separated by commas or semicolons."""
    found = []
    for entry in re.findall(r'(?:"[^"]*"|[^,;，；\n])+', text):
        name, _, address = entry.strip().removesuffix(">").rpartition("<")
        if not entry.strip():
            continue
        if not is_address(address.strip()):
            raise MailagentError(f"{one_line(entry)!r} is not a mail address; write it like ann@example.com")
        found.append(Address(address.strip(), one_line(name).strip('"')))
    return tuple(found)


def format_addresses(addresses: Iterable[Address]) -> str:
    """Text that `parse_addresses` reads back, whatever a name holds."""
    names = ((a.address, a.name.replace('"', "'")) for a in addresses)
    return ", ".join(f'"{name}" <{address}>' if name else address for address, name in names)


def distinct(addresses: Iterable[Address], without: Collection[str] = ()) -> tuple[Address, ...]:
    by_key: dict[str, Address] = {}
    for address in addresses:
        if address.key not in without:
            by_key.setdefault(address.key, address)
    return tuple(by_key.values())


def reply_to(mail: Mail, account: str, sender: Address, own: Collection[str], *, everyone: bool) -> Draft:
    """An empty reply to `mail`. A reply to the user's own mail goes to those it went to."""
    written_by_user = with_author(mail, own).sender.key in own
    first = mail.to if written_by_user else mail.reply_to or (mail.sender,)
    to = distinct(a for a in first if is_address(a.address))
    others = (a for a in (*mail.to, *mail.cc) if everyone and is_address(a.address))
    parents = mail.references or ((mail.in_reply_to,) if mail.in_reply_to else ())
    return Draft(
        account,
        sender,
        to=to,
        cc=distinct(others, without={*own_addresses(mail, own, sender.name), *(a.key for a in to)}),
        subject=mail.subject if is_reply(mail.subject) else f"Re: {mail.subject}".strip(),
        in_reply_to=mail.message_id,
        references=(*parents, mail.message_id) if mail.message_id else parents,
    )


def reply_recipients(mail: Mail, own: Collection[str], *, everyone: bool) -> tuple[Address, ...]:
    """The recipients that `reply_to` gives a reply."""
    return reply_to(mail, "", Address(""), own, everyone=everyone).recipients


def check_sendable(draft: Draft) -> None:
    if not draft.recipients:
        raise MailagentError("the draft has no recipient; edit it and add one")
    for address in (draft.sender, *draft.recipients):
        if not is_address(address.address):
            raise MailagentError(f"{one_line(address.address)!r} is not a mail address; edit the draft")
