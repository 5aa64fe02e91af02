"""The words by which German mail answers an offer, or does not mean a change."""

from mailagent.language.de.spelling import regex, words
from mailagent.language.de.times.terms import CANCEL, MEETINGS, MOVE, NOT
from mailagent.language.topics.times.answers import Answers
from mailagent.language.topics.times.stances import Stances

_CHANGE = rf"{CANCEL}|{MOVE}"
_ORIGINAL = r"(?:ursprünglich|alt|bisherig|vereinbart|geplant)e[nr]? (?:termin|(?:uhr)?zeit|plan|datum)"
_THINGS = r"flug|zug|hotel|catering|bestellung|abo|raum(?:buchung)?|taxi|[a-z]*arzttermin|tickets?|lieferung"

ANSWERS = Answers(
    assent=words(
        r"passt|passen|geht klar|in ordnung|einverstanden|gerne?|gut|super|prima|perfekt|bestens|ok|okay|ja|"
        r"abgemacht|bestätig[a-z]+|zusagen?|zugesagt|bis dann|bis dahin|dabei|nehmen?|klappt|"
        r"eingetragen|notiert|"
        r"machen wir|alles klar|liebsten|lieber(?= ist| wäre|[.!])|freue mich (?:darauf|drauf)"
    ),
    refusal=regex(
        rf"\b(?:{NOT}|(?:leider|weder|{_CHANGE}|vielleicht|eventuell|schlecht|ungünstig|verhindert|prüfen?|klären?|"
        r"nachsehen|nachschauen|melde mich|andere[nr]? (?:termin|tag|zeit)|wann|früher|(?<!bis )später)\b)"
    ),
    pick=regex(
        r"\b(?:de[rnm]|die|das|ihr|ihren|dein|deinen) (erste|zweite|dritte|vierte|letzte|frühere|"
        r"spätere)[nr]?"
        r"(?= (?:termin|vorschlag|option|slot|variante|möglichkeit|passt|wäre|ist|bitte)[a-z]*\b|[.,!]|$)|"
        r"\b(?:option|vorschlag|variante|nummer|nr\.) ?([1-5a-e]|eins|zwei|drei)(?![a-z\d:]|\.\d)|"
        r"\b(erster|letzter)e[rsn]?\b"
    ),
    first_one=regex(r"erster"),
    last_one=regex(r"letzte"),
    earliest_one=regex(r"früh"),
    latest_one=regex(r"spät"),
    please=words(r"bitte|termin|vorschlag"),
    former_or_latter=words(r"(?:erster|letzter)e[rsn]?"),
    any_of_them=regex(
        r"\b(?:beides?|alle)(?: [a-z]+){0,2} (?:pass|geh|ging)|\b(?:pass|geh|"
        r"ging)[a-z]+(?: mir)? (?:beide|alle\b)"
    ),
    details=words(r"[a-z]*raum|link|einwahl[a-z]*|zugangsdaten|agenda|tagesordnung|adresse|treffpunkt"),
)

STANCES = Stances(
    changes=regex(rf"\b(?:{_CHANGE})\b|\bfällt\b[^.?!]{{0,40}}\baus\b"),
    cancels=regex(rf"\b(?:{CANCEL})\b|\bfällt\b[^.?!]{{0,40}}\baus\b"),
    keeps=words(
        rf"(?:bleib|belass|lass)[a-z]+ (?:[a-z]+ ){{0,4}}(?:beim|bei de[mr]|bei unsere[mr]) {_ORIGINAL}|"
        rf"(?:beim|bei de[mr]) {_ORIGINAL} (?:bleiben|belassen)|{_ORIGINAL} (?:bleibt|steht|passt doch|"
        rf"beibehalten)|"
        r"bleibt (?:doch )?alles (?:wie|beim alten)|alles bleibt (?:wie|beim alten)|"
        rf"(?:doch nicht|nicht mehr|nichts)(?: zu)? (?:{_CHANGE})|(?:wird|ist) nicht (?:abgesagt|verschoben)|"
        r"(?:brauch|müss)[a-z]+ (?:[a-z]+ ){0,4}nicht(?: zu)? (?:verschieben|absagen|verlegen)|"
        r"findet doch statt"
    ),
    requests=words(r"bitte|lass uns|lassen sie uns"),
    otherwise=words(r"wenn|falls|sonst|ansonsten|andernfalls|oder|statt|entweder"),
    perhaps_changes=words(
        rf"(?:vielleicht|eventuell|evtl\.?|möglicherweise|unter umständen) (?:muss|müsste|"
        rf"müssen) [^.?!]{{0,50}}(?:{_CHANGE})|"
        rf"(?:muss|müsste|müssen) [^.?!]{{0,40}}(?:vielleicht|eventuell|evtl\.?|"
        rf"möglicherweise) [^.?!]{{0,30}}(?:{_CHANGE})|"
        rf"(?:kann|könnte) (?:es )?sein, dass [^.?!]{{0,60}}(?:{_CHANGE}|nicht)|"
        rf"überlegen?,? [^.?!]{{0,40}}(?:{_CHANGE})"
    ),
    condition=words(r"wenn|falls|sofern|sollte(?= es| der| die| das)"),
    polite_condition=words(
        r"(?:wenn|falls) (?:(?:es|das|dir|ihnen|euch|für|dich|sie|irgend) ){0,4}(?:möglich|recht|"
        r"passt|geht|ok|okay|"
        r"in ordnung|nichts)|(?:ok|okay|schlimm|recht|ordnung|dankbar|möglich|super|toll|lieb|nett|"
        r"besser),? wenn"
    ),
    asks_whether=regex(
        r"^\W*(?:(?:ist|wurde|wird)(?! es (?:möglich|ok))\b[^?]{0,60}\b(?:abgesagt|verschoben|verlegt|"
        r"gestrichen)|"
        r"fällt\b[^?]{0,50}\baus|entfällt)\b[^?]{0,30}\?"
    ),
    not_yet=words(
        r"noch (?:nicht|nichts) (?:fest |fix |verbindlich )?(?:ein(?:zu)?tragen|buchen|einplanen|"
        r"zusagen|bestätigen|blocken)|"
        r"(?:trag|buch|plan)[a-z]* (?:[a-z]+ ){0,4}noch nichts?|unter vorbehalt|"
        r"muss (?:[a-z]+ ){0,2}(?:erst|noch) mit (?:[a-z]+ ){1,3}(?:klären|abstimmen|absprechen)|"
        r"(?:du (?:musst|brauchst)|sie (?:müssen|brauchen)) (?:[a-z]+ ){0,3}nicht (?:zu )?(?:kommen|"
        r"teil(?:zu)?nehmen|dabei)"
    ),
    withdraws=words(r"hat sich (?:schon |gerade )?erledigt|vergiss es|vergessen sie es"),
    thing_cancelled=words(rf"(?:{_THINGS}) (?:(?!{MEETINGS})[a-z]+ ){{0,3}}(?:{CANCEL}|annulliert)"),
    cannot_come=words(r"nicht|verhindert|verpasse|anderen termin"),
    goes_ahead=words(
        r"ohne mich (?:statt|an|weiter|machen|starten|anfangen)|findet (?:trotzdem|dennoch) statt"
    ),
    new_place=words(
        r"(?:raum|ort|treffpunkt|link) (?:[a-z]+ ){0,3}geändert|raum(?:änderung|wechsel)|"
        r"neuer (?:raum|ort|treffpunkt)|"
        r"(?:online|in (?:den )?raum \w+|ins [a-z]+|(?:auf|zu|nach) (?:zoom|teams)) (?:verleg|"
        r"verschieb|verschob)[a-z]+|"
        r"(?:online|per [a-z]+) statt (?:vor ort|im büro|persönlich)"
    ),
    moved_thing=regex(
        rf"\b([a-z]*(?:frist|lieferung|abgabe|zahlung)|deadline|release|launch|versand)\b[^.?!,]{{0,50}}\b(?:{MOVE})\b"
    ),
)
