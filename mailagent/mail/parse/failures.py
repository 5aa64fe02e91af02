"""Decides whether a message reports that another could not be delivered.

People write about bounces too, and paste them. So words alone never decide: a machine must be the sender.
"""

import re
from enum import Enum, auto

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.bounces import Bounces
from mailagent.language.topics.subjects import has_prefix
from mailagent.mail.model import Mail
from mailagent.mail.parse.mime import Part

STATUS_TYPES = ("message/delivery-status", "message/global-delivery-status")
SMTP_CODE = re.compile(
    r"(?<![\w.-])(?:[45][0-7]\d[ -]#?[45]\.\d{1,3}\.\d|[45]\.[0-7]\.\d{1,3}(?![.\d])"
    r"|(?:55[0-4]|45[0-2]|421)[ :-])"
)
_ARRIVED = {"delivered", "relayed", "expanded", "deliverable"}
_OTHER_REPORTS = ("feedback-report", "disposition-notification", "tlsrpt")
_ACTION = re.compile(r"^action: *(\w+)", re.IGNORECASE | re.MULTILINE)
_DAEMON = re.compile(
    r"mail(?:er)?[-_. ]?d(?:ae|e)mon|mail[-_. ]?deliver(?:y)?[-_. ]?(?:sub)?(?:system|service)"
    r"|^microsoftexchange[0-9a-f]{8}|^mdaemon"
)
_POSTMASTER = re.compile(r"post[-_. ]?master")
_SERVICE = re.compile(
    r"^(?:(?:sys|mail|e-?mail)?[-_.]?admin(?:istrator)?|root|system|daemon|mailer"
    r"|bounces?|(?:do[-_.]?)?not?[-_.]?reply|ndr|antispam|mailsweeper|owner)(?:$|[-_.+\d])"
    r"|-(?:admin|owner|bounces?|request|noreply)$"
)
_SUBJECT = lazy_pattern(Bounces, lambda words: words.subject)
_WORDS = lazy_pattern(Bounces, lambda words: words.failure)
_RETURNED = re.compile(
    r"(?:^|\s)(?:received: (?:from|by)|message-id: ?<|final-recipient:|rcpt to:|diagnostic-code:)"
)
_MAILING_LIST = lazy_pattern(Bounces, lambda words: words.mailing_list)
_BY_HAND = lazy_pattern(Bounces, lambda words: rf"\? |{words.by_hand}")
_SUCCESS = lazy_pattern(Bounces, lambda words: words.success_subject)


class _Origin(Enum):
    DAEMON = auto()
    POSTMASTER = auto()
    NO_RETURN = auto()
    SERVICE = auto()
    PERSON = auto()


def is_bounce(root: Part, mail: Mail, text: str) -> bool:
    subject = mail.subject[:300].lower()
    status = next((part for part in root.walk() if part.content_type in STATUS_TYPES), None)
    report_type = root.parameters.get("report-type", "").lower()
    origin = _origin(root, mail)
    if status and (root.content_type == "multipart/report" or origin is not _Origin.PERSON):
        actions = {action.lower() for action in _ACTION.findall(status.text())}
        return not (actions and actions <= _ARRIVED)
    declared = report_type == "delivery-status" or "x-failed-recipients" in root.first
    if origin is _Origin.PERSON and not declared:
        return False
    if report_type in _OTHER_REPORTS or _SUCCESS().search(subject):
        return False
    return declared or origin is _Origin.DAEMON or _reads_as_failure(root, subject, text, origin)


def _origin(root: Part, mail: Mail) -> _Origin:
    local = mail.sender.key.partition("@")[0]
    name = mail.sender.name.lower()
    return_path = root.get("return-path").lower().replace(" ", "")
    if _DAEMON.search(local or name):
        return _Origin.DAEMON
    if _POSTMASTER.match(local or name):
        return _Origin.POSTMASTER
    if return_path == "<>" or _DAEMON.search(return_path) or _DAEMON.search(name):
        return _Origin.NO_RETURN
    if not local or _SERVICE.search(local) or root.get("auto-submitted").lower().startswith("auto"):
        return _Origin.SERVICE
    return _Origin.PERSON


def _reads_as_failure(root: Part, subject: str, text: str, origin: _Origin) -> bool:
    """The more the sender could be a person or a shop, the more signs are needed."""
    text = " ".join(text[:4000].lower().split())
    passed_on = has_prefix(subject)
    titled = not passed_on and _SUBJECT().search(subject) is not None
    worded = _WORDS().search(text[:700]) is not None
    attached = any(part.content_type.startswith(("message/", "text/rfc822")) for part in root.walk())
    technical = attached or bool(_RETURNED.search(text) or SMTP_CODE.search(text))
    by_hand = "user-agent" in root.first or _BY_HAND().search(text[:300]) is not None
    if by_hand and root.get("return-path") != "<>":
        return origin is not _Origin.SERVICE and titled and (worded or technical)
    if origin is _Origin.SERVICE:
        refused_by_list = worded and _MAILING_LIST().search(text[:80]) is not None
        return (titled + worded + technical >= 2 or refused_by_list) and "list-unsubscribe" not in root.first
    if origin is _Origin.POSTMASTER and not passed_on and (titled or technical):
        return True
    return titled + worded + (technical or "@" in text) >= 2
