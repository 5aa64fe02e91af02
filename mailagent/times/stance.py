"""Finds the words by which a mail does not mean the change that it seems to ask for.

The words are given as written, or "". They never cause a booking, and can only hold one back.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from mailagent.times import cues
from mailagent.times.passage import Passage
from mailagent.times.pattern import Pattern, either

_OPENING = 1500
_CANCEL = r"cancel(?:l?ed|l?ing|lation)?|call(?:ed|ing)? (?:it )?off|scrap(?:ped|ping)?|skip(?:ped|ping)?"
_CHANGE = rf"{_CANCEL}|{cues.MOVE}"
_HAN_CHANGE = r"取消|改(?![善進版變])|延[後期到]|推遲|挪"
_CHANGES = either(_CHANGE, _HAN_CHANGE)
_CANCELS = either(_CANCEL, "取消")
_ORIGINAL = r"(?:the|our|my) (?:original|existing|current|old|usual|earlier|previous)"
_KEEPS = either(
    rf"(?:keep(?:ing)?|stick(?:ing)? (?:with|to)|stay(?:ing)? with|(?:go|switch|move it|change it) back to) "
    rf"{_ORIGINAL}(?= (?:time|slot|date|day|plan|meeting|schedule|appointment|booking|one)|[.,!]|$)|"
    rf"{_ORIGINAL} (?:time|slot|date|day|plan) (?:is (?:still |actually )?(?:fine|ok|okay|good)|"
    r"(?:still )?(?:works|stands))|(?:leave|keep) (?:it|things|the meeting|our \w+) (?:as (?:it )?"
    r"(?:is|was)|as (?:originally )?(?:planned|scheduled)|where it (?:is|was))|"
    r"(?:no need to|(?:don't|do not|won't|no longer) (?:need|have) to|(?<!why )don't|do not|needn't) "
    rf"(?:{_CHANGE})(?=[.,!]|$| (?:it|anything|after all|our|\w+day|tomorrow|the (?:meeting|call|time))\b"
    r"(?! to))|(?:(?<!why )(?<!for )not(?: going to)?|isn't|aren't)(?: be| being| been)? "
    r"(?:cancel|reschedul|postpon)\w*|(?:can|could) (?:still )?make (?:it|\w+day) after all",
    r"(?:不用|不必|不需要?|無需|(?<!要)不要|(?<![分特個])別|不會|(?<!有)沒有)(?:取消|改期|改時間|延期)|"
    r"(?:^|(?<=[,。\n就間那]))不(?:用|必)?改了|"
    r"不取消了|(?:照|按|按照|維持|保持|還是|用)原(?:來|本|定|訂|先)?的?(?:時[間段]|計[畫劃]|安排)",
)
_REQUESTS = either("let's|please|just", cues.ASKS.source)
_OTHERWISE = either(
    r"if|unless|otherwise|or|else|in case|failing that|either|can't|cannot|unable|rather than|instead of",
    r"如果|若|要是|不然|否則|或|的話|不行|無法|不能|沒辦法",
)
_PERHAPS_CHANGES = either(
    r"(?:might|may|could possibly|(?:a |some )?chance (?:that )?(?:i|we)(?:'ll| will)?) (?:well |also )?"
    rf"(?:(?:have|need) to (?:be )?|(?:be|get) )(?:{_CHANGE})|(?:i|we) (?:might|may) (?:{_CHANGE})|"
    r"(?:might|may) not (?:be able to )?(?:make|attend|join)|"
    rf"(?:thinking (?:of|about)|considering) (?:{_CHANGE})",
    r"(?:可能|也許|或許|說不定)[會要得需必須]{0,3}(?:取消|改期|延期)",
)
_IF = either(r"if|unless|in case", r"如果|假如|萬一|要是|若")
_POLITE_IF = either(
    r"if (?:it's |it is |that's |that is |at all |you're |you are )?(?:ok|okay|alright|all right|possible|"
    r"fine|so|not)|if you (?:don't|do not|wouldn't) mind|(?:mind|wonder\w*|ok|okay|alright|sorry|see|"
    r"apologies|ask|asking|best|better|easier|grateful|appreciate it) if",
    r"(?:如果|若)(?:可以|方便|造成|有不便)",
)
_ASKS_WHETHER = Pattern(
    rf"^\W*(?:(?:is|was|has)(?! (?:it (?:ok|okay|possible|al)|there))\b[^?]{{0,50}}"
    r"\b(?:cancell?ed|called off|moved|rescheduled|postponed)|(?:did (?:we|you)|are we) "
    rf"(?:{_CHANGE}))\b[^?]{{0,30}}\?|(?:是不是|是否|有沒有)已?經?取消|取消了[嗎沒]"
)
_NOT_YET = either(
    r"(?:don't|do not|no need to) (?:book|schedule|confirm|lock|hold|block|put|send)(?: [a-z]+){0,5} yet|"
    r"hold off(?: on)? (?:booking|scheduling|confirming)|(?:can't|cannot) (?:confirm|commit|promise)"
    r"(?: [a-z]+){0,3} yet|(?:need|have) to (?:check|confirm) with (?:[a-z]+ ){1,3}first|"
    r"no need for you to (?:join|attend|come|be there)|(?:don't|do not) (?:think we )?need you (?:on|at|"
    r"in|there)|"
    r"you (?:don't|do not) (?:need|have) to (?:join|attend|come)(?! (?:in|to|over|here|early))|"
    r"are you (?:still )?(?:meeting(?: with)?|seeing) (?!(?:me|us|up|with|at|on|in|this|next|to\w+|"
    r"\w+day)\b)[a-z]+",
    r"[你您](?:不用|不必|無需)(?:參加|出席)|先(?:別|不要|不用)(?:定|訂|排|約|敲)|還(?:不能|無法|"
    r"沒辦法)確[定認]",
)
_WITHDRAWS = either(
    r"(?:actually|wait|oh),? (?:never ?mind|forget (?:it|that))|never ?mind(?=[,.!])",
    r"(?<![預計打結估])算了",
)
_THINGS = (
    r"flights?|train|hotel|catering|food|order|subscription|room(?: booking)?|taxi|car|dentist|doctor'?s?|"
    r"tickets?|parking|projector|invoice|delivery|other \w+"
)
_HAN_THINGS = r"班機|航班|機票|高鐵|飯店|酒店|便當|餐點|訂單|會議室|門診|另一[個場]會"
_THING_CANCELLED = either(
    rf"(?:{_CANCEL}) (?:the|my|our|his|her|their|that) (?:{_THINGS})(?! (?:{cues.MEETING.source}))|"
    rf"(?:{_THINGS})(?: (?:on|for|to|from) \w+(?:'s \w+)?)? (?:was|is|got|has been) (?:{_CANCEL})",
    rf"(?:{_HAN_THINGS})[被已經先]{{0,2}}取消|取消了?(?:{_HAN_THINGS})",
)
_CANNOT_COME = either(
    r"can(?:'|no)t|won't|unable|not (?:be )?able|miss|is off|no longer|another time",
    r"無法|沒辦法|不能|不克|不了|不開|趕不|來不及|改天",
)
_GOES_AHEAD = either(
    r"(?:go ahead|carry on|start|proceed|meet|continue) without (?:me|him|her|them)|"
    r"(?:let's|we'll|we will|we can) still (?:meet|go ahead)|(?:go ahead|meet) anyway",
    r"照常(?:進行|舉行|召?開)|你們先開|不用等[我他她]",
)
_NEW_PLACE = either(
    rf"(?:{cues.MOVE})\b[^.?!,]{{0,50}}? (?:online|(?:to|onto) (?:an? |the |my |our |your )?(?:\w+ )?"
    r"(?:zoom|teams|meet|webex|skype|video|phone|online|virtual|remote|room|office|cafe|floor|building|"
    r"boardroom))|(?:room|venue|location|link) (?:has |is )?(?:been )?(?:changed?|moved)|"
    r"(?:dial in|join (?:remotely|online|by \w+))[^.?!,]{0,30} instead",
    r"(?:改|換|移)[成為到在至用]?(?:線上|視[訊頻]|電話|[^,。]{0,6}(?:會議室|辦公室|樓))|"
    r"地點[^,。]{0,2}(?:改|換|變更)",
)
_MOVED_THING = Pattern(
    rf"\b(?:{cues.MOVE}) (?:the|our|my|your) (?P<object>[a-z -]{{3,40}}?) (?:to|until|back|forward|from|"
    r"by)\b|"
    r"\b(?:the|our|my|your) (?P<subject>[a-z]+(?: [a-z]+)?) (?:has been|has|is being) (?:moved|pushed|"
    r"postponed)|"
    r"(?P<han>[交出到送]貨|交期|截止|期限|上線|發布|付款)(?:時間|日期?)?[^,。]{0,4}(?:改|延|提前|推遲)"
)
_ONLY_ITS_TIME = Pattern(r"(?:start(?:ing)? )?(?:time|date|day|start|plans?)|.*\b(?:one|thing|[ap]m)")


class Stance:
    def __init__(self, body: str) -> None:
        self._passage = Passage(body[:_OPENING])
        self._text = self._passage.text

    def keeps(self) -> str:
        """ "Never mind, keep the original time", where no change is asked for after it."""
        for match in self._all(_KEEPS):
            onward = _KEEPS.regex.sub("", self._text[match.end() :])
            asks_on = any(_CHANGES.search(part) and _REQUESTS.search(part) for part in _sentences(onward))
            if not (asks_on or _OTHERWISE.search(self._sentence_around(match))):
                return self._words(match)
        return ""

    def wavers(self) -> str:
        """ "I may have to cancel", "is it cancelled?", "if it rains we will cancel"."""
        if match := _PERHAPS_CHANGES.search(self._text):
            return self._words(match)
        at, unsure = 0, ""
        for sentence in _sentences(self._text):
            if change := _CHANGES.search(sentence):
                supposed = _IF.search(sentence[: change.start()]) and not _POLITE_IF.search(sentence)
                if not (supposed or _ASKS_WHETHER.search(sentence)):
                    return ""
                unsure = unsure or self._passage.words(at, at + len(sentence))
            at += len(sentence)
        return unsure.strip()

    def holds_back(self) -> str:
        """ "Don't book it yet", or a closing "actually, never mind"."""
        if match := _NOT_YET.search(self._text):
            return self._words(match)
        for match in self._all(_WITHDRAWS):
            before, after = self._text[: match.start()], self._text[match.end() :]
            if cues.ASKS.search(before) and not (cues.ASKS.search(after) or cues.MEETING.search(after)):
                return self._words(match)
        return ""

    def spares_the_meeting(self) -> str:
        """What is cancelled is a flight or the catering, or the others are to meet all the same."""
        if match := _GOES_AHEAD.search(self._text):
            return self._words(match)
        rest = _THING_CANCELLED.regex.sub("", self._text)
        match = _THING_CANCELLED.search(self._text)
        return (
            self._words(match) if match and not (_CANCELS.search(rest) or _CANNOT_COME.search(rest)) else ""
        )

    def changes_the_place(self) -> str:
        match = _NEW_PLACE.search(self._text)
        return self._words(match) if match else ""

    def moved_things(self) -> list[str]:
        """What is moved, where none of it is called a meeting: "the deadline", 交貨."""
        things = [match[match.lastgroup or 0] for match in self._all(_MOVED_THING)]
        meeting = any(cues.MEETING.search(thing) or _ONLY_ITS_TIME.fullmatch(thing) for thing in things)
        return [] if meeting or len(things) < len(list(self._all(cues.MOVES))) else things

    def _all(self, pattern: Pattern) -> Iterator[re.Match[str]]:
        return pattern.regex.finditer(self._text)

    def _words(self, match: re.Match[str]) -> str:
        return self._passage.words(*match.span())

    def _sentence_around(self, match: re.Match[str]) -> str:
        lead = cues.SENTENCE_END.regex.split(self._text[: match.start()])[-1]
        return lead + " " + cues.SENTENCE_END.regex.split(self._text[match.end() :])[0]


def _sentences(text: str) -> list[str]:
    """Each with its closing mark, so that together they are the whole text."""
    ends = [0, *(match.end() for match in cues.SENTENCE_END.regex.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(ends)]
