"""Finds the other requests in a meeting mail, which an answer about the time leaves open."""

from mailagent.language.identify import FALLBACK
from mailagent.language.pattern import Pattern, words
from mailagent.text import one_line
from mailagent.times.mention import BLANK, count_words
from mailagent.times.statement import Statement
from mailagent.times.vocabulary import vocabulary

_MOST = 3
_VOCAB = vocabulary(FALLBACK)


def either(english: str, chinese: str) -> Pattern:
    return Pattern(f"{words(english).source}|{chinese}")


_PART_END = Pattern(
    rf"{_VOCAB.sentence_end.source}|,? (?=(?:and|also|plus),? (?:also )?(?:can|could|would|did|do|have|what|"
    r"who|where|how|please)\b)|,(?=另外|還有|順便|對了|此外)"
)
_LINK = Pattern(r"https?://\S+")
_ASKS = either(
    r"(?:please|pls|kindly) [a-z]+|(?:can|could|would) you|(?:i|we) (?:also )?need (?:you|your)|"
    r"let (?:me|us) know (?:wh[a-z]+|how|if)|don't forget",
    r"\?|嗎|請(?![假教])|麻煩|能否|可否|是否|記得|多少",
)
_ANOTHER_MATTER = either(
    r"send(?! (?:me |us |you |over |out )?(?:an? |the |some |a few |your )?(?:calendar |meeting )?"
    r"(?:invite|invitation|times|slots|options|availability))|share|bring(?! (?:it|\S+ \S+) forward)|"
    r"forward me|"
    r"prepare|sign|approve|how much|how many|where|who|which (?:office|room|building|floor|entrance|"
    r"address|number)|did you|have you (?:had|heard|seen|sent)|"
    r"what(?:'s| is| are) (?:the|your) (?!best|earliest|availab|sched|calendar|diary|week)\w+",
    r"提供|寄|[傳發]給|帶|準備|多少|哪裡|誰|了[嗎沒]",
)
_A_TOPIC = either(
    r"meet|talk|chat|call|discuss|speak|catch up|go (?:over|through)|free|available",
    r"討論|聊|談|開會|有空|方便",
)
_OF_THE_TIME = either(
    r"works?|suits?|free|available|availability|convenient|ok|okay|alright|good|fine|possible|doable|times?|"
    r"when|days?|dates?|slots?|minutes|mins|hour|calendar|diary|schedule|confirm|join|make it|come|"
    r"interested|keen|up for|(?:you|u) (?:in|around)|sounds?|prefer\w*|better|best|instead|cancel|either|"
    r"(?:how|what) about|what do you (?:think|say)|thoughts|still on|get together|speak|rain check",
    r"方便|有空|時[間段]|可以|行[嗎不]|好[嗎不]|如何|怎麼?樣|合適|哪天|幾點|確認|回覆|告知|安排|取消|ok|你呢",
)
_COURTESY = either(
    r"how(?:'s| is| are| have| was| has| did) (?:you|things|it|life|everything|the family|your)|"
    r"(?:any|have) (?:\w+ )?questions|anything (?:else|changes)|hesitate|feel free|"
    r"please (?:let (?:me|us) know(?= ?[.!]|$| if)|r\.?s\.?v\.?p|find|see|note|accept|excuse|forgive|"
    r"advise|reply|respond|ignore|"
    r"disregard|consider the|notify|delete|contact|do not|don't)|you well|remember me|what you think|"
    r"your thoughts|"
    r"(?:in error|by mistake|intended recipient)",
    r"最近|近來|[你您]好嗎|請(?:見諒|查收|參考|知悉|多|勿|隨時|準時|留意)|如有|若有|敬請|麻煩[你您]?了",
)


def other_requests(body: str) -> list[str]:
    """The requests, in the sender's words and in the mail's order."""
    statement = Statement(body)
    passage = statement.passage
    text = statement.mentions[0].blanked if statement.mentions else passage.text
    text = _LINK.regex.sub(lambda link: " " * len(link[0]), text)
    found, start = [], 0
    for end in (*(match.end() for match in _PART_END.regex.finditer(text)), len(text)):
        if _is_another_request(text[start:end].strip()):
            found.append(one_line(passage.words(start, end), 120).strip(" ,，"))
        start = end
    return found[:_MOST]


def _is_another_request(part: str) -> bool:
    if not _ASKS.search(part) or _COURTESY.search(part):
        return False
    if matter := _ANOTHER_MATTER.search(part):
        # "Can we meet to decide who signs?" only names the meeting's subject.
        return not _A_TOPIC.search(part[: matter.start()])
    about_meeting = _VOCAB.meeting.search(part) or _VOCAB.moves.search(part) or _OF_THE_TIME.search(part)
    return not (BLANK in part or about_meeting) and count_words(part) > 2
