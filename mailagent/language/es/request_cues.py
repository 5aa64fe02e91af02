"""Further requests in Spanish mail about a meeting."""

from mailagent.language.topics.request_cues import RequestCues
from mailagent.language.word_boundaries import whole_words

_CAN_YOU = "(?:me |nos )?(?:podr[ií]as?|puedes?)"
_WEEKDAY = "(?:lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bados?|domingos?)"

WORDS = RequestCues(
    next_request="(?<= )"
    + whole_words(rf"(?:y|adem[aá]s|por cierto),? ¿?(?:{_CAN_YOU}|por favor|qui[eé]n|d[oó]nde|cu[aá]nto)"),
    asks=whole_words(rf"por favor|{_CAN_YOU}|necesit(?:o|amos)|no olvides?|recuerd[ae]|le ruego"),
    another_matter=whole_words(
        r"(?:envi(?:ar|as)|env[ií][ae]|m[aá]nd(?:ar|as|a|e))(?:me|nos)?"
        r"(?![^.?!]{0,30}(?:invitaci|horarios|opciones|disponibilidad))|trae(?:r|s)?|traiga|compartir"
        r"|preparar|firmar|aprobar|cu[aá]nt[oa]s?|d[oó]nde|qui[eé]n|qu[eé] (?:sala|oficina|direcci[oó]n)"
    ),
    to_meet=whole_words("reunirnos|reuni[oó]n|vernos|hablar|quedar|comentar|llamada|disponible"),
    of_the_time=whole_words(
        rf"(?:viene|vendr[ií]a|va|ir[ií]a|queda) (?:bien|mejor)|parece|conviene|encaja|horas?|horarios?"
        rf"|cu[aá]ndo|d[ií]as?|fechas?|{_WEEKDAY}|mañana|hoy|semana|hueco|tiempo|disponib\w+|libre|posible"
        r"|reuni[oó]n|reunirnos|vernos|vemos|hablar|hablamos|quedar|quedamos|llamada|cita|confirm\w+|asistir"
        r"|venir|aplazar|posponer|cancelar|prefieres?|invitaci[oó]n|qu[eé] (?:tal|opinas?|dices)"
    ),
    courtesy=whole_words(
        r"c[oó]mo (?:est[aá][sn]?|va|te va|le va)|(?:cualquier|alguna) (?:duda|pregunta)|no dudes? en"
        r"|av[ií]s[ae]me|disculp\w+|tenga en cuenta|por error"
    ),
)
