"""The draft that the user starts from: blank, a reply, a forward, or one that another client left."""

import re
from dataclasses import dataclass, replace
from urllib.parse import unquote

from mailagent.config.model import Config
from mailagent.errors import MailagentError
from mailagent.mail import quoting
from mailagent.mail.compose import Draft, parse_addresses, reply_to
from mailagent.mail.model import Address, Attachment, Mail
from mailagent.mail.rows import Row
from mailagent.proposals.identity import sender_for, sending_account, signed
from mailagent.text import one_line, printable


@dataclass(frozen=True)
class SenderIdentity:
    account: str
    sender: Address


def identities(config: Config) -> list[SenderIdentity]:
    return [
        SenderIdentity(account.name, Address(address, config.user.name))
        for account in config.accounts
        for address in (account.address, *account.aliases)
    ]


def sent_as(config: Config, draft: Draft, identity: SenderIdentity) -> Draft:
    """`draft` from another address, with that account's signature in place of the old one."""
    old, new = (_signature(config, name) for name in (draft.account, identity.account))
    body = draft.body
    if old:
        body = body.replace(old, new, 1) if old in body else body
    elif new:
        end = quoting.end_of_own_text(body)
        body = body[:end] + new + body[end:]
    return replace(draft, account=identity.account, sender=identity.sender, body=body)


def blank(config: Config, account_name: str = "", answering: Mail | None = None) -> Draft:
    account = sending_account(config, account_name)
    signature = _signature(config, account.name)
    return Draft(account.name, sender_for(config, account, answering), body=signature and signature + "\n")


def reply(config: Config, row: Row, mail: Mail, *, everyone: bool) -> Draft:
    start = blank(config, row.account, mail)
    sender = _own_identity(config, start, mail).sender
    draft = reply_to(mail, start.account, sender, config.addresses, everyone=everyone)
    quote = quoting.quote(mail, row.date.astimezone(config.user.zone))
    return replace(draft, body=_above(start.body, quote))


def forward(config: Config, row: Row, mail: Mail, whole: bytes | None = None) -> Draft:
    """The mail's text with its files, or with `whole`, the mail itself as one file."""
    start = replace(blank(config, row.account, mail), subject=quoting.forward_subject(mail))
    if whole is not None:
        return replace(start, attachments=(as_file(mail.subject, whole),))
    text = quoting.forwarded(mail, row.date.astimezone(config.user.zone))
    files = tuple(file for file in mail.attachments if not file.inline)
    return replace(start, body=_above(start.body, text), attachments=files)


def as_file(subject: str, raw: bytes) -> Attachment:
    return Attachment(f"{one_line(subject, 60).replace('/', '-') or 'message'}.eml", "message/rfc822", raw)


def resumed(config: Config, row: Row, mail: Mail) -> Draft:
    """A mail in the Drafts folder, as plain text. Pictures in its text become attachments."""
    start = blank(config, row.account)
    return replace(
        start,
        sender=_own_identity(config, start, mail).sender,
        to=mail.to,
        cc=mail.cc,
        bcc=mail.bcc,
        subject=mail.subject,
        body=re.sub(r"(?m)^--$", "-- ", mail.text.rstrip()) + "\n",
        in_reply_to=mail.in_reply_to,
        references=mail.references,
        attachments=tuple(replace(file, inline=False) for file in mail.attachments),
    )


def from_mailto(config: Config, account_name: str, link: str) -> Draft:
    """Takes recipients, subject and text from the link, and never a file or another header."""
    people, _, query = link.partition(":")[2].partition("?")
    pairs = (part.partition("=") for part in query.split("&"))
    fields = {name.lower(): printable(unquote(value)) for name, _, value in pairs}
    start = blank(config, account_name)
    return replace(
        start,
        to=typed_addresses(f"{unquote(people)},{fields.get('to', '')}"),
        cc=typed_addresses(fields.get("cc", "")),
        subject=one_line(fields.get("subject", "")),
        body=fields.get("body", "") + start.body,
    )


def typed_addresses(text: str) -> tuple[Address, ...]:
    """Like `parse_addresses`, but what is no address yet is kept as typed. Such a draft cannot be sent."""
    found: list[Address] = []
    for entry in filter(str.strip, re.findall(r'(?:"[^"]*"|[^,;，；\n])+', text)):
        try:
            found += parse_addresses(entry)
        except MailagentError:
            found.append(Address(one_line(entry)))
    return tuple(found)


def _own_identity(config: Config, start: Draft, mail: Mail) -> SenderIdentity:
    """The alias that the user wrote `mail` from, if they did."""
    own = (i for i in identities(config) if (i.account, i.sender.key) == (start.account, mail.sender.key))
    return next(own, SenderIdentity(start.account, start.sender))


def _signature(config: Config, account_name: str) -> str:
    return signed("", sending_account(config, account_name)).removesuffix("\n")


def _above(start: str, text: str) -> str:
    return start.removesuffix("\n") + "\n\n" + text
