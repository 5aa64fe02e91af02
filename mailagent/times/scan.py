"""Cuts a passage into pieces. Of the rules that can start at a token, the longest match wins."""

from collections import defaultdict
from functools import cache

from mailagent.times.passage import Passage
from mailagent.times.pattern import Pattern
from mailagent.times.pieces import ClockTime, Piece, Value, Zone
from mailagent.times.words import chinese, digits, english_clocks, english_days, zones
from mailagent.times.words.places import place_named
from mailagent.times.words.rule import DIGITS, TokenRule
from mailagent.times.words.windows_zones import display_name_at, zone_named

_TOKEN = Pattern(r"([a-z]+)(?:\d[\d.]*)?|(\d)[\d,.]*(?<![,.])|[^ -~\n]|[@$#+(-]")
_IN_PLACE = Pattern(
    r" in (?:the )?(?!French|German|Korean|Central|Mountain)([A-Z][A-Za-z]+(?: [A-Z][a-z]+)?)"
)
_OTHER_ZONE = Pattern(
    r",? \(?(?:((?:[A-Z]\. )?[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}?|(?<!, )[a-z]{4,}) "
    r"[Tt]ime\b(?! (?:slot|frame)|:)|"
    r"([A-Z]{2,3}T)\b)"
)
_CLOSED = Pattern(r"\)\s?")
_OUTLOOK_RANGE = Pattern(r"\d:\d\d(?: [ap]m)?(?: ?- ?| to )\d\d?:\d\d(?: [ap]m)?$")
_NAME_ENDS = Pattern(r"\.?(?: ?\n| ?$| Where:)")
_TOWN = Pattern(r"[A-Z][a-z]+(?<!day)(?<!Noon), $")
_NOUN = Pattern(r" ([A-Z][A-Za-z]{2,}|[a-z]{6,})")
_AFTER_A_CLOCK = Pattern(r"(?:\d|\d ?[ap]\.?m\.?|noon)[ ,(]*$")
_SITE = Pattern(r"park|station|desk|office|building|conference|room|avenue|street|region|view|campus|library")
_NO_ZONES = (
    "local any what this that same next last some good start starting finish arrival meeting call lunch "
    "dinner each every which your their sharp works not but out meet just must want"
)


@cache
def _rules_by_first_token() -> dict[str, list[TokenRule]]:
    index = defaultdict(list)
    for module in (chinese, digits, english_days, english_clocks, zones):
        for rule in module.RULES:
            for first in rule.firsts:
                index[first].append(rule)
    return dict(index)


def scan(passage: Passage) -> list[Piece]:
    text, index, next_token = passage.text, _rules_by_first_token(), _TOKEN.regex.search
    pieces: list[Piece] = []
    at = 0
    while token := next_token(text, at):
        at = token.end()
        rules = index.get(DIGITS if token[2] else token[1] or token[0])
        if not (rules and (found := _longest(rules, text, token.start()))):
            continue
        at, values = found
        pieces += [Piece(token.start(), at, value) for value in values]
        last = values[-1] if values else None
        if isinstance(last, ClockTime) and (zone := _unlisted_zone(passage, at)):
            pieces.append(zone)
            at = zone.end
        elif isinstance(last, Zone) and (zone := _display_name(passage, pieces[-1], last)):
            pieces[-1] = zone
            at = zone.end
        elif isinstance(last, Zone) and _is_part_of_a_name(passage, pieces[-1]):
            pieces.pop()
    return pieces


def _longest(rules: list[TokenRule], text: str, at: int) -> tuple[int, list[Value]] | None:
    best: tuple[int, list[Value]] | None = None
    for rule in rules:
        match = rule.pattern.regex.match(text, at)
        if match and (best is None or match.end() > best[0]) and (values := rule.build(match)) is not None:
            best = match.end(), values
    return best


def _starts_a_rule(passage: Passage, word: str, at: int) -> bool:
    return _longest(_rules_by_first_token().get(word.lower(), []), passage.text, at) is not None


def _display_name(passage: Passage, prefix: Piece, zone: Zone) -> Piece | None:
    """In "(GMT-06:00) Central Time" the offset is only the winter's."""
    if not (zone.name[0] in "+-" or zone.name in ("GMT", "UTC")):
        return None
    closed = _CLOSED.match(passage.cased, prefix.end)
    found = closed and display_name_at(passage.cased, closed.end(), int(zone.name.strip("GMTUC") or 0))
    if not found:
        return None
    # Elsewhere than in Outlook's own line, the Regina of "(UTC+8) Regina will host" is no zone.
    named = " time" in passage.text[prefix.end : found[1]] or _NAME_ENDS.match(passage.cased, found[1])
    outlook = "when:" in passage.before(prefix.start, 200) or _OUTLOOK_RANGE.search(
        passage.before(prefix.start, 26).rstrip(" (\n.")
    )
    return Piece(prefix.start, found[1], Zone(found[0])) if named or outlook else None


def _is_part_of_a_name(passage: Passage, zone: Piece) -> bool:
    """ "Central Park", "Mt. Hood", and the state of "Hartford, CT"."""
    word = passage.cased[zone.start : zone.end]
    if word in ("Mt", "Ct") or (word in ("CT", "MT") and _TOWN.search(passage.cased[: zone.start][-20:])):
        return True
    if word.lower() not in ("eastern", "central", "mountain", "pacific"):
        return False
    noun = _NOUN.match(passage.cased, zone.end)
    if not noun or _starts_a_rule(passage, noun[1], noun.start(1)):
        return False
    after_a_clock = _AFTER_A_CLOCK.search(passage.before(zone.start, 12))
    return not after_a_clock or bool(_SITE.fullmatch(noun[1].lower()))


def _unlisted_zone(passage: Passage, at: int) -> Piece | None:
    """ "3 pm Lisbon time": a zone that no rule knows must not pass for the sender's own."""
    if (visit := _IN_PLACE.match(passage.cased, at)) and (place := place_named(visit[1])):
        return Piece(at + 1, visit.end(), Zone(place, implied=True))
    # Outlook ends its line with the zone's name, as in "2:00 PM-3:00 PM Amsterdam, Berlin, Bern".
    if _OUTLOOK_RANGE.search(passage.before(at, 24)) and "when:" in passage.before(at, 200):
        found = display_name_at(passage.cased, at + 1, None)
        if found and _NAME_ENDS.match(passage.cased, found[1]):
            return Piece(at + 1, found[1], Zone(found[0]))
    match = _OTHER_ZONE.match(passage.cased, at)
    if not match:
        return None
    name, start = match[1] or match[2], match.start(1 if match[1] else 2)
    first = name.split()[0].lower()
    shouted = passage.cased[max(0, at - 30) : match.end() + 30].isupper()
    if shouted or first in _NO_ZONES.split():
        return None
    known = zone_named(name) if match[1] and " " in name else None
    if not known and _starts_a_rule(passage, first, start):
        return None
    return Piece(start, match.end(), Zone(known or (name if name.isupper() else name.title())))
