"""Cuts a passage into pieces. Of the rules that can start at a token, the longest match wins."""

from typing import NamedTuple

from mailagent.language.pattern import Pattern, captured
from mailagent.language.topics.times.rules import DIGITS, Build
from mailagent.language.topics.times.values import ClockTime, Value, Zone
from mailagent.times.passage import Passage
from mailagent.times.windows_zones import display_name_at, zone_named

_TOKEN = Pattern(r"([a-z]+)(?:\d[\d.]*)?|(\d)[\d,.]*(?<![,.])|[^ -~\n]|[@$#+(-]")
_ABBREVIATION = Pattern(r",? \(?([A-Z]{2,3}T)\b")
_CLOSED = Pattern(r"\)\s?")
_NOUN = Pattern(r" ([A-Z][A-Za-z]{2,}|[a-z]{6,})")


class Piece(NamedTuple):
    start: int
    end: int
    value: Value


def scan(passage: Passage) -> list[Piece]:
    text, next_token = passage.text, _TOKEN.regex.search
    index = passage.vocab.ascii_rules if text.isascii() else passage.vocab.rules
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


def _longest(rules: list[tuple[Pattern, Build]], text: str, at: int) -> tuple[int, list[Value]] | None:
    best: tuple[int, list[Value]] | None = None
    for pattern, build in rules:
        match = pattern.regex.match(text, at)
        if match and (best is None or match.end() > best[0]) and (values := build(match)) is not None:
            best = match.end(), values
    return best


def _starts_a_rule(passage: Passage, word: str, at: int) -> bool:
    return _longest(passage.vocab.rules.get(word.lower(), []), passage.text, at) is not None


def _display_name(passage: Passage, prefix: Piece, zone: Zone) -> Piece | None:
    """In "(GMT-06:00) Central Time" the offset is only the winter's."""
    vocab = passage.vocab
    if not (zone.name[0] in "+-" or zone.name in ("GMT", "UTC")):
        return None
    closed = _CLOSED.match(passage.cased, prefix.end)
    found = closed and display_name_at(passage.cased, closed.end(), int(zone.name.strip("GMTUC") or 0))
    if not found:
        return None
    # Elsewhere than in Outlook's own line, the Regina of "(UTC+8) Regina will host" is no zone.
    named = vocab.zone_word.search(passage.text[prefix.end : found[1]]) or vocab.outlook_next.match(
        passage.cased, found[1]
    )
    outlook = vocab.outlook_label.search(passage.before(prefix.start, 200)) or vocab.outlook_range.search(
        passage.before(prefix.start, 26).rstrip(" (\n.")
    )
    return Piece(prefix.start, found[1], Zone(found[0])) if named or outlook else None


def _is_part_of_a_name(passage: Passage, zone: Piece) -> bool:
    """ "Central Park", "Mt. Hood", and the state of "Hartford, CT"."""
    vocab = passage.vocab
    if vocab.named_like_a_zone.search(passage.cased[max(0, zone.start - 20) : zone.end]):
        return True
    if not vocab.zone_or_adjective.fullmatch(passage.text[zone.start : zone.end]):
        return False
    noun = _NOUN.match(passage.cased, zone.end)
    if not noun or _starts_a_rule(passage, noun[1], noun.start(1)):
        return False
    after_a_clock = vocab.ends_in_a_clock.search(passage.before(zone.start, 12))
    return not after_a_clock or bool(vocab.site.fullmatch(noun[1].lower()))


def _unlisted_zone(passage: Passage, at: int) -> Piece | None:
    """ "3 pm Lisbon time": a zone that no rule knows must not pass for the sender's own."""
    vocab = passage.vocab
    if (visit := vocab.in_place.match(passage.cased, at)) and (place := vocab.place_named(captured(visit))):
        return Piece(at + 1, visit.end(), Zone(place, implied=True))
    # Outlook ends its line with the zone's name, as in "2:00 PM-3:00 PM Amsterdam, Berlin, Bern".
    if vocab.outlook_range.search(passage.before(at, 24)) and vocab.outlook_label.search(
        passage.before(at, 200)
    ):
        found = display_name_at(passage.cased, at + 1, None)
        if found and vocab.outlook_next.match(passage.cased, found[1]):
            return Piece(at + 1, found[1], Zone(found[0]))
    by_name = vocab.zone_by_name.match(passage.cased, at)
    match = by_name or _ABBREVIATION.match(passage.cased, at)
    if not match:
        return None
    name, start = captured(match), match.start(match.lastindex or 0)
    first = name.split()[0].lower()
    shouted = passage.cased[max(0, at - 30) : match.end() + 30].isupper()
    if shouted or vocab.no_zone.fullmatch(first):
        return None
    known = zone_named(name) if by_name and " " in name else None
    if not known and _starts_a_rule(passage, first, start):
        return None
    return Piece(start, match.end(), Zone(known or (name if name.isupper() else name.title())))
