"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=(
        r"(?:hallo|hallöchen|moin(?: moin)?|servus|grüezi|grüß (?:gott|dich)|guten (?:morgen|tag|abend)"
        r"|sehr geehrte[rs]?|liebe[rs]?(?! gr(?:ü|u))(?= (?-i:[A-ZÄÖÜ{])))\b"
    ),
    weak_greeting=r"(?:liebe[rs]?|werte[rs]?)\b",
    group="zusammen|alle|allerseits|miteinander|team|leute|kolleg(?:en|innen)|damen|herren",
    not_a_name="und|oder|ihr|liebe[rs]?",
    closing=(
        "(?:(?:(?:vielen|besten|herzlichen) dank|danke) (?:und|&) )?(?:mit )?(?:den |ganz )?"
        "(?:(?:freundlich|best|viel|lieb|herzlich|sch(?:ö|oe)n|sonnig|kollegial)e[nmr]? ?){0,2}gr(?:ü|ue?)"
        "(?:ß|ss)(?:en?)?|mfg|vg|lg|glg|hochachtungsvoll|herzlich(?:st)?|alles (?:gute|liebe)"
        "|bis (?:bald|dann)|tsch(?:ü|ue)(?:ss?|ß)|danke(?: ?schön| sehr)?|(?:vielen|besten|herzlichen) dank"
        "(?: im voraus)?"
    ),
    free_closing=(
        r"(?:mit )?(?:(?:viel|lieb|best|herzlich|freundlich|schön|sonnig)en? )?gr(?:ü|ue?)(?:ß|ss)(?:en?)? "
        r"(?:(?:aus|nach) (?:de[mr] )?[\w-]{2,25}|und (?:frohe|ein schönes) \w{4,15})"
        r"|(?:vielen dank|danke|bis bald)[\w ]{0,20} und (?:ganz )?(?:viele|liebe|beste|freundliche) grü"
        r"(?:ß|ss)e|(?:freundlich|herzlich|es) grüßt"
    ),
    title="herrn?|frau|dr|prof|professor(?:in)?",
)
