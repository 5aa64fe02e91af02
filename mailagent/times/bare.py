"""Decides which mere numbers are times: "at 3" and "Tuesday 2-4", but not "at 3 sites" or "2-4 people"."""

from mailagent.times.passage import Passage
from mailagent.times.pattern import Pattern
from mailagent.times.pieces import ClockTime, Day, DayPart, Piece, Value, Zone

_LEADS = Pattern(
    r"(?:\b(?:at|around|say|(?:how|what) about|how's|how is|make (?:it|that)|until|till?|after|before|by|do"
    r"|at about|"
    r"maybe|instead of|chance of|thinking|(?:aim|down|go|on) for|go with|plan on|make|try|so|than|offer|our|"
    r"my|free|(?:move|moved|push|pushed|shift|bump|change|changed|reschedule|rescheduled|"
    r"switch)\b[^.?!]{0,30} (?:to|from)),? |@ ?|(?:time|when): ?)$"
)
_STRONG_LEADS = Pattern(r"(?:\b(?:at|around|until|till?|after|before) |@ ?)$")
_RANGE_LEADS = Pattern(r"\b(?:from|between|free|available) $")
_ENDS = Pattern(
    r"$|[\n?!;)。]|[.,:](?!\d)| ?[-(\n]| (?:$|(?:on|or|and|to|for|in|at|if|then|works?|would|is|isn't|"
    r"instead|please|pls|ok|okay|sharp|with|so|but|as|that|this|be|will|suits?|sounds|should|could|might|"
    r"does|doesn't|won't|till?|until|i|we|when|because|though|too|rather|via|over|there|here|not|fine|good|"
    r"it|now|after|before|onwards?|open|free|any|work|each|anyone)\b)"
)
_VERDICT = Pattern(
    r"\?| (?:works?|suit|ok|okay|is (?:fine|good|great|perfect|ok|better)|it is|would (?:work|be)|suits)\b"
)
_CLAUSE_START = Pattern(r"(?:^|[\n.,!?-] ?|\b(?:but|does|would|is|so) )$")
_JOINS = Pattern(r" ?(?:-|to|till?|until|and|or|/|,|, or|到|至|或是?|、) ?")
_RANGE = Pattern(r" ?(?:-|to|till?|until|and|到|至) ?")
_AFTER_DAY = Pattern(r",? ?(?:from |between |的)?")
_BEFORE_DAY = Pattern(r" (?:in the |on |at )?|, ")
_DOTTED = Pattern(r"(?:[1-9]|[01]\d)\.(?:00|15|30|45)")
_NO_TIME_LEADS = Pattern(
    r"\b(?:(?:look(?:ed|ing|s)?|priced|valued|sold|capped|rated|stands?|aged) at|the|that|"
    r"this) $(?<!make that )"
)
_NO_NOUN = Pattern(
    r" (?!(?:different|more|other|new|of|people|percent|per|million|billion|thousand|hundred|separate|x|k|"
    r"pp[mb]|mph|km|kg|[kmg]wh?|[mg]b|psi|feet|ft)\b)"
    r"(?![a-z]+s\b)[a-z]"
)
_NAME = Pattern(r"(?<=[a-z,] )[A-Z][a-z]+[ .](?:[A-Z][a-z]|[a-z]\d)")
_HAN_LEADS = ("約", "改到", "改成", "在")
_DAYS_JOIN = Pattern(r",? (?:or|and|to|through|&) | ?[、或-] ?")
_NEXT_IN_LIST = Pattern(r"(?:,|,? and|,? &) \d\d?(?![\d:]|\.\d| ?[ap]\.?m)")
_HAN_FOLLOWS = Pattern(r" ?[^\x00-\x7f。、到至或]")


def settle(pieces: list[Piece], passage: Passage) -> list[Piece]:
    """Confirms each bare clock that its neighbours support, and drops the rest."""
    pieces = list(pieces)
    # Support spreads along "2, 3 or 4 pm" in both directions.
    for index in [*range(len(pieces)), *reversed(range(len(pieces)))]:
        piece = pieces[index]
        if isinstance(piece.value, ClockTime) and piece.value.bare:
            number = _Number(pieces, index, passage)
            if day := number.as_day():
                pieces[index] = piece._replace(value=day)
            elif number.is_time():
                pieces[index] = piece._replace(value=piece.value.confirmed())
    return [piece for piece in pieces if not (isinstance(piece.value, ClockTime) and piece.value.bare)]


class _Number:
    """A mere number, and what stands to either side of it."""

    def __init__(self, pieces: list[Piece], index: int, passage: Passage) -> None:
        self.pieces, self.index, self.passage = pieces, index, passage
        self.end = pieces[index].end
        self.written = passage.text[pieces[index].start : self.end]
        self.lead = passage.before(pieces[index].start, 50)
        self.before, self.left = self._neighbour(index - 1, index - 1)
        self.after, self.right = self._neighbour(index + 1, index)

    def _neighbour(self, index: int, gap_after: int) -> tuple[Value | None, str]:
        if not 0 <= index < len(self.pieces):
            return None, ""
        start, end = self.pieces[gap_after].end, self.pieces[gap_after + 1].start
        return (self.pieces[index].value, self.passage.text[start:end]) if end - start <= 12 else (None, "")

    def as_day(self) -> Day | None:
        """The 21 of "January 20 or 21", "21 to 23 January" and "Wed 21 at 3"."""
        if not (self.written.isdigit() and 1 <= int(self.written) <= 31):
            return None
        number, before, after = int(self.written), self.before, self.after
        if isinstance(after, Day) and after.day and after.month and _DAYS_JOIN.fullmatch(self.right):
            dated = 0 < after.day - number < 15 and not _STRONG_LEADS.search(self.lead)
            return Day(month=after.month, day=number) if dated else None
        if not isinstance(before, Day):
            return None
        joined = _DAYS_JOIN.fullmatch(self.left) and self.left.strip() != "-"
        listed = self.left == ", " and _NEXT_IN_LIST.match(self.passage.text, self.end)
        if before.day and before.day < number and (joined or (listed and number == before.day + 1)):
            return Day(month=before.month, day=number)
        timed = isinstance(after, ClockTime) and self.right in (
            " at ",
            ", ",
            " ",
            " @ ",
            " from ",
            " between ",
        )
        return Day(day=number) if before.is_bare_weekday and self.left == " " and timed else None

    @property
    def after_day(self) -> bool:
        return isinstance(self.before, Day | DayPart) and bool(_AFTER_DAY.fullmatch(self.left))

    @property
    def before_day(self) -> bool:
        return isinstance(self.after, Day | DayPart | Zone) and bool(_BEFORE_DAY.fullmatch(self.right))

    @property
    def linked_back(self) -> bool:
        return (
            isinstance(self.before, ClockTime) and not self.before.bare and bool(_JOINS.fullmatch(self.left))
        )

    @property
    def linked_on(self) -> bool:
        return isinstance(self.after, ClockTime) and bool(_JOINS.fullmatch(self.right))

    @property
    def counts_nothing(self) -> bool:
        """No noun follows that it could be the number of."""
        text = self.passage.text
        if self.before_day or _ENDS.match(text, self.end):
            return True
        if self.linked_back and _HAN_FOLLOWS.match(text, self.end):
            return True
        return self.lead.endswith(" at ") and bool(_NO_NOUN.match(self.passage.cased, self.end))

    def is_time(self) -> bool:
        if not self.written.isascii():
            return self.after_day or self.linked_back or self.linked_on or self.lead.endswith(_HAN_LEADS)
        if _NO_TIME_LEADS.search(self.lead):
            return False
        if self.after_day and self.left == ", " and len(self.written) == 2 and self.written[0] == "0":
            return False  # The year of "September 7, 09".
        if self._day_has_its_own_clock() or self._opens_a_name():
            return False
        if self.linked_on and isinstance(self.after, ClockTime):
            following = _Number(self.pieces, self.index + 1, self.passage)
            if not self.after.bare:
                return self.right.strip() != "," or self.after_day or following.linked_on or self._is_led()
            if not following.counts_nothing:
                return False
            military = len(self.written) == 4 and self.written.isdigit()
            if _RANGE.fullmatch(self.right) and (
                following.before_day or military or _RANGE_LEADS.search(self.lead)
            ):
                return True
            if _VERDICT.match(self.passage.text, following.end) and _CLAUSE_START.search(self.lead):
                return True
        elif not self.counts_nothing:
            return False
        return self.linked_back or self._is_led()

    def _day_has_its_own_clock(self) -> bool:
        """The 10 of "can I grab you for 10 tomorrow at 3"."""
        beyond, gap = self._neighbour(self.index + 2, self.index + 1)
        tight = self.before_day and self.right in (" ", " on ") and not _STRONG_LEADS.search(self.lead)
        return tight and isinstance(beyond, ClockTime) and gap == " at "

    def _opens_a_name(self) -> bool:
        """The number of "on the 24th at One Market Street"."""
        return bool(_NAME.match(self.passage.cased, self.end - len(self.written))) and not self.before_day

    def _is_led(self) -> bool:
        if _STRONG_LEADS.search(self.lead):
            return True
        if self.written == "one":
            return isinstance(self.after, DayPart) and self.right == " in the "
        if self.after_day or (len(self.written) == 3 and self.written.isdigit()):
            return self.after_day
        if _LEADS.search(self.lead) or (self.before_day and self.right in (" ", " in the ")):
            return True
        text = self.passage.text
        if self.right == ", " and self.before_day:
            return text.startswith(", tonight", self.end)
        marked = self.before_day or _VERDICT.match(text, self.end) or _DOTTED.fullmatch(self.written)
        listed = isinstance(self.before, ClockTime) and _JOINS.fullmatch(self.left)
        return bool(marked and (listed or _CLAUSE_START.search(self.lead)))
