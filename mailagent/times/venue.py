"""The zone of the place where people are to meet, which holds for a clock time that names none.

A zone on weak evidence is `implied`: the user is asked unless one of the two parties is in it anyway.
"""

from collections.abc import Iterator

from mailagent.times.mention import REACH, Mention
from mailagent.times.passage import Passage
from mailagent.times.pattern import Pattern, either
from mailagent.times.pieces import Zone
from mailagent.times.words.places import STATES, place_named

_OPENING = 3000
_LABEL = Pattern(r"(?m)(?:^ ?|(?<=[.)] ))(?:where|place) ?:\s*|\b(?:location|venue) ?:\s*")
_NEXT_FIELD = Pattern(r"\n\s*\n|\n ?[A-Za-z -]{2,20}:")
_SENTENCE_END = Pattern(r"[?!\n]|(?:(?<=[a-z]{4})|(?<=[A-Z]{2})|(?<=[\d)])|(?<=[ap]m))\.(?= |$)")
_STATE = Pattern(
    r"(?:(?:\bin|,)\s|^|\n ?)[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}"
    r"(?:,? ([A-Z]{2})(?= \d{5}\b| on\b)|,\s(?!MD|OK|PA|MA|MS)([A-Z]{2})\b(?![ -]?\d| [A-Z]))|"
    r"[a-z], ([A-Z]{2}) \d{5}\b"
)
_NAME = r"([A-Z][A-Za-zà-ÿ]+(?: [A-Z][A-Za-zà-ÿ]+){0,2})"
_CITY = Pattern(rf"(?:(?<![a-z])in |, |^ ?|\n ?){_NAME}(?![\w'])")
_POSTAL = Pattern(r"[a-z], (?:([A-Z]{2})(?= \d{5}\b| ?\n)|([A-Z][a-z]+(?: [A-Z][a-z]+)?) \d{5}\b)")
_IN_A_ROOM = either(r"(?:room|rm|suite)[ ,:-]*$")
_A_ROOM = Pattern(r" (?:conference |meeting )?(?:room|suite|team|office)\b")
_PREMISES = either(
    r"offices?|headquarters|hq|hotel|restaurant|campus|club|cent(?:er|re)|street|avenue|road|room"
)
_MEETS = either(
    r"held|takes? place|in person|on[- ]?site|meet(?:ing)?|lunch|dinner|reception|review|workshop"
)
_HELD = either(r"(?:held|takes? place|(?:meet(?:ing)?|lunch|dinner|reception|review|workshop)(?= in $))")
_THIS_MEETING = either(
    r"(?:the|this) (?:[a-z-]+ ){0,2}(?:meeting|dinner|lunch|reception|review|location|venue)|it will|"
    r"we(?:'ll| will)? meet|let's meet"
)
_REMOTE = either(r"call|zoom|teams|video|phone|online|virtual\w*|webinar|remote(?:ly)?")
_ANOTHER_MATTER = either(
    r"(?:i'm|i am|be|is|are|based|team|those|colleagues|people) in|was|were|had|last|about|regarding|"
    r"discuss\w*|prepare|plan for|to (?:review|go over|talk)|before|after"
)
_NO_PLACES = ("eastern", "central", "mountain", "pacific", "french", "german", "korean", "indian", "british")


def venue_zone(subject: Passage, body: Passage, mentions: list[Mention]) -> Zone | None:
    """`said` is the body's phrases that are on the table. None where several zones are named."""
    if label := _LABEL.search(body.text):
        field = _NEXT_FIELD.regex.split(body.cased[label.end() : label.end() + REACH])[0]
        zones = set(_states(field) or (zone for zone, _ in _cities(field)))
        if len(zones) == 1 and not _REMOTE.search(field.lower()):
            # One name alone after the label is as often a meeting room's.
            return Zone(zones.pop(), implied=place_named(field.strip(" .\n")) is not None)
    timed = [one for one in mentions if one.phrase.clock]
    if not timed or _REMOTE.search(f"{subject.text} {timed[0].around(REACH, REACH)}"):
        return None
    dated = [one for one in mentions if one.phrase.clock or one.is_one_day]
    found = [*_in_sentences(subject, None), *_in_sentences(body, dated), *_address_under(timed[0])]
    if len({zone.name for zone in found}) != 1:
        return None
    return Zone(found[0].name, implied=all(zone.implied for zone in found))


def _in_sentences(passage: Passage, mentions: list[Mention] | None) -> Iterator[Zone]:
    """`said` is None for the subject, all of which is about the meeting."""
    start = 0
    for end in _SENTENCE_END.regex.finditer(passage.cased[:_OPENING] + "\n"):
        cased, text = passage.cased[start : end.start()], passage.text[start : end.start()]
        timed = any(start <= one.phrase.start < end.start() for one in mentions or ())
        start = end.end()
        if not (" in " in text or ", " in text) or _REMOTE.search(text):
            continue
        if not (_MEETS.search(text) or _PREMISES.search(text)):
            continue
        if not (timed or mentions is None or _THIS_MEETING.search(text)):
            continue
        states = _states(cased)
        if states and (timed or _MEETS.search(text) or "location" in text):
            yield from map(Zone, states)
        for zone, before in () if states else _cities(cased):
            if _ANOTHER_MATTER.search(before[-50:]):
                continue
            at_premises = _PREMISES.search(before[-40:])
            if before.endswith(" in "):
                if _HELD.search(before[-60:]) or (timed and at_premises):
                    yield Zone(zone)
                elif _MEETS.search(before[-40:]) or (timed and _MEETS.search(before)):
                    yield Zone(zone, implied=True)
            elif at_premises and before.endswith(", "):  # "Thanks, Sofia" names no city.
                yield Zone(zone, implied=not timed)


def _address_under(first: Mention) -> Iterator[Zone]:
    """The postal address on the lines under a notice's time. If it is the sender's own, so is the zone."""
    below = first.passage.cased[first.phrase.end : first.phrase.end + REACH]
    match = _POSTAL.search(below) if first.stands_alone else None
    if match and (zone := STATES.get(match[1]) or place_named(match[2] or "")):
        yield Zone(zone)


def _states(cased: str) -> list[str]:
    """A state's code outranks the city, as in "Paris, TX"."""
    codes = (match[match.lastindex or 0] for match in _STATE.regex.finditer(cased))
    return [STATES[code] for code in codes if code in STATES]


def _cities(cased: str) -> Iterator[tuple[str, str]]:
    """Each one's zone, and the words before it."""
    for match in _CITY.regex.finditer(cased):
        name, before = match[1], cased[max(0, match.start(1) - REACH) : match.start(1)].lower()
        if name.lower() in _NO_PLACES or _IN_A_ROOM.search(before) or _A_ROOM.match(cased, match.end()):
            continue
        if zone := place_named(name):
            yield zone, before
