"""The zone of the place where people are to meet, which holds for a clock time that names none.

A zone on weak evidence is `implied`: the user is asked unless one of the two parties is in it anyway.
"""

from collections.abc import Iterator

from mailagent.language.pattern import Pattern, captured
from mailagent.language.topics.times.values import Zone
from mailagent.times.mention import REACH, Mention
from mailagent.times.passage import Passage
from mailagent.times.places import all_places
from mailagent.times.vocabulary import Vocabulary

_OPENING = 3000
_NEXT_FIELD = Pattern(r"\n\s*\n|\n ?[A-Za-z -]{2,20}:")
_SENTENCE_END = Pattern(r"[?!\n]|(?:(?<=[a-z]{4})|(?<=[A-Z]{2})|(?<=[\d)])|(?<=[ap]m))\.(?= |$)")


def venue_zone(subject: Passage, body: Passage, mentions: list[Mention]) -> Zone | None:
    """`said` is the body's phrases that are on the table. None where several zones are named."""
    vocab = subject.vocab
    if label := vocab.place_label.search(body.text):
        field = _NEXT_FIELD.regex.split(body.cased[label.end() : label.end() + REACH])[0]
        zones = set(_states(field, vocab) or (zone for zone, _ in _cities(field, vocab)))
        if len(zones) == 1 and not vocab.remote.search(field.lower()):
            # One name alone after the label is as often a meeting room's.
            return Zone(zones.pop(), implied=vocab.place_named(field.strip(" .\n")) is not None)
    timed = [one for one in mentions if one.phrase.clock]
    if not timed or vocab.remote.search(f"{subject.text} {timed[0].around(REACH, REACH)}"):
        return None
    dated = [one for one in mentions if one.phrase.clock or one.is_one_day]
    found = [*_in_sentences(subject, None), *_in_sentences(body, dated), *_address_under(timed[0])]
    if len({zone.name for zone in found}) != 1:
        return None
    return Zone(found[0].name, implied=all(zone.implied for zone in found))


def _in_sentences(passage: Passage, mentions: list[Mention] | None) -> Iterator[Zone]:
    """`said` is None for the subject, all of which is about the meeting."""
    vocab = passage.vocab
    start = 0
    for end in _SENTENCE_END.regex.finditer(passage.cased[:_OPENING] + "\n"):
        cased, text = passage.cased[start : end.start()], passage.text[start : end.start()]
        timed = any(start <= one.phrase.start < end.start() for one in mentions or ())
        start = end.end()
        if not vocab.city.search(cased) or vocab.remote.search(text):
            continue
        if not (vocab.meets.search(text) or vocab.premises.search(text)):
            continue
        if not (timed or mentions is None or vocab.this_meeting.search(text)):
            continue
        states = _states(cased, vocab)
        if states and (timed or vocab.meets.search(text) or vocab.location.search(text)):
            yield from map(Zone, states)
        for zone, before in () if states else _cities(cased, vocab):
            if vocab.elsewhere.search(before[-50:]):
                continue
            at_premises = vocab.premises.search(before[-40:])
            if before.endswith(" ") and " " in before[:-1] and vocab.in_city.fullmatch(before.split()[-1]):
                if vocab.held.search(before[-60:]) or (timed and at_premises):
                    yield Zone(zone)
                elif vocab.meets.search(before[-40:]) or (timed and vocab.meets.search(before)):
                    yield Zone(zone, implied=True)
            elif at_premises and before.endswith(", "):  # "Thanks, Sofia" names no city.
                yield Zone(zone, implied=not timed)


def _address_under(first: Mention) -> Iterator[Zone]:
    """The postal address on the lines under a notice's time. If it is the sender's own, so is the zone."""
    below = first.passage.cased[first.phrase.end : first.phrase.end + REACH]
    match = first.vocab.postal.search(below) if first.stands_alone else None
    if match and (
        zone := all_places().states.get(captured(match)) or first.vocab.place_named(captured(match))
    ):
        yield Zone(zone)


def _states(cased: str, vocab: Vocabulary) -> list[str]:
    """A state's code outranks the city, as in "Paris, TX"."""
    codes = map(captured, vocab.state.regex.finditer(cased))
    return list(filter(None, map(all_places().states.get, codes)))


def _cities(cased: str, vocab: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each one's zone, and the words before it."""
    for match in vocab.city.regex.finditer(cased):
        name, before = match[1], cased[max(0, match.start(1) - REACH) : match.start(1)].lower()
        if (
            vocab.no_place.fullmatch(name.lower())
            or vocab.in_a_room.search(before)
            or vocab.a_room.match(cased, match.end())
        ):
            continue
        if zone := vocab.place_named(name):
            yield zone, before
