"""How formally a mail is written, so that the reply can match it."""

import re

from mailagent.drafting.brief import Tone

_FORMAL = re.compile(
    r"\b(?:dear|sincerely|faithfully|kind regards|respectfully|to whom it may|kindly|i am writing"
    r"|would be grateful|earliest convenience|mrs?|ms|dr|prof(?:essor)?)\b"
    r"|您|[貴贵](?:公司|司)|敬[請请祝啟启上]|尊敬|此致|[鈞钧][鑒鉴]|[撥拨]冗|[順顺][頌颂]|[煩烦][請请]|[謹谨]",
    re.I | re.A,
)
_CASUAL = re.compile(
    r"\b(?:hey|hiya|yo|cheers|thx|lol|haha|gonna|wanna|yep|yeah|nope|btw|tmrw|mate|dude|cool|no worries)\b"
    r"|[:;]-?[)D](?!\w)|!!|[\U0001f300-\U0001faff]|嗨|哈哈|哈[囉啰喽]|[啦喔哦欸耶呀嘛囉呗啊]|咱|～",
    re.I | re.A,
)


def tone_of(body: str) -> Tone:
    text = body[:1500]
    balance = len(_FORMAL.findall(text)) - len(_CASUAL.findall(text))
    return "formal" if balance > 0 else "casual" if balance < 0 else "neutral"
