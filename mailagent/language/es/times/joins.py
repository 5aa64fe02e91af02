"""The words that make a mere number a clock time, and join the parts of a time, in Spanish."""

from mailagent.language.es.times.terms import COUNTED, MOVE
from mailagent.language.pattern import Pattern, words
from mailagent.language.topics.times.joins import Joins
from mailagent.language.topics.times.numbers import Numbers

NUMBERS = Numbers(
    clock_lead=Pattern(r"\b(?:tipo|hora:|(?:vez|lugar|despues|antes|partir) de) $"),
    sure_clock_lead=Pattern(r"\b(?:eso de|a la|alas) $"),
    range_lead=Pattern(r"\b(?:de|desde|entre) $"),
    no_clock_lead=Pattern(r"\b(?:los|unos|unas|cada|somos|cualquiera de) $"),
    after_clock=Pattern(
        rf"$|[\n?!;)]|[.,:](?!\d)| ?[-(\n]| (?!{COUNTED})(?:$|(?:al?|del?|el|en|y|o|por|para|con|si|"
        rf"que|me|te|le|"
        r"nos|os|les|esta|estoy|es|seria|puedo|puedes|podemos|hasta|no|mejor|entonces|pero|tengo|como|ya)\b)"
    ),
    clock_verdict=Pattern(r"\?| (?:me|te|le|nos) (?:va|viene|sirve|queda|parece)\b"),
    clause_start=Pattern(r"(?:^|[\n.,!?-] ?)$"),
    clock_join=Pattern(r" (?:a|hasta|y|o|u)(?: a)? "),
    clock_range_join=Pattern(r" (?:a|hasta|y) "),
    day_to_clock=Pattern(r",? (?:de|desde|entre|tipo) "),
    clock_to_day=Pattern(r" (?:del?|el|por) "),
    clock_on_day=Pattern(r" (?:del|el) "),
    days_join=Pattern(r" (?:o|y|al)(?: el)? "),
    pronoun_number=Pattern(r"un[oa]?"),
    half_day=Pattern(r" ?[ap]\.? ?m\b"),
    fraction_of=Pattern(r" ?(?:horas?|de hora|jornada)\b"),
)

JOINS = Joins(
    glue=Pattern(
        r"\b(?:al?|del?|el|la|en|por|para|dia|desde|entre|sobre|hacia|tipo|como|eso|alrededor|cerca|partir|despues|"
        r"antes|hasta|hora(?:rio)?|mismo|aprox(?:imadamente|\.)?|quizas?|digamos|preferencia|preferiblemente|ejemplo)(?![a-z])"
    ),
    day_glue=Pattern(r"\b(?:del?|el|la|en|dia)\b"),
    tight_glue=Pattern(r"a|de|sobre"),
    range_join=Pattern(r" (?:a|hasta) "),
    ends_at=Pattern(
        r",? (?:y )?(?:termina|acaba|finaliza)[a-z]* (?:a|sobre|hacia) | hasta |\n(?:fin|hora de fin):? ?"
    ),
    between=Pattern(r"\bentre $"),
    between_join=Pattern(r" y "),
    move_join=Pattern(r" a "),
    move_lead=Pattern(rf"\b(?:{MOVE})\b(?:(?! al? | para )[^.,;:?!\n]){{0,60}}$"),
    target_follows=Pattern(r"[^.,;?!\n]{0,30}? (?:al|a las?|para el) "),
    after=Pattern(r"\b(?:(?:despues|partir|mas tarde) de|desde|no antes de|pasadas) $"),
    before=Pattern(r"\b(?:antes de|hasta|mas tardar(?: a)?|como (?:muy )?tarde(?: a)?) $"),
    open_after=Pattern(r" (?:en adelante|o (?:mas tarde|despues))"),
    onwards=Pattern(r" en adelante"),
    onwards_before=Pattern(r"\b(?:partir de|desde) $"),
    at_the_latest=Pattern(r" (?:o antes|como (?:muy )?tarde|a mas tardar)"),
    week_gap=Pattern(r"(?: (?!(?:o|y|no|ni|vez|lugar|al?|pero|sino|hasta|para)\b)[a-z]+){1,7} "),
    coordinates=Pattern(
        r"[ ,)]{0,3}(?:o|u|y|ni)(?: (?:bien|tambien|quizas?|el|a|de|desde|entre|dia|sobre|por|en|"
        r"la))*[ ,]{0,2}"
    ),
    nor=words(r"ni"),
    comma=Pattern(r"\)?, ?(?:el|a) "),
    through=Pattern(r" (?:al?|hasta(?: el)?) "),
    restates=Pattern(r"\b(?:que (?:son|serian|es)|o sea,?|es decir,?)(?: a)? $"),
    equals=Pattern(r"[ ,;(]*(?:que (?:son|serian|es)|o sea|es decir)[ ,(]*(?:a )?"),
    abbreviation=Pattern(
        r"(?<=\b(?:sr|dr|ud|av|hs))|(?<=\b(?:sra|dra|lic|ing|uds|tel|hrs|num))|(?<=\baprox)"
    ),
    clause_end=words(
        r"pero|sino|porque|asi que|ya que|aunque|por (?:eso|lo que|lo tanto)|pues|sin embargo|y(?= [a-z]{2})|"
        r"que(?= (?:no|tengo|estoy|me|ya)\b)|o(?= (?:prefieres|prefiere|te|le|lo|si|mejor)\b)"
    ),
)
