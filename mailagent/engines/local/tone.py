"""How formally a mail is written, so that the reply can match it."""

import re

from mailagent.drafting.brief import Tone
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.tone import ToneWords

_FORMAL = lazy_pattern(ToneWords, lambda words: words.formal, re.I | re.A)
_CASUAL = lazy_pattern(
    ToneWords,
    lambda words: words.casual + r"|[:;]-?[)D](?!\w)|!!|[\U0001f300-\U0001faff]",
    re.I | re.A,
)


def tone_of(body: str) -> Tone:
    text = body[:1500]
    balance = len(_FORMAL().findall(text)) - len(_CASUAL().findall(text))
    return "formal" if balance > 0 else "casual" if balance < 0 else "neutral"
