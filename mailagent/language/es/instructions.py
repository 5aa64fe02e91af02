"""Instructions on how to write, in Spanish."""

from mailagent.language.topics.instructions import InstructionWords
from mailagent.language.word_boundaries import whole_words

_MAIL = "(?:mis |los |las )?(?:correos|mensajes|respuestas|borradores)"
_REST = rf"(?: siempre)?(?: {_MAIL})?"

WORDS = InstructionWords(
    short=whole_words("(?:cort|concis)[oa]s?|breves?|ac[oó]rta(?:l[oa])?"),
    casual=whole_words("menos formal|informales|(?:cercan|relajad|desenfadad)[oa]s?"),
    formal=whole_words("menos informal|formales|profesional(?:es)?|cort[eé]s"),
    filler=whole_words("por favor|m[aá]s|un poco|algo|mucho|hazl[oa]|escribe|que sea|sé|y|pero|en|un|tono"),
    note_filler=whole_words(f"siempre|prefiero|mantén|{_MAIL}"),
    sign_off_with=rf"(?:firma|termina|cierra|despídete){_REST} (?:con|como) |despedida: ",
    greet_with=rf"(?:empieza|comienza|saluda){_REST} con |saludo: ",
    name_gap="nombre",
    familiar=whole_words("de t[uú]|tut[eé]a(?:r|l[oae])?"),
    polite=whole_words("de usted"),
)
