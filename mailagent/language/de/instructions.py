"""Instructions on how to write, in German."""

from mailagent.language.topics.instructions import InstructionWords
from mailagent.language.word_boundaries import whole_words

_MAIL = "(?:meine |alle )?(?:e-?mails|mails|antworten|entwürfe|nachrichten)"
_REST = rf"(?: bitte)?(?: {_MAIL})?(?: immer)?"

WORDS = InstructionWords(
    short=whole_words("kürzer|kürzen|kurz|knapp(?:er)?"),
    casual=whole_words(
        "(?:weniger|nicht so) (?:förmlich|formell|steif)|informell(?:er)?|locker(?:er)?|freundlich(?:er)?"
    ),
    formal=whole_words("(?:förmlich|formell|höflich|professionell)(?:er)?"),
    filler=whole_words(
        "bitte|etwas|ein bisschen|viel|noch|und|aber|mach|schreibe?|formuliere?|halten?|fassen|es|das|den"
        "|entwurf|ton"
    ),
    note_filler=whole_words(f"immer|{_MAIL}"),
    sign_off_with=rf"(?:bitte )?(?:unterschreibe?|unterzeichne|schlie(?:ß|ss)e|beende){_REST} (?:mit|als) "
    "|gru(?:ß|ss)formel: ",
    greet_with=rf"(?:bitte )?(?:beginne|grü(?:ß|ss)e){_REST} mit |anrede: ",
    name_gap="vorname",
    familiar=whole_words("duzen?|per du|mit du"),
    polite=whole_words("siezen?|per sie|mit sie"),
)
