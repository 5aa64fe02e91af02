"""The names of time zones in German."""

from mailagent.language.de.places import WORDS as PLACES
from mailagent.language.pattern import any_of
from mailagent.language.topics.times.rules import Match, TokenRules
from mailagent.language.topics.times.values import Value, Zone

RULES = TokenRules()
_PLACE = rf"({any_of(PLACES.names)})"
_FIRSTS = {name.replace("-", " ").split()[0] for name in PLACES.names}

RULES.fixed(["deiner", "ihrer", "eurer"], r"[a-z]+ (?:orts)?zeit\b", Zone("yours"))
RULES.fixed(["meiner", "unserer", "hiesiger"], r"[a-z]+ (?:orts)?zeit\b", Zone("mine"))
RULES.fixed(["bei"], r"(?<=uhr )bei (?:dir|euch|ihnen)(?=\))", Zone("yours"))


@RULES.on([*map(str.lower, PLACES.abbreviations), "cet", "cest"], r"[a-z]+")
def _abbreviation(match: Match) -> list[Value]:
    return [Zone(match[0].upper())]


@RULES.on([*_FIRSTS, *(f"{name}zeit" for name in _FIRSTS)], rf"{_PLACE}[ -]?(?:orts|sommer|winter)?zeit\b")
@RULES.on(["ortszeit"], rf"ortszeit \(?(?:in )?{_PLACE}\b")
def _place(match: Match) -> list[Value] | None:
    # In "habe in London Zeit" the writer has time.
    return None if match.string.endswith("in ", 0, match.start()) else [Zone(PLACES.names[match[1]])]
