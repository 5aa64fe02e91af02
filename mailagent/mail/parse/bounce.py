"""Reads from a bounce which mail failed, for whom, and why."""

import re
from dataclasses import dataclass

from mailagent.errors import MailagentError
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.bounces import Bounces
from mailagent.mail.model import Mail
from mailagent.mail.parse.automatic import classify
from mailagent.mail.parse.content import clean, read_content
from mailagent.mail.parse.envelope import envelope
from mailagent.mail.parse.failures import SMTP_CODE, STATUS_TYPES
from mailagent.mail.parse.headers import message_ids
from mailagent.mail.parse.html import html_text
from mailagent.mail.parse.mime import Part, split
from mailagent.text import one_line

_FLAGS = re.IGNORECASE | re.MULTILINE
_MESSAGE_ID = re.compile(
    r"^[> \t]{0,8}(?:(?:x-)?original-)?message-id:\s{0,20}(<[^<>\s]{1,500}>|[^<>\s]{3,500})", _FLAGS
)
_ADDRESS = re.compile(
    r"(?<![\w.+=%'-])\w[\w.+=%'-]{0,80}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,8}", re.I | re.ASCII
)
_STATUS_FIELD = re.compile(r"^([\w-]{1,30}) ?:[ \t]*+(.*+(?:\n[ \t].*+)*+)", re.MULTILINE)
_COPY = lazy_pattern(
    Bounces,
    lambda words: (
        r"^[> \t]{0,8}(?:received|return-path|dkim-signature):" rf"|^\W{{0,80}}{words.copy_heading}"
    ),
    _FLAGS,
)
_NOT_RECIPIENT = re.compile(
    r"^\W{0,8}(?:from|mail from|original sender|sender|reply-to|message-id)\b.*", _FLAGS
)
_TO = re.compile(r"^[> \t]{0,8}to:(.*)", _FLAGS)
_CAUSE = lazy_pattern(Bounces, lambda words: words.cause, re.IGNORECASE)
_STILL_TRYING = lazy_pattern(Bounces, lambda words: words.still_trying, re.IGNORECASE)
_GAVE_UP = lazy_pattern(Bounces, lambda words: words.gave_up, re.IGNORECASE)
_READ = 100_000


@dataclass(frozen=True)
class Bounce:
    original_message_id: str
    """With its angle brackets; empty where the bounce does not tell."""
    recipients: tuple[str, ...]
    reason: str
    permanent: bool
    """False for a warning that the server is still trying."""


def read_bounce(raw: bytes) -> Bounce | None:
    try:
        root = split(raw)
    except MailagentError:
        return None
    mail = envelope(root)
    content = read_content(root, html_text)
    text = content.text[:_READ]
    if classify(root, mail, text) != "bounce":
        return None
    copies = [
        clean(part.text()[:_READ])
        for part in content.files
        if part.content_type.startswith(("message/", "text/"))
    ]
    copy = _COPY().search(text, 1)
    notice = text[: copy.start()] if copy else text
    reports = _reports(root, notice)
    failed = [
        report
        for report in reports
        if not report.get("action", "").startswith(("delay", "deliver", "relay", "expand"))
    ]
    delayed = [report for report in reports if report.get("action", "").startswith("delay")]
    still_trying = _STILL_TRYING().search(f"{mail.subject} {notice[:1000]}") and not _GAVE_UP().search(
        notice[:1000]
    )
    named = [
        report.get("original-recipient", "") + " " + report.get("final-recipient", "")
        for report in failed or delayed
    ]
    recipients = [address for value in named for address in _ADDRESS.findall(value)[:1]]
    recipients = recipients or _recipients(root, mail, notice, [*copies, text])
    diagnosis = next(
        (report["diagnostic-code"] for report in failed or delayed if report.get("diagnostic-code")), ""
    )
    return Bounce(
        original_message_id=_original_id(mail, [*copies, text]),
        recipients=tuple(dict.fromkeys(address.lower() for address in recipients)),
        reason=one_line(re.sub(r"^[\w-]{1,20} ?; ?", "", diagnosis) or _reason(notice) or mail.subject, 300),
        permanent=bool(failed) if reports else not still_trying,
    )


def _reports(root: Part, notice: str) -> list[dict[str, str]]:
    """The fields of RFC 3464 for each recipient. Some servers put them in the text."""
    source = next(
        (clean(part.text()[:_READ]) for part in root.walk() if part.content_type in STATUS_TYPES), notice
    )
    reports = []
    for group in source.split("\n\n"):
        fields = {name.lower(): value for name, value in _STATUS_FIELD.findall(group)}
        if "final-recipient" in fields or "original-recipient" in fields:
            reports.append(fields | {"action": fields.get("action", "").lower()})
    return reports


def _original_id(mail: Mail, sources: list[str]) -> str:
    found = [id_ for source in sources for value in _MESSAGE_ID.findall(source) for id_ in message_ids(value)]
    # Some servers give the bounce the id of the mail that failed, and others quote the bounce's own.
    others = [id_ for id_ in found if id_ != mail.message_id]
    return next(filter(None, [*others, mail.in_reply_to, *mail.references[-1:], *found]), "")


def _recipients(root: Part, mail: Mail, notice: str, copies: list[str]) -> list[str]:
    if listed := _ADDRESS.findall(root.get("x-failed-recipients")):
        return listed
    ours = {person.key for person in (mail.sender, *mail.to)}
    named = [
        address
        for address in _ADDRESS.findall(_NOT_RECIPIENT.sub("", notice))
        if address.lower() not in ours and not address.lower().startswith(("postmaster@", "mailer-daemon@"))
    ]
    original_to = next((found[1] for copy in copies if (found := _TO.search(copy))), "")
    return named or _ADDRESS.findall(original_to)


def _reason(notice: str) -> str:
    lines = [line.strip(" \t-") for line in notice.split("\n") if line.strip(" \t-=")]
    for sign in (SMTP_CODE, _CAUSE()):
        for line in lines:
            if sign.search(line):
                return line
    return " ".join(lines[:3])
