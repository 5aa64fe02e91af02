"""What the agent's flows look for in German mail."""

from mailagent.language.topics.flow_cues import FlowCues
from mailagent.language.word_boundaries import whole_words

_WEEKDAY = "(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"

WORDS = FlowCues(
    still_on=whole_words(
        r"bleibt es (?:\w+ )?(?:bei|beim|dabei)|(?:steht|passt|gilt|klappt)(?: \S+){0,6} (?:noch|weiterhin)"
        r"(?! ?(?:nicht|aus|ein))|wie (?:geplant|vereinbart) statt|(?:kurz|bitte|noch) bestätigen"
        "|bitte bestätige"
    ),
    please=whole_words("bitte"),
    had_a_time=whole_words(
        r"(?:an)?statt|stattdessen|unser(?:e[mnrs]?)?|nicht mehr|doch nicht|ursprünglich\w*|geplant\w*"
        r"|vereinbarte\w*"
    ),
    repeats=whole_words(
        rf"jede[nr]? (?:zweiten? )?(?:{_WEEKDAY}|tag|woche|monat)|{_WEEKDAY}s|wöchentlich|ab (?:jetzt|sofort)"
        r"|(?:zu)?künftig|dauerhaft|(?:termin)?serie|serientermin|alle (?:weiteren|künftigen|folgenden)"
    ),
    another_meeting=whole_words(
        r"zusätzlich|(?:wir|ich) au(?:ß|ss)erdem|au(?:ß|ss)erdem (?:würde|möchte|sollte|könnte)n?"
        r"|(?:zweite|weitere|separate|zusätzliche)[nrs]? (?:termin|treffen|gespräch|besprechung|meeting)"
    ),
    before_called_name=whole_words("hallo|liebe|lieber|moin|und") + r"\s+",
    after_called_name="kannst|könntest|können|könnten|bitte",
    with_person=r"\bmit ",
)
