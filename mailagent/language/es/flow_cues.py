"""What the agent's flows look for in Spanish mail."""

from mailagent.language.topics.flow_cues import FlowCues
from mailagent.language.word_boundaries import whole_words

_WEEKDAY = "(?:lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bados?|domingos?)"

WORDS = FlowCues(
    still_on=whole_words(
        r"sigue(?:n|s)?(?: \S+){0,5} en pie|seguimos (?:con|para)|se mantiene|mantenemos|sigue viniendo bien"
        r"|(?:puedes?|podr[ií]as?|para|favor,?) confirm(?:ar|a|e)(?:me|lo|la)?|me confirmas?"
    ),
    please=whole_words("por favor"),
    had_a_time=whole_words(
        r"en (?:vez|lugar) del?|nuestr[oa]|ya no|al final|(?:previst|acordad|programad)[oa]"
        r"|hab[ií]amos quedado"
    ),
    repeats=whole_words(
        rf"(?:cada|todos los|todas las) (?:{_WEEKDAY}|d[ií]as?|semanas?|mes(?:es)?)|los {_WEEKDAY}"
        r"|a partir de ahora|de ahora en adelante|semanalmente|recurrente|toda la serie"
    ),
    another_meeting=whole_words(
        r"adem[aá]s|tambi[eé]n (?:me gustar[ií]a|quisiera|podr[ií]amos|deber[ií]amos)"
        r"|segunda (?:reuni[oó]n|llamada|sesi[oó]n)|(?:reuni[oó]n|llamada) (?:adicional|aparte)"
    ),
    before_called_name=whole_words("hola|buenas|estimad[oa]|y") + r",?\s+|[¿¡]",
    after_called_name="¿|puedes?|podr[ií]as?|por favor",
    with_person=r"\bcon ",
)
