"""Renders a draft as the bytes that are sent. No field can break out of its header."""

import re
import uuid
from datetime import datetime
from email import policy
from email.headerregistry import Address as HeaderAddress
from email.message import EmailMessage

from mailagent.mail.compose import Draft
from mailagent.mail.model import MARKER_HEADER, Address
from mailagent.text import one_line

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
# A message or a multipart may not be sent as base64, so those go as plain files, byte for byte.
_OPAQUE_TYPE = re.compile(r"(?!multipart/|message/)([\w.+-]+)/([\w.+-]+)", re.ASCII | re.IGNORECASE)
_MOST_REFERENCES = 20


def new_message_id(sender: Address) -> str:
    domain = sender.address.rpartition("@")[2]
    return f"<{uuid.uuid4().hex}@{domain if domain.isascii() else 'mailagent.invalid'}>"


def render(draft: Draft, message_id: str, date: datetime) -> bytes:
    """The message as it goes over the wire. Bcc is left out."""
    international = not all(a.address.isascii() for a in (draft.sender, *draft.recipients))
    message = EmailMessage(policy.SMTP.clone(utf8=international, cte_type="7bit"))
    for name, addresses in (("From", (draft.sender,)), ("To", draft.to), ("Cc", draft.cc)):
        if addresses:
            message[name] = [_mailbox(address) for address in addresses]
    message["Subject"] = _header_text(draft.subject)
    message["Date"] = date
    message["Message-ID"] = message_id
    message[MARKER_HEADER] = "1"
    message["MIME-Version"] = "1.0"
    _set_content(message, draft)
    return _threading_headers(draft) + message.as_bytes()


def _threading_headers(draft: Draft) -> bytes:
    # Written out here, because the standard library would encode a long id and so break the thread.
    references = [ref for ref in draft.references if _MESSAGE_ID.fullmatch(ref)]
    del references[1 : 1 - _MOST_REFERENCES]
    lines = f"In-Reply-To: {draft.in_reply_to}\r\n" if _MESSAGE_ID.fullmatch(draft.in_reply_to) else ""
    if references:
        lines += "References: " + "\r\n ".join(references) + "\r\n"
    return lines.encode()


def _set_content(message: EmailMessage, draft: Draft) -> None:
    message.set_content(draft.body)
    if draft.ical:
        message.add_alternative(draft.ical, subtype="calendar", params={"method": draft.ical_method})
    for attachment in draft.attachments:
        kind = _OPAQUE_TYPE.fullmatch(attachment.content_type)
        maintype, subtype = kind.groups() if kind else ("application", "octet-stream")
        params = {"charset": "utf-8"} if maintype == "text" and _is_utf8(attachment.data) else {}
        name = _header_text(attachment.name)
        message.add_attachment(attachment.data, maintype, subtype, filename=name, params=params)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data


def _mailbox(address: Address) -> HeaderAddress:
    user, _, domain = address.address.rpartition("@")
    return HeaderAddress(_header_text(address.name), user, domain)


def _header_text(text: str) -> str:
    # The standard library decodes what looks like an encoded word, which could smuggle in a newline.
    return one_line(text).replace("=?", "= ?")
