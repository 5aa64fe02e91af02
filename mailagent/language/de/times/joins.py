"""The words that make a mere number a clock time, and join the parts of a time, in German."""

from mailagent.language.de.spelling import regex, words
from mailagent.language.topics.times.joins import Joins
from mailagent.language.topics.times.numbers import Numbers

_ROUGHLY = r"(?:ca\.?|circa|etwa|ungefähr|so|gegen|max\.?|maximal|spätestens|voraussichtlich)"
_COUNTED = (
    r"(?:tage?n?|wochen?|monate?n?|jahre?n?|personen|leute?n?|mal|grad|punkte?n?|stück|teilnehmer[a-z]*|"
    r"kolleg[a-z]+|seiten|plätze|dinge|fragen|themen|termine?n?|vorschläge|kinder|weitere|andere|neue|von|"
    r"der|"
    r"k?m|prozent)\b"
)

NUMBERS = Numbers(
    clock_lead=regex(
        r"\b(?:ab|bis|auf|statt|mit|sagen wir|lieber|besser|vielleicht|eher|(?:uhr)?zeit:|wann:) $"
    ),
    sure_clock_lead=regex(r"\b(?:um|gegen|punkt)(?: ca\.?| etwa)? $"),
    range_lead=regex(r"\b(?:von|zwischen) $"),
    no_clock_lead=regex(r"\b(?:wir|ihr|uns|euch|die|alle|geht es um|geht's um|sich um) $(?<!sagen wir )"),
    after_clock=regex(
        rf"$|[\n?!;)]|[.,:](?!\d)| ?[-(\n]| (?!{_COUNTED})(?:$|(?:[ai][mnb]|um|auf|bis|oder|und|bei|"
        rf"beim|zu[mr]?|"
        r"mit|für|vor|nach|statt|passt|geht|ginge|klappt|wäre?|ist|kann|könnte|hätte|habe?|bin|sind|würde|ok|"
        r"okay|gut|zeit|frei|da|dann|noch|schon|kurz|mal|nicht|leider|auch|gerne?|bitte|hier|dort|weg|los|"
        r"wieder|"
        r"eine?n?|den|das|die|zusammen|gemeinsam|miteinander|recht|[a-z]+(?:ieren|kommen|schieben|legen)|"
        r"treffen|"
        r"legen|schieben|ändern|verschoben|verlegt|"
        r"machen|sprechen|reden|sehen|anrufen|starten|anfangen|beginnen|sein|vorbei|aus|per|via|online)\b)"
    ),
    at=regex(r" (?:um|gegen) $"),
    no_noun=regex(rf" (?!(?i:{_COUNTED}))(?:[a-z]|Kaffee|Mittag|Zeit|Lust)"),
    clock_verdict=regex(r"\?| (?:passt|geht|ginge|klappt|wäre|ist (?:gut|ok|super|prima|perfekt))\b"),
    clause_start=regex(r"(?:^|[\n.,!?-] ?|\b(?:aber|also|dann|passt|geht|ginge|wäre) )$"),
    clock_join=regex(r",? ?(?:bis|und|oder|bzw\.|auf|(?:an)?statt)(?: um)? ?"),
    clock_range_join=regex(r" ?(?:bis|und|auf|statt) ?"),
    day_to_clock=regex(r",? (?:von|zwischen|ab) "),
    clock_to_day=regex(r" am "),
    clock_on_day=regex(r" am "),
    unit=regex(r" ?uhr"),
    fraction_of=regex(r" ?(?:stunden?|std|tag|jahr|der|des)\b"),
)

JOINS = Joins(
    glue=regex(
        rf"\b(?:{_ROUGHLY}|am|um|a[bn]|de[nmr]|i[nm]|vo[nm]|zwischen|bis|vor|nach|zu[mr]?|jeweils|pünktlich|"
        r"punkt|früh(?:en)?|spät(?:en)?|gleich|erst|schon|dann|vielleicht|also|besten|liebsten|beginn|"
        r"z\. ?b\.|zeit(?= von))(?![a-z])"
    ),
    day_glue=regex(r"\b(?:de[nmr]|am|i[nm]|also|vom)\b"),
    tight_glue=regex(r"um|gegen|von"),
    range_join=regex(rf" ?(?:bis|-)(?: um)?(?: {_ROUGHLY})? ?"),
    ends_at=regex(rf"(?:,| und)? (?:endet|ende:?|dauert bis|geht bis)(?: um)?(?: {_ROUGHLY})? |\nende:? ?"),
    between=regex(r"\bzwischen $"),
    between_join=regex(r" (?:und|u\.) "),
    after=regex(r"\b(?:ab|nach|frühestens(?: um)?|nicht vor)(?: ca\.?| etwa)? $(?<!kurz nach )"),
    before=regex(r"\b(?:bis|vor|spätestens(?: um)?)(?: ca\.?| etwa)? $(?<!kurz vor )"),
    open_after=regex(r" oder später"),
    onwards_before=regex(r"\bab $"),
    at_the_latest=regex(r" oder früher"),
    week_gap=regex(r"(?: (?!(?:oder|und|statt|anstatt|aufs?|nicht|keine?|bis|sondern|aber)\b)[a-z']+){1,7} "),
    coordinates=regex(
        r"[ ,)]{0,3}(?:oder|und|bzw\.?|sowie|noch|o\.)(?: (?:auch|aber|alternativ|vielleicht|sonst|am|"
        r"um|ab|de[nmr]|"
        r"vo[nm]|gegen|zwischen))*[ ,]{0,2}"
    ),
    nor=words(r"noch"),
    comma=regex(r"\)?, ?(?:am|um|de[nr]) "),
    through=regex(r" bis(?: zum| einschließlich)? "),
    restates=regex(
        r"\b(?:das (?:ist|wäre|sind)|(?:ist|wäre|sind) (?:das|es)|entspricht|d\. ?h\.)(?: [a-z]+){0,3} $"
    ),
    equals=regex(r"[ ,;(]*(?:also|das (?:ist|wäre|sind)|d\. ?h\.|sprich|entspricht|bzw\.)(?: um)?[ ,(]*"),
    abbreviation=regex(
        r"(?<=\b[a-z])|(?<=\b(?:ca|dr|nr|hr|fr|mo|di|mi|do|sa))|(?<=\b(?:bzw|ggf|usw|etc|mag|ing|tel|max|"
        r"std))|"
        r"(?<=\b(?:evtl|prof|inkl|bspw|bzgl|dipl))|(?<=\bim \d)"
    ),
    runs_on=regex(
        r" (?!(?:Ich|Wir|Sie|Du|Ihre?|E[rs]|D(?:er|ie|as|en|ann|a|ort|anke|ies)[a-z]?|Bitte|Passt|"
        r"Geht|Ginge|Wäre|"
        r"Wie|Was|Wenn|Falls|Leider|Kann|Könn|Hast|Haben|Hätt|Würde|Am|Um|Bei|Bis|I[nm]|Viele|Liebe|Mit|Ist|"
        r"Sonst|"
        r"Alternativ|Oder|Aber|Mein|Unser|Sag|Gib|Vielen|Beste|Gruß|Lass|Soll)(?:e[ns]?t?|st|t)?\b)[A-Z]"
    ),
    clause_end=words(
        r"aber|und|sondern|denn|weil|deshalb|daher|deswegen|darum|sonst|ansonsten|dafür|"
        r"oder(?= (?:ich|wir|passt|geht|ist|wäre|soll)\b)"
    ),
)
