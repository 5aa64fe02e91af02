"""The words that tell what a time is said for, in German. The verb and its "nicht" mostly follow the time."""

from mailagent.language.de.spelling import regex, words
from mailagent.language.de.times.terms import ABSENT, BEFORE_A_TIME, CANCEL, MEETINGS, MOVE, NOT
from mailagent.language.topics.times.roles import Roles

_TAKEN = (
    rf"{ABSENT}|(?<!nicht )schlecht|ungünstig|schwierig|unmöglich|belegt|besetzt|verplant|ausgebucht|"
    rf"vergeben|voll(?! gut| ok)|"
    r"dicht|blockiert|geblockt|raus|eng(?! ab)|knapp(?! \d)|zu (?:früh|spät|kurzfristig)|kollidiert|"
    r"überschneide[nt]|"
    r"[a-z]*überschneidung|[a-z]*konflikt|dazwischen[a-z]*|feiertag|scheidet|weder|ungern|doof|blöd"
)
_SUITS = (
    r"passt|passen|passend|geht|ginge|gehen|klappt|klappen|kann|könnte|können|könnten|wäre?|hätte|zeit|frei|"
    r"möglich|"
    r"recht|gut|super|prima|perfekt|ideal|bestens|besser|ok|okay|in ordnung|machbar|anbieten|vorschlagen|"
    r"verfügbar|einrichten|lieber|liebsten|lust"
)
_TRAVEL = (
    r"(?:ab|rück|hin)?flug|flieger|fliegen?|zug|landen?|landet|ankunft|abfahrt|abreise|[a-z]*arzt[a-z]*|"
    r"lieferung|geliefert|(?:öffnungs|sprech|geschäfts|büro)zeiten|geöffnet|einlass|kita|"
    r"(?:film|vorstellung) (?:beginnt|startet|fängt|läuft)"
)
_ELSEWHERE = (
    r"(?:schon|bereits|noch) (?:eine?n?|etwas|was|in|im|beim)(?! (?:[a-z]+ )?(?:slot|lücke|"
    r"zeitfenster|termin frei|"
    r"platz|frei))|andere[nrms]? (?:termin|meeting|besprechung|verpflichtung)[a-z]*"
)
_MODAL = r"(?:kann|könn|woll|soll|würd|hätt|wär|ging|magst|möcht|darf|dürf)[a-z]*"
_DELIVERS = (
    r"bescheid|rückmeldung|antwort[a-z]*|(?:zu|zurück)?(?:ge)?(?:schick|send)[a-z]*|ein(?:zu|ge)?reich[a-z]+|"
    r"ab(?:zu|ge)?geben|abgabe|(?:an|zurück)?(?:zu)?meld[a-z]+|bestätig[a-z]+|überweis[a-z]+|"
    r"(?:be)?zahl[a-z]+|"
    r"begleich[a-z]+|brauche?n?|bräuchte|benötig[a-z]+|fertig[a-z]*|erledig[a-z]+|unterschr[a-z]+|vorliegen|"
    r"(?:mit|mitzu)?teilen|zusagen?|eintragen|ausfüllen|liefern|zukommen|feedback|freigeben|freigabe|prüfen"
)

ROLES = Roles(
    meeting=words(
        rf"{MEETINGS}|treffe|telefonieren|(?:be)?sprechen|reden|sehen|zusammensetzen|vorbei ?kommen|anrufen|"
        r"stattfinden|findet|teilnehmen|austauschen|abstimmen|durchgehen|kennenlernen|beginnt?"
    ),
    moves=words(rf"{MOVE}|[a-z]*(?:verschiebung|verlegung|änderung)"),
    topic=words(r"wegen|bezüglich|bzgl|über(?= d)|zum thema|betreffend"),
    verb=words(r"ist|sind|war|wird|hat|habe|bin|kommt|fährt|endet"),
    verb_last=regex(r"^"),
    offered_before=words(
        r"wie (?:wäre?|sieht|sähe|schaut)|was h[a-z]+ (?:du|sie|ihr)|(?:passt|passen|geht|ginge|"
        r"klappt|wäre?)|"
        rf"{_MODAL} (?:wir|du|sie|ihr|ich|es)(?: nicht)?|(?:ich|wir) (?:kann|könn|hätt)[a-z]*|hast du|"
        rf"haben sie|habt ihr|"
        r"lass(?:t|en sie)? uns|schlage?n?|[a-z]*vorschl[a-z]+|biete[nt]?|alternativ[a-z]*|schaffst du|"
        r"(?:machen|nehmen|sagen|treffen|telefonieren|sprechen) wir"
    ),
    busy_before=regex(
        rf"\b(?:{NOT}|weder\b|(?:{ABSENT}|ausgebucht|belegt|schlecht|ungünstig)\b(?= (?:am|vom|bis|ab|"
        rf"ist|sind)\b|:| $))"
    ),
    old_before=words(
        rf"sagen?(?=(?: [a-z]+){{1,3}} (?:{MEETINGS}) )|absage|{CANCEL}|verschiebung|"
        rf"verschieben(?= wir (?:den|das|die|unser))"
    ),
    past_before=words(
        r"danke? (?:[a-z]+ ){0,2}für(?! (?:die|ihre|deine|den|ihren|deinen) (?:einladung|zusage|"
        r"bestätigung|[a-z]*vorschlag))|"
        r"war(?:en)?|seit|(?:mail|nachricht|schreiben|brief|rechnung|angebot|anfrage|protokoll|"
        r"bestellung) vom"
    ),
    aside_before=words(
        rf"{_TRAVEL}|normalerweise|(?:(?:ich|wir) (?:muss|müssen)|(?:muss|müssen) (?:ich|wir))(?! uns|"
        rf" dich| sie)|endet|pause|"
        r"(?:nach|vor) (?:de[mr]|meine[mr]|unsere[mr])(?! $)"
    ),
    stated_before=regex(
        r"\b(?:treffen|sehen|sprechen|telefonieren|bestätig[a-z]+|gerne?|lade|laden|einladen|einladung|komme|"
        r"erwarten?|freuen?|nehme|vielleicht|frei|zeit|möglich|bleibt|eingetragen|notiert|reserviert|würde|"
        r"möchte)\b|"
        r"^ ?(?:dann |also )?bis(?: dann| zum)?,? (?:am |um )?$"
    ),
    joint=regex(r" wir$|^lass"),
    busy_after=regex(
        rf"^(?! ?(?:wenn|falls|sofern)\b|.*\bnicht (?:erst |schon )?um $)(?=.*?\b(?:{NOT}|(?:{_TAKEN})\b))"
    ),
    old_after=regex(rf"\b(?:{CANCEL}|{MOVE}|weichen)\b|\bfällt\b.*\b(?:(?<!nicht )aus|flach|weg|wasser)\b"),
    offered_after=regex(rf"\b(?:{_SUITS})\b"),
    aside_after=regex(
        rf"^(?=.*?\b(?:{_TRAVEL}|{_ELSEWHERE}|muss ich|los ?müssen|abholen|zu ende)\b)(?!.*\b(?:frei|"
        rf"zeit|anbieten)\b)|"
        r"^ (?:habe?|bin|sitze) ich (?:eine?n?|in eine[mr]|beim)\b(?!.*\b(?:frei|zeit|lücke|slot|"
        r"zeitfenster)\b)"
    ),
    past_after=regex(
        r"^ war(?:en)?\b|^(?:(?!\bwie\b).)*\b(?:gesprochen|telefoniert|geschickt|gesendet|geschrieben|"
        r"verpasst)\b"
    ),
    to_new=regex(
        r"^(?![\s\S]*\b(?:freu[a-z]+|bezug|bezieh[a-z]+|bis|hinblick|warten?|fällt|"
        r"antwort)\b[^,\0]*\baufs? [a-z ]*$)"
        r"[\s\S]*\baufs?(?: (?:den|die|das|ca\.?|etwa|anfang|ende|mitte))*:? $|"
        r"\b(?:sondern|stattdessen(?: [a-z]+){0,3}|neu|nun|jetzt(?: doch)?|nunmehr|ich meint?e|"
        r"meinte natürlich|lieber (?:erst|schon)|"
        r"korrektur|(?:neue[rs]?|geänderte[rs]?) [a-z]+(?: ist| wäre| lautet)?|(?:ersatz|"
        r"ausweich)termin(?: ist| wäre)?)"
        rf"{BEFORE_A_TIME}(?<!bis )"
    ),
    instead=regex(r",? \(?(?:(?:an)?statt|anstelle)(?: [a-z]+){0,3} \0|(?: [a-z]+){0,3} stattdessen"),
    from_old=regex(
        r"(?:^(?![^\0]*\bfinde[nt]\b)[^\0]*|\0[^\0]*|, ?)\b(?:an)?statt" + BEFORE_A_TIME + r"|"
        r"\b(?:anstelle|ursprünglich(?:e[nrs]?)?(?: [a-z]+){0,4}|bisher(?:ige[nrs]? [a-z]+)?|"
        r"alt(?:er termin)?(?=:)|vorher(?=:)|"
        r"(?:geplant|vereinbart|vorgesehen) war|(?:wollten|sollten?|war|waren|"
        r"hatten)(?: [a-z]+){0,3} eigentlich(?: [a-z]+)?|"
        rf"eigentlich (?:wollten|sollten?|war|waren|hatten)(?: [a-z]+){{0,4}}|(?:besser|"
        rf"lieber) als){BEFORE_A_TIME}"
    ),
    negates=regex(
        rf"\b(?:(?<!wir )(?<!du )(?<!sie )(?<!warum )(?<!wenn )(?<!falls )nicht(?! vor| bis)|außer|"
        rf"bis auf|ausgenommen)"
        rf"{BEFORE_A_TIME}"
    ),
    due=regex(
        r"\b(?:bitte\b[^\0,]{0,60} bis|bis spätestens|spätestens(?: bis)?|[a-z]*frist(?: [a-z]+){0,4}|"
        r"deadline(?: [a-z]+){0,3}|"
        rf"(?:anmelde|einsende|redaktions)schluss(?: ist)?|abgabe(?:termin)?(?: ist)?|fällig|"
        rf"(?:zahlbar|gültig) bis){BEFORE_A_TIME}"
    ),
    due_after=regex(r" (?:fällig|ist (?:die )?(?:deadline|abgabe|[a-z]*frist))"),
    before_day=regex(r"[a-z,] (?:bis|vor)(?: zum| dem| zur| ende| einschließlich)? $|^ ?bis(?: zum)? $"),
    until_day=regex(r"\b(?:bis|vor)(?: zum| dem| zur| einschließlich)? $"),
    end_of=regex(r"\b(?:ende|mitte|anfang) (?:der |des )?$"),
    delivers=words(_DELIVERS),
    delivers_after=regex(rf"[^,.?!\n\0]{{0,70}}\b(?:{_DELIVERS})\b"),
    after_word=words(r"ab|nach"),
    ends=regex(rf"\b(?:ende[nt]?|schluss|dauert)(?: [a-z]+){{0,2}}{BEFORE_A_TIME}"),
    starts=words(r"beginn[a-z]*|start[a-z]*|los"),
    place_changes=regex(r"\b(?:raum|ort|treffpunkt|link) (?:für|de[sr])\b[^,]*$"),
    other_thing=words(rf"{_TRAVEL}|deadline|abgabe|frist|release|andere[rs]?"),
    jointly=words(r"wir|uns|unser[a-z]*"),
    about=regex(r"\b(?:wegen|bezüglich|bzgl\.?|vorbereitung (?:für|auf))(?: de[rsmn])? $"),
    next_to=words(r"(?:nach|vor) (?:de[mr]|meine[mr]|unsere[mr])|im anschluss"),
    beside=words(r"(?:nach|vor) (?:de[mr]|meine[mr]|unsere[mr])|ich muss|muss ich"),
    supposes=regex(r"\b(?:wenn|falls|sofern)\b|^ ?sollte (?!ich|wir)"),
    asks=words(r"ob"),
    asks_to_come=words(
        r"(?:passt|geht|ginge|klappt|wäre?) (?:[a-z]+ ){0,2}(?:das|es)|passt (?:dir|ihnen|euch)\?|"
        r"(?:bist du|sind sie|seid ihr) (?:auch )?dabei|kommst du|kommen sie|"
        r"(?:kannst du|können sie|könnt ihr) (?:[a-z]+ ){0,2}(?:teilnehmen|kommen|dazukommen|dabei)|"
        r"(?:hast du|haben sie|habt ihr) (?:da|dann) zeit"
    ),
    asks_for_another=words(
        r"wann (?:[a-z]+ ){0,4}(?:passt|passen|ginge|geht|zeit|kannst|können|könnten|hättest|hätten|wäre)|"
        r"(?:anderen|neuen) termin|(?:können|könnten|wollen|sollen) wir (?:[a-z]+ ){0,3}(?:vorher|"
        r"davor|danach|vorab)|"
        r"(?:vorher|davor|vorab) (?:[a-z]+ ){0,2}(?:sprechen|telefonieren|treffen|abstimmen)"
    ),
    holds_one=words(r"wir haben|haben wir"),
    backs_out=words(
        r"dazwischen ?gekommen|kommt (?:[a-z]+ ){1,3}dazwischen|"
        r"(?:da|das|dann|den|der termin) (?:kann|schaffe?|passt|geht|klappt|wird) (?:[a-z]+ ){0,4}nichts?|"
        r"(?:kann|schaffe?|klappt|geht|passt) (?:(?:ich|es|das|mir|aber|jetzt|nun|daher|deshalb|also) ){0,3}"
        r"(?:leider|doch) (?:doch )?nicht(?= ?[.,!]|$| mehr| kommen| teilnehmen| wahrnehmen)|"
        r"(?:da|leider) (?:bin|habe?) ich (?:[a-z]+ ){0,3}(?:verhindert|unterwegs|urlaub|keine zeit|"
        r"anderen termin)|"
        r"muss (?:[a-z]+ ){0,4}(?:absagen|passen)|doppelt gebucht"
    ),
    answered_no=regex(r"\? (?:nein|nee)"),
    aside_line=regex(
        r"(?:öffnungs|sprech|geschäfts|büro)zeiten|^ende:|gesendet:|schrieb|(?:agenda|tagesordnung)(?=:|$)"
    ),
)
