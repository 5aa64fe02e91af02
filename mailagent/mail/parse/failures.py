"""Decides whether a message reports that another could not be delivered.

People write about bounces too, and paste them. So words alone never decide: a machine must be the sender.
"""

import re
from enum import Enum, auto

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
_SUBJECT = re.compile(
    r"undeliver|non[- ]?deliver|not (?:be )?delivered|returned (?:e?-?mail|message|to sender)|failure notice"
    r"|mail system error|deliver(?:y|ing)? (?:has )?"
    r"(?:status|fail|error|problem|report|notification|delayed|warning|incomplete)"
    r"|(?:mail|message) (?:fail|error|rejected|blocked|bounced|delayed)"
    r"|(?:could not|couldn't|unable to|cannot|failed to) (?:send|deliver)|failed (?:mail|delivery)"
    r"|delayed mail|error sending|warning: message|user unknown|permanent (?:error|failure)|unzustellbar"
    r"|nicht zugestellt|zustell\w{0,9}fehler|non remis|non distribu|échec de (?:la )?(?:remise|distribution)"
    r"|no se puede entregar|no entregado|non recapitabile|mancato recapito"
    r"|não (?:é possível entregar|entregue)|onbestelbaar|niet bezorgd|olevererbart|kan ikke leveres"
    r"|niedostarcz|nedoručiteln|не ?доставлен|не удается доставить"
    r"|[無无]法(?:傳遞|传递|投[遞递]|送[達达]|傳送|发送)|未[傳传][遞递]|退信"
    r"|(?:[傳传][送遞递]|投[遞递]|[發发]送)失[敗败]|配信(?:不能|でき|エラー|失敗)|メールエラー|送信エラー"
    r"|전송 실패"
)
_WORDS = re.compile(
    r"(?:message|mail)\b[^.!?]{0,200}?(?:(?:not|n't|unable to) (?:be |been )?(?:deliver|reach|sent)"
    r"|undeliverable|was rejected|bounced)"
    r"|(?:unable|failed|not able|n't able|could not|couldn't|error|trouble)(?: \w{1,12}){0,4} deliver\w{0,3} "
    r"(?:\w{1,9} ){0,2}(?:message|e?-?mail)|delivery (?:has failed )?to (?:the following|these) recipient"
    r"|(?:following|these) (?:\w{1,9} )?(?:address|recipient)[\w()]{0,4}[^.]{0,40}"
    r"(?:fail|error|problem|reject)|(?:user|recipient|mailbox|address)(?: address)? (?:is |was )?"
    r"(?:unknown|not found|full|unavailable|rejected|over quota)"
    r"|(?:unknown|invalid|no such|no valid) (?:user|recipient|mailbox)|not a member of this (?:mailing )?list"
    r"|bouncetype|not allowed to post|送信できません|配信できません|[郵邮]件.{0,20}(?:[無无]法|未能|退回)"
    r"|退信原因|nachricht.{0,80}nicht zugestellt"
)
_RETURNED = re.compile(
    r"(?:^|\s)(?:received: (?:from|by)|message-id: ?<|final-recipient:|rcpt to:|diagnostic-code:)"
)
_BY_HAND = re.compile(
    r"^\W*(?:hi|hello|dear|hey|folks)\b(?!\W{1,3}this is the)|\b(?:i|i've|i'll|we've)\b|\? | wrote:"
)
_SUCCESS = re.compile(
    r"^(?:successful|delivered:|relayed:|return receipt|report domain:)|\((?:success|relay)\w{0,3}\)$"
)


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
    if report_type in _OTHER_REPORTS or _SUCCESS.search(subject):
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
    titled = not passed_on and _SUBJECT.search(subject) is not None
    worded = _WORDS.search(text[:700]) is not None
    attached = any(part.content_type.startswith(("message/", "text/rfc822")) for part in root.walk())
    technical = attached or bool(_RETURNED.search(text) or SMTP_CODE.search(text))
    by_hand = "user-agent" in root.first or _BY_HAND.search(text[:300]) is not None
    if by_hand and root.get("return-path") != "<>":
        return origin is not _Origin.SERVICE and titled and (worded or technical)
    if origin is _Origin.SERVICE:
        refused_by_list = worded and "list" in text[:80]
        return (titled + worded + technical >= 2 or refused_by_list) and "list-unsubscribe" not in root.first
    if origin is _Origin.POSTMASTER and not passed_on and (titled or technical):
        return True
    return titled + worded + (technical or "@" in text) >= 2
