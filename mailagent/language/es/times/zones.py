"""The names of time zones in Spanish."""

from mailagent.language.es.places import WORDS as PLACES
from mailagent.language.pattern import any_of
from mailagent.language.topics.times.rules import Match, TokenRules
from mailagent.language.topics.times.values import Value, Zone

RULES = TokenRules()
PLACE = any_of(PLACES.names)

RULES.fixed(["tu", "su", "vuestra"], r"[a-z]+ hora(?: local)?\b(?! de)", Zone("yours"))
RULES.fixed(["mi", "nuestra"], r"[a-z]+ hora(?: local)?\b(?! de)", Zone("mine"))
RULES.fixed(["hora"], r"hora (?:tuya|suya|vuestra|de ustedes|de all[ai])\b", Zone("yours"))
RULES.fixed(["hora"], r"hora (?:mia|nuestra|de aqui|de aca)\b", Zone("mine"))
RULES.fixed(["hora"], r"hora del este\b", Zone("America/New_York"))
RULES.fixed(["hora"], r"hora del pacifico\b", Zone("America/Los_Angeles"))


@RULES.on(["cet", "cest"], r"[a-z]+")
def _abbreviation(match: Match) -> list[Value]:
    return [Zone(match[0].upper())]


@RULES.on(["hora", "horario", "tiempo"], rf"[a-z]+ (?:local |estandar |de verano )?(?:del? |en )?({PLACE})\b")
@RULES.on(["de"], rf"(?:(?<=\d )|(?<=m\. )|(?<=[ap]m )|(?<=\dh ))de ({PLACE})\b")
@RULES.on({name.split()[0] for name in PLACES.names}, rf"(?<=\()({PLACE})(?=\))|(cdmx)")
def _place(match: Match) -> list[Value]:
    return [Zone(PLACES.names[match[match.lastindex or 0]])]
