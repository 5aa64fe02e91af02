"""Recognises a mailing that lacks the headers of one, by its footer or its sender."""

import re
from collections.abc import Collection

from mailagent.mail.model import Mail

_ANSWERS = re.compile(r"\s*(?:re|fwd?|aw|回复|回覆|答复|答覆|转发|轉寄)\s*[:：]", re.I)
_SENDER = re.compile(
    r"(?:^|[._-])(?:newsletters?|digest|(?:rss)?feeds?|promo(?:tions?)?|offers|mailing-?list)@|^news@"
    r"|@(?:newsletters?|alerts|campaigns?|listserv)\.[^.]+\."
)
_LINK = re.compile(r"https?://")
_LIST_TAG = re.compile(
    r"\s*(?:re: *)*\[(?!ext|urgent|action|secure|important|confidential)[a-z][\w .-]{1,24}\]", re.I
)
_FOOTER = re.compile(
    r"(?:^|[|·•\[.] ?)(?:to )?unsubscribe\b(?! me| us)|(?:here|wish|how) to (?:unsubscribe|opt.out)"
    r"|unsubscribe(?: here| at any time| link|:| ?\|)|you(?: are|'re| have)? receiv(?:ing"
    r"|ed) this (?:\w+ )?because"
    r"|(?:manage|update) (?:your )?(?:e-?mail preferences|subscriptions?)|you are (?:currently )?subscribed"
    r"|^[\[【]?(?:退订|退訂|取消订阅|取消訂閱)|(?:不想|不願|不希望)再?(?:收到|接收)[^。\n]{0,20}[请請]",
    re.I | re.M,
)
_END = 3000
_LONG = 4000
_MANY_LINKS = 10


def is_circular(mail: Mail) -> bool:
    """A reply or a forward may carry another mail's footer, and a list adds one to people's mail."""
    if mail.in_reply_to or _ANSWERS.match(mail.subject) or mail.header("List-Post") or mail.header("List-Id"):
        return False
    if _SENDER.search(mail.sender.key):
        return True
    if len(mail.body) > _LONG and len(_LINK.findall(mail.body)) >= _MANY_LINKS:
        return True
    return bool(_FOOTER.search(mail.text[-_END:])) and not _FOOTER.search(mail.quoted[-_END:])


def is_list_post(mail: Mail, own_addresses: Collection[str]) -> bool:
    """It has a list's tag in its subject, and is not written to the user."""
    recipients = {address.key for address in (*mail.to, *mail.cc)}
    to_others = not recipients or (bool(own_addresses) and recipients.isdisjoint(own_addresses))
    return to_others and bool(_LIST_TAG.match(mail.subject))
