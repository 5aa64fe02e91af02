"""Further requests in German mail about a meeting."""

from mailagent.language.topics.request_cues import RequestCues
from mailagent.language.word_boundaries import whole_words

_CAN_YOU = "k(?:ö|oe)nn(?:t?en sie|test du|t ihr)|kannst du|w(?:ü|ue)rde(?:n sie|st du)"
_WEEKDAY = "(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"

WORDS = RequestCues(
    next_request="(?<= )"
    + whole_words(rf"(?:und|au(?:ß|ss)erdem),? (?:{_CAN_YOU}|hast du|haben sie|bitte|wer|wo|was|wie)"),
    asks=whole_words(rf"bitte|{_CAN_YOU}|(?:brauche|benötige)n?|denk(?:en sie)? (?:an|daran)|vergiss nicht"),
    another_matter=whole_words(
        r"(?<!einladung )(?<!vorschläge )(?:zu)?(?:schick|send)(?:en?|st)"
        r"(?![^.?!]{0,40}(?:einladung|vorschl|termin))|schick(?= mir| uns)(?![^.?!]{0,40}einladung)"
        r"|mitbringen|bring(?:en|st)?|vorbereiten|unterschreiben|freigeben|wie ?viele?|wo|wer"
        r"|welche[mnr]? (?:raum|büro|adresse|eingang)"
    ),
    to_meet=whole_words("treffen|(?:be)?sprechen|reden|telefonieren|zusammensetzen|zeit|termin"),
    of_the_time=whole_words(
        rf"pass(?:t|en|end)|zeit|uhr(?:zeit)?|wann|\w*termin\w*|{_WEEKDAY}|(?:über)?morgen|heute|woche"
        r"|treffen|(?:be)?sprechen|telefonieren|klapp(?:t|en)|geht|ginge|möglich|verfügbar|frei|recht"
        r"|einverstanden|ordnung|bestätigen?|verschieben|verlegen|absagen|teilnehmen|kommen|kommst|dabei"
        r"|lieber|besser|stattdessen|einladung|wie (?:wäre|wär's|sieht)|was (?:meinst|hältst|halten|meinen)"
    ),
    courtesy=whole_words(
        r"wie geht(?:'s|s| es)|(?:bei|für) (?:\w+ )?(?:rück)?fragen|fragen ha(?:ben|st)|zögern sie"
        r"|bescheid|rückmeldung|entschuldig\w+|verständnis|beachten sie|irrtümlich"
    ),
)
