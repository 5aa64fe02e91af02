"""The words that relate times to each other, to lengths and to places, in German."""

from mailagent.language.de.numerals import CARDINAL
from mailagent.language.de.spelling import regex, words
from mailagent.language.de.times.terms import ABSENT, CANCEL, MEETINGS, MOVE
from mailagent.language.topics.times.context import Context
from mailagent.language.topics.times.lengths import Lengths
from mailagent.language.topics.times.notices import Notices

_SOONER = r"früher|eher|nach vorne?|vor(?:ge|zu)?(?:ziehen|zogen|verleg[a-z]+)"
_LATER = r"später|nach hinten|(?:ver)?schieben|verschoben|vertag[a-z]+"
_EVENT = r"(?:de[mnr]|mein|dein|unser|ihr|eur)[a-z]* (?!mittag|essen|arbeit|büro|haus|eingang)"

CONTEXT = Context(
    contingency=regex(
        r"(?<!auch )\b(?:bei (?:regen|schlechtem wetter|schnee|streik)|(?:falls|wenn) es (?:regnet|schneit)|"
        r"sollte es (?:regnen|schneien)|im falle (?:von|eines|einer))\b"
    ),
    has_gap=regex(r"\b(?:ich habe|habe ich)(?: nur)? eine (?:lücke|pause)(?: zwischen| von)? $"),
    gap_goes_on=regex(r",? (?:oder|und)(?: zwischen| von)? "),
    gap_ends=regex(r" und "),
    habitual=regex(r"\b(?:vormittags|morgens|meistens|normalerweise)\b"),
    # "Ginge auch 11 Uhr?" asks for another time, so an "auch" that ends the lead does not count.
    alternative=words(
        r"oder|sonst|ansonsten|alternativ[a-z]*|andernfalls|auch(?!(?: am| um)?  )|"
        r"ebenfalls|notfalls|zur not|bzw|(?:falls|wenn) nicht"
    ),
    retracts=words(r"sorry|quatsch|moment|ach nee|korrektur|vertippt|meinte|entschuldigung|doch|lieber"),
    corrects=regex(
        r"^\W*(?:sorry|ups|quatsch|äh|nein|korrektur|pardon|ich meine)[ ,:!-]*(?:natürlich )?(?:am |um )?$"
    ),
    leads_to=words(r"deshalb|daher|deswegen|darum|also"),
    contrast=words(r"aber|jedoch|allerdings"),
    wishes=words(r"gerne?|möchte|lieber|liebsten|vielleicht|frei|entweder"),
    apology=words(r"entschuldig[a-z]+|sorry|danke"),
    still_is=words(r"ist|steht|aktuell|derzeit|momentan|geplant"),
    has_moved=words(r"verschoben|verlegt|geändert|aktualisiert[a-z]*|neue[r]?|[a-z]*änderung"),
    meeting_in=regex(rf"\b(?:{MEETINGS})(?: in| für| am| von| vom)? $"),
    gives_up=words(rf"{CANCEL}|{MOVE}|fällt|nicht"),
    event=words(r"release|launch|rechnung|frist|bestellung|bericht|lieferung|messe|veranstaltung"),
    prepares=words(r"vorher|davor|vorab|vorbereit[a-z]+"),
    arrives=words(r"landen?|ankunft|zurück|wieder da|komme"),
    visits=words(r"bin|sind|komme|kommen|wäre?|zurück|wieder"),
    away=words(ABSENT),
    ours=words(r"ich|wir|uns|mir|du|dir|sie|ihnen"),
    away_until=regex(r"(?:\b(ich|wir)\b(?: [a-z]+){0,6} )?\bbis(?: zum| einschließlich)? $"),
    until=regex(r"\bbis(?: zum| einschließlich)? $"),
    through_day=regex(r"\bbis(?: zum| einschließlich)? $"),
    points_back=regex(r"\b(?:an dem|dem|jenem) $"),
    moves_sooner=words(r"schon|bereits|früher"),
    moves_later=words(r"erst|später"),
    event_after=regex(rf" (?:nach|vor) {_EVENT}| (?:davor|zuvor|nachdem|sobald)\b"),
    may_set_week=regex(r"^(?!.*\b(?:vorher|davor|vorbereit))"),
    takes_effect=regex(r"^\W*ab(?: de[mr])? $"),
    hosts=words(
        r"wer kommt|[a-z]*feiern?|[a-z]*party|[a-z]*fest(?<!\bfest)|apero|umtrunk|empfang|grillen|"
        r"an(?:zu)?sto(?:ß|ss)en|laden?|eingeladen|findet|stattfinden"
    ),
    some=regex(r"\b(?:einem|einen|ein|irgendeinem) $"),
    returns=regex(r"\b(?:ab|erst(?: wieder)?(?: am| ab)?|zurück am)(?: dem)? $"),
    returns_after=regex(r"(?: [a-z]+){0,4} (?:zurück|wieder (?:da|im büro))"),
    names_a_day=words(
        r"[a-z]*(?<!mit)(?<!guten )tag(?:en?|s)?|[a-z]*woche?n?|monat[a-z]*|ferien|urlaub|sobald"
    ),
    unknown_day=regex(
        r"\b(?:[a-z]{2,}(?<!mit)(?<!\ball)(?<!\bver)tag|[a-z]+woch|(?:[a-z]+ten|jeden) tag|tag (?:vor|"
        r"nach|der|des)|vorabend|"
        r"(?:mon|die?n|mit+w|don|fre?it|sam|sonn)[a-z]{2,7}(?=,? (?:um |gegen )?\0)|"
        r"am (?!besten|liebsten|[a-z]*(?:hof|gang|platz|fang|tor|fon|stand|ort)\b)[a-z]+(?= (?:um|gegen) \0)|"
        r"mo|di|mi|do|sa|(?<!guten )morg[a-z]?n|moin(?= um)|\d\d?\.\d\d?\.)(?![a-z])"
    ),
    unclear_before=regex(
        r"\b(?:kurz (?:vor|nach)|(?:minuten|stunden?|tage?|wochen?) (?:vor|nach)(?: dem)?|halb|viertel|"
        r"(?:erste|zweite|dritte|vierte|letzte|vorherige|vorige|andere|[a-z]+nächste|[a-z]+folgende)[nmr]?) $"
    ),
    unclear_after=regex(
        r",? \(?(?:(?:in|der|des) (?:[a-z0-9.]+ ){1,2}(?:[a-z]*wochen?|monate?[ns]?|tagen|"
        r"jahr(?:es)?)|ortszeit|"
        r"[a-z]+(?:ischer|ische) zeit|darauf|drauf|nächste[ns] jahr(?:es)?)\b"
    ),
    evening=words(
        r"[a-z]*abendessen|abendbrot|[a-z]*bier(?:chen)?|wein|kino|kneipe|bar|party|feier|konzert|theater|"
        r"grillen|"
        r"stammtisch|feierabend[a-z]*|elternabend|babysitter|dinner|essen gehen|pizza|drinks?|cocktails?|"
        r"italiener|griechen|biergarten|glühwein|weihnachtsfeier|oper|spieleabend|chorprobe|"
        r"tisch (?:[a-z0-9]+ ){0,4}reserviert"
    ),
    morning=words(
        r"frühstück[a-z]*|vor (?:der (?:arbeit|schule)|dem unterricht|schichtbeginn)|frühschicht|baustelle|"
        r"monteur|handwerker|nüchtern|blutabnahme|brötchen"
    ),
    availability=words(r"frei|verfügbar|zeit|flexibel|erreichbar|zeitfenster"),
    own_availability=words(
        r"(?:ich|wir) (?:[a-z]+ |\0+ |,){0,6} ?(?:frei|verfügbar|zeit|flexibel|erreichbar)"
    ),
    any_time=words(r"jederzeit|irgendwann|wann immer|egal wann|durchgehend|beliebig"),
    suits=words(r"passt|passen|ginge|geht|könnte|möglich"),
)

LENGTHS = Lengths(
    spent_after=regex(
        r"(?: zeit)?,? (?:um )?(?:[a-z]+ ){0,3}(?:zu (?:be)?antworten|auszufüllen|zu lesen|abzustimmen)\b|"
        r"(?: zeit)? für (?:die|eine) (?:antwort|umfrage)\b| (?:lang )?(?:gewartet|ausgefallen)\b"
    ),
    no_length_before=regex(
        r"\b(?:innerhalb(?: von)?|alle|jede|seit|vor|nach|letzten?|nächsten?|verspätung von) $"
    ),
    no_length_after=regex(
        r" (?:später|früher|eher|vorher|davor|danach|vor|zu spät|verspätung|fahrt|entfernt|pause|"
        r"puffer|zu fuß)\b"
    ),
    lasts=regex(r" für "),
    days=regex(r" tage?\b"),
    weeks=regex(r" wochen?\b"),
    count=regex(rf"(?<!in )\b(?:einen?|(\d\d?|{CARDINAL}))$"),
    shift_before=regex(r"\bversch(?:ieb|ob)[a-z]+\b[^.?!,]{0,50} um $"),
    shift_after=regex(rf" (?:{_SOONER}|{_LATER}|verlegen)\b"),
    retimes=regex(r"(?:^|[.?!\n])(?![^.?!\n]*\b(?:komme?t?|bin|zug|flug|landet?|fährt)\b)[^.?!\n]*$"),
    arrival=regex(r" (?:früher|später|eher) (?:da|hier|dort|kommen|erscheinen|gehen|los|vor ort)\b"),
    sooner=words(_SOONER),
    later=regex(r"später|hinten|sch(?:ie|o)b|vertag"),
)

NOTICES = Notices(
    language_shown=regex(r"^"),
    day_first=regex(r"^"),
    label=regex(r"\b(?:wann|(?:uhr)?zeit|datum|termin|beginn|(?:option|vorschlag) \w+) ?[:)-]"),
    time_field=regex(r"(?:^|\W)(?:wann|(?:uhr)?zeit|datum|termin|beginn) ?:\W*$"),
    memo_field=regex(r"(?m:^) ?(?:von|an|betreff) ?:"),
    letter=regex(r"(?m:^) ?sehr geehrte"),
    choice=words(r"optionen|auswahl|wählen?|[a-z]*vorschläge|welche[rn]?|aussuchen"),
    in_place=regex(r" in ([A-Z][a-z]+(?: York| Francisco| Angeles)?)"),
    zone_by_name=regex(r",? \(?(?:([A-Z][a-z]+(?: [A-Z][a-z]+)?)[ -][Tt]ime\b|(Eastern|Pacific|Central)\b)"),
    all_times=words(r"alle (?:uhr)?zeiten|jeweils|zeitangaben"),
    zone_label=regex(r"zeitzone: ?$"),
    outlook_label=regex(r"(?:wann|zeit):"),
    outlook_range=regex(r"\d:\d\d ?- ?\d\d?:\d\d$"),
    place_label=regex(r"(?m:^) ?(?:wo|ort|treffpunkt) ?:\s*"),
    in_city=regex(r"in"),
    in_a_room=regex(r"(?:raum|saal|zimmer)[ ,:-]*$"),
    premises=words(r"büro|zentrale|hotel|restaurant|niederlassung|standort|werk"),
    meets=words(r"treffen|findet|vor ort|persönlich|[a-z]*essen|workshop|besprechung"),
    held=words(r"findet"),
    this_meeting=words(r"das treffen|der termin|die besprechung|wir treffen uns"),
    remote=words(r"[a-z]*call|zoom|teams|video[a-z]*|telefon[a-z]*|telko|online|virtuell|remote|anruf[a-z]*"),
    elsewhere=words(r"bin|sitze|sitzt|kolleg[a-z]+|team|war|wegen|über"),
)
