"""Recognises mail that no person wrote to the user: bounces, auto-replies and bulk mail."""

import re

from mailagent.mail.model import Address, Automatic, Mail
from mailagent.mail.parse.failures import STATUS_TYPES, is_bounce
from mailagent.mail.parse.mime import Part

_AUTO_REPLY_HEADERS = (
    "x-autoreply",
    "x-autorespond",
    "x-autoresponder",
    "x-autoreply-from",
    "x-vacation",
    "x-qq-auto-reply",
)
_BULK_HEADERS = (
    "list-id", "list-unsubscribe", "list-post", "list-help", "mailing-list", "x-mailing-list",
    "x-mailman-version", "x-campaign", "x-campaignid", "x-campaign-id", "x-csa-complaints",
)  # fmt: skip
_AUTO_SUBJECT = re.compile(
    r"\W{0,2}(?:auto(?:matic|mated|matische?|matiskt?)?[- _]?"
    r"(?:reply|respons\w{0,2}|answer|antwort|antwoord|svar)|out of (?:the )?office (?:auto ?)?(?:reply|re)"
    r"|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|resposta automática"
    r"|automaattinen vastaus|odpowiedź automatyczna|automatická odpověď|автоматический ответ|автоответ"
    r"|[\w ]{0,12}自[動动](?:回[覆复]|答[覆复]|応答|返信)|자동 ?(?:회신|응답)) ?(?:[:：\])】(]|- |$|from )"
    r"|(?-i:auto): .* is out of the office|.{0,200}[(\[]auto(?:matic)?[- ]?(?:reply|response)[)\]]$"
)
_AWAY_SUBJECT = re.compile(
    r"\W{0,2}(?:out of (?:the )?office|ooo|on (?:vacation|leave|holiday)|away|vacation|abwesen|absen[ct]"
    r"|afwezig|ausente|fuera de la oficina|fuori (?:sede|ufficio)|休假|不在)|.{3,80} is out of the office"
)
_SAYS_SO = re.compile(
    r"this (?:message |e-?mail )?is an? auto(?:matic|mated|matically generated)?[- ]?(?:reply|response)"
    r"|dies ist eine automatische antwort|ceci est une réponse automatique"
    r"|[這这此][是為为].{0,24}自[動动]回[覆复]"
)
_AWAY = re.compile(
    r"\bi(?: am|'m|’m| will be|'ll be) (?:currently |now |presently )?"
    r"(?:out of (?:the )?office|away|travell?ing|on (?:\w{3,10} )?(?:leave|vacation|holiday))"
    r"|ich bin .{0,60}(?:nicht im (?:büro|haus)|abwesend|außer haus|im urlaub)"
    r"|je suis (?:actuellement )?(?:absent|en congé)|(?:estoy|estaré) (?:fuera|ausente)"
    r"|(?:sono|sarò) (?:fuori ufficio|assente)|(?:estou|estarei) (?:ausente|fora)|ik ben .{0,40}afwezig"
    r"|(?:本人|我).{0,30}(?:休假|不在[辦办]公室|出差)"
)
_STOCK_PHRASE = re.compile(
    r"(?:limited|no|intermittent) (?:e-?mail )?access"
    r"|(?:respond|reply|get back) to (?:you|your \w{4,8}) .{0,30}(?:return|back)"
    r"|(?:urgent|immediate).{0,60}(?:contact|call|reach)|nicht weitergeleitet|dringenden fällen|cas d.urgence"
    r"|asuntos urgentes|per urgenze|assuntos urgentes|dringende (?:zaken|vragen)"
    r"|(?:急事|[緊紧]急).{0,12}(?:[聯联][絡繫系]|洽)|[無无]法.{0,6}回[覆复]"
)
_PERSONAL = re.compile(
    r"[?？]|\b(?:but|let's|let us|sorry|works|meet|meeting|call you|yes|sure|attached)\b|但|可以"
)
_RECEIPT = re.compile(
    r"(?:we(?: have|'ve|’ve)? received your|your \w{4,8} .{0,20}has been (?:received|created|logged))"
    r"|已收到您的"
)
_QUOTE = re.compile(r" > | wrote:| from: |original message|[寫写]道")
_NO_REPLY = re.compile(
    r"(?:^|[-_.+])(?:(?:do[-_.]?)?no[-_.]?t?[-_.]?(?:reply|replies|respond|response)|dont[-_.]?reply"
    r"|ne[-_.]?pas[-_.]?repondre|no[-_.]?responder|nao[-_.]?respond(?:a|er)|non[-_.]?rispondere"
    r"|nicht[-_.]?antworten|keine[-_.]?antwort|niet[-_.]?beantwoorden|mailer[-_.]?daemon|bounces?"
    r"|unmonitored)(?![a-z])|noreply|donotreply"
)


def classify(root: Part, mail: Mail, text: str) -> Automatic | None:
    submitted = root.get("auto-submitted").lower()
    precedence = (root.get("precedence") or root.get("x-precedence")).lower()
    subject = mail.subject[:300].lower()
    titled = _AUTO_SUBJECT.match(subject) is not None
    if not titled and is_bounce(root, mail, text):
        return "bounce"
    receipt = root.content_type == "multipart/report" and any(
        part.content_type in (*STATUS_TYPES, "message/disposition-notification") for part in root.children
    )
    if (
        titled
        or receipt
        or submitted.startswith("auto-replied")
        or precedence.replace("-", "_") == "auto_reply"
        or root.get("x-apple-action").lower() == "vacation"
        or any(
            root.get(name).lower() not in ("no", "false") for name in root.first.keys() & _AUTO_REPLY_HEADERS
        )
    ):
        return "auto_reply"
    machine = submitted.startswith("auto") or precedence in ("bulk", "list", "junk")
    listed = not root.first.keys().isdisjoint(_BULK_HEADERS)
    if not listed and _is_away_notice(mail, subject, text, machine or root.get("return-path") == "<>"):
        return "auto_reply"
    return "bulk" if machine or listed else None


def _is_away_notice(mail: Mail, subject: str, text: str, machine: bool) -> bool:
    """A person who mentions being away, and asks or answers something, is not one."""
    titled = _AWAY_SUBJECT.match(subject) is not None
    answers = bool(mail.in_reply_to) or "re:" in subject
    if not (titled or answers or machine):
        return False
    words = _QUOTE.split(" ".join(text[:1000].lower().split()))[0]
    if _SAYS_SO.search(words[:120]):
        return True
    if titled and (machine or (answers and "re:" in subject) or " is out of the office" in subject):
        return True
    if not _AWAY.search(words[:200]):
        return False
    return machine or (
        not _PERSONAL.search(words) and ((titled and answers) or _STOCK_PHRASE.search(words) is not None)
    )


def may_be_an_auto_reply(mail: Mail) -> bool:
    """For an answer that has the headers of bulk mail: whether a program may have written it."""
    if mail.header("auto-submitted").lower().startswith("auto") or mail.header("return-path") == "<>":
        return True
    words = " ".join(mail.body[:1000].lower().split())
    # Old responders set Precedence and nothing else.
    if not any(map(mail.header, _BULK_HEADERS)) and not re.search("[?？]", words):
        return True
    impersonal = not _PERSONAL.search(words)
    return _is_away_notice(mail, mail.subject[:300].lower(), words, impersonal) or (
        impersonal and _RECEIPT.search(words) is not None
    )


def is_no_reply(address: Address) -> bool:
    local, _, domain = address.key.rpartition("@")
    return _NO_REPLY.search(local) is not None or domain.startswith(("noreply.", "no-reply.", "donotreply."))


def list_names(mail: Mail) -> frozenset[str]:
    """The list's id and its posting address, in lower case."""
    list_id = mail.header("list-id").lower()
    names = re.findall(r"<([^<>\s]+)>", list_id)[-1:] or list_id.split()[-1:]
    names += re.findall(r"mailto:([^<>?\s,]+)", mail.header("list-post").lower())
    names += re.findall(r"^list ([^\s;]+)", mail.header("mailing-list").lower())
    names += re.findall(r"^<?([^\s<>@]+@[^\s<>]+)", mail.header("x-mailing-list").lower())
    return frozenset(names)
