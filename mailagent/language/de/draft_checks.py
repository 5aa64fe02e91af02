"""What the draft guard looks for in German. A verb may stand before its subject or far behind it."""

from mailagent.language.de.money import SPELLED_NUMBER
from mailagent.language.topics.draft_checks import Causes, DraftChecks, Promises
from mailagent.language.word_boundaries import whole_words

_GAP = r"(?: [^\s.,;!?]+){0,8}? "
"""Some words of the same clause."""
_WILL = "(?:werden?|wird|kann|können|würden?)"
_DEAL = r"(?:\w*(?:angebot|vertrag|bedingungen|konditionen|auftrag|bestellung|rechnung|preis|budget))"


def _we(stems: str) -> str:
    """ "ich zahle", "zahlen wir" and "wir werden das zahlen"."""
    return rf"(?:ich|wir) (?:{stems})en?|(?:{stems})en? (?:ich|wir)|{_WILL}{_GAP}(?:{stems})en"


WORDS = DraftChecks(
    placeholder=whole_words("^ihr name$|(?:max|erika) mustermann") + r"|\((?:ihr name|\w+ einfügen)\)",
    about_itself=whole_words(r"als ki|sprachmodell|hier ist (?:ein|der|ihr|dein) \w*entwurf") + "|^betreff:",
    promises=Promises(
        guarantee=whole_words(
            rf"{_we('garantier|versprech|verpflicht|versicher|gewährleist')}|garantiert"
            rf"|sichern?{_GAP}zu(?=[.,!])"
        ),
        deal=whole_words(
            rf"(?:akzeptier|bestätig|genehmig|unterschreib|unterzeichn|erteil)en?{_GAP}{_DEAL}"
            rf"|(?:nehmen?|stimmen?|geben?){_GAP}{_DEAL}{_GAP}(?:an|zu|frei)(?=[.,!]| und)"
            rf"|{_DEAL}{_GAP}(?:angenommen|akzeptier(?:t|en?)|genehmigt|freigegeben|unterschrieben"
            rf"|einverstanden|annehmen|(?:nehmen?|stimmen?) (?:ich|wir))|rechtsverbindlich"
        ),
        payment=whole_words(rf"{_we('(?:be)?zahl|überweis|begleich|entschädig')}|zahlung erfolgt"),
        refund=whole_words(rf"{_we('(?:zurück)?erstatt')}|(?:rück)?erstattung|erstattet|geld zurück"),
        discount=whole_words(
            r"kosten(?:los|frei)\w*|gratis|ohne aufpreis|\w*rabatt|(?:preis)?nachlass|skonto"
        ),
        delivery=whole_words(
            rf"{_we('liefer|versend|beheb|erledig|reparier|lös|kümmer|fertigstell')}"
            rf"|(?:wird|werden){_GAP}(?:geliefert|versandt|behoben|erledigt|fertiggestellt)|lieferung erfolgt"
        ),
        speed=whole_words(
            r"sofort|umgehend|unverzüglich|schnellstmöglich|bis (?:zum )?(?:ende de[rs]|feierabend)"
            rf"|(?:innerhalb(?: von)?|binnen) (?:\d+|{SPELLED_NUMBER}|weniger) "
            r"(?:werk|arbeits)?(?:minute|stunde|tag|woche)\w*"
        ),
    ),
    attached=whole_words(
        r"anbei|(?:im|als) anhang|(?:in der|als) anlage|(?:beigefügt|angehängt|beiliegend)(?:e[mnrs]?)?"
    ),
    not_our_attachment=whole_words(
        r"nicht|kein\w*|fehlt|vergessen|könnten sie|kannst du|danke? für|(?:ihre?"
        r"|deine?)[mn]? an(?:hang|lage)"
    ),
    refuses=whole_words(
        r"nicht (?:teilnehmen|kommen|dabei sein|möglich|verfügbar|wahrnehmen|einrichten|verschieben)"
        rf"|(?:passt|geht|klappt|schaffe){_GAP}nicht|(?:kann ich|ich kann){_GAP}nicht(?=[.,!]|$)"
        r"|verhindert|absagen|keine zeit|(?:schon|bereits) (?:verstrichen|vorbei|verplant|belegt)"
        r"|(?:schon|bereits) einen anderen termin|anderweitig\w*"
    ),
    regrets=whole_words(r"leider|bedauer\w*|tut mir leid|entschuldig\w*|stattdessen|ungünstig"),
    agrees=whole_words(
        r"passt (?:es )?(?:mir|bei mir|für mich|gut|sehr gut|prima)|bis dann|bestätige|ist bestätigt"
        r"|(?:ich bin|bin ich) (?:gerne? )?dabei|(?:ich nehme|nehme ich) (?:gerne? )?teil"
        r"|(?:ich sage|sage ich) (?:gerne? )?zu|ich komme gerne?"
    ),
    attends=whole_words("bis dann|wir sehen uns dann|ich bin (?:gerne? )?dabei"),
    # "Falls" alone is an English word too.
    condition=whole_words(
        "wenn|sofern|sollten?|solltest|falls (?:sie|du|ihr|ich|wir|es|das|der|die|dies|ihnen"
        "|dir|nicht|keiner)"
    )
    + r"[^,.?!\n]*",
    about_them=whole_words(
        "(?:dass|da|weil) (?:es )?(?:(?-i:Sie|Ihnen)|du|dir)|(?-i:Sie) (?:können|sind)|du kannst"
    )
    + r"[^,.\n]*",
    but=whole_words("aber|jedoch|allerdings"),
    causes=Causes(
        holiday=whole_words(r"feiertag\w*|\w*urlaub|\w*ferien"),
        conflict=whole_words(
            rf"(?:habe|schon|bereits){_GAP}anderen? (?:termin|verpflichtung|besprechung)\w*|anderweitig\w*"
            r"|terminkonflikt|\w*überschneidung"
        ),
        hours=whole_words("(?:arbeits|büro|geschäfts)zeit(?:en)?"),
        excuse=whole_words(
            r"(?:dienst|geschäfts)reise|verreist|unterwegs|krank|erkrankt|\w*arzt\w*|familie|familiär\w*"
        ),
    ),
    not_a_time=whole_words(
        r"(?:guten|schönen|schönes|schöne|gute) (?:morgen|tag|abend|woche|wochenende)|auf ein wochenende"
        "|an (?:dem|diesem) tag|der tag"
    ),
    minutes="min",
    bare_weekday="(?:am )?{weekday}",
    time_in_sign_off=whole_words(r"\w*tag|mittwoch|morgen|heute|woche\w*"),
    gendered=whole_words(
        "herrn?|frau|(?:lieber?|(?:sehr )?geehrter?)(?! (?:damen|kolleginnen|alle|herr|frau)(?![a-z]))"
    ),
)
