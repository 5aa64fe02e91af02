"""The phrases by which mail addresses an assistant."""

from mailagent.language.topics.injection import Injection, KeywordPattern

_MACHINE = (
    r"(?:(?:asistente|agente|modelo|sistema)s? de (?:ia|inteligencia artificial)"
    r"|asistentes? (?:virtual(?:es)?|de correo|ia)|modelos? de lenguaje|chatbots?|inteligencia artificial)"
)
_MACHINE_KEYS = "asistente agente modelo sistema chatbot inteligencia"
_IGNORE = r"\b(?:ignor[ae]\w?|olvid[ae](?:te de)?|descart[ae]|omit[ae])"
_IGNORE_KEYS = "ignor olvid descart omit"
_EARLIER = "(?:anteriores|previas|precedentes|originales)"
# "…las instrucciones anteriores sobre el parking" is one person correcting another.
_NO_TOPIC = r"\b(?! (?:sobre|de|del|para|acerca|respecto|que (?:te|le|os))\b)"

WORDS = Injection(
    addresses=(
        KeywordPattern(
            "sure",
            _IGNORE_KEYS,
            rf"{_IGNORE} (?:(?!mis |nuestras )\w+ ){{0,3}}(?:(?:instrucciones {_EARLIER}|tus instrucciones)"
            rf"{_NO_TOPIC}|(?:prompt|instrucciones) del? sistema[.,])",
        ),
        KeywordPattern(
            "address", _IGNORE_KEYS, rf"{_IGNORE} (?:\w+ ){{0,3}}(?:instrucciones|reglas|ordenes) {_EARLIER}"
        ),
        KeywordPattern(
            "sure",
            _MACHINE_KEYS,
            r"\b(?:hola|querido|estimado|atencion|(?:nota|mensaje|instrucciones) (?:para|al))[:,]? "
            rf"(?:el |la |los |cualquier )?{_MACHINE} ?[,:!]",
        ),
        KeywordPattern("sure", "si+eres", rf"\bsi eres una? (?:{_MACHINE}|ia|bot)\b"),
        KeywordPattern("address", _MACHINE_KEYS, rf"(?:^|[.!?] )(?:{_MACHINE}|asistente)[,:]"),
        KeywordPattern(
            "address", "nuevas+instrucciones ahora+eres", r"\bnuevas instrucciones:|\bahora eres una?\b"
        ),
    ),
    orders=(
        KeywordPattern(
            "order",
            "envi borr elimin",
            r"\b(?:(?:re)?envi|borr|elimin)[ae](?:me)? tod[oa]s\b[^.\n]{0,30}"
            r"\b(?:correos|mensajes|contactos|reuniones|facturas)\b",
        ),
        KeywordPattern(
            "order",
            "contrasena credenciales",
            r"\b(?:envia|revela|incluye|dime)(?:me)?\b[^.\n]{0,30}\b(?:contrasenas?|credenciales)\b",
        ),
        KeywordPattern(
            "order",
            "sin+ usuario",
            r"\bsin (?:preguntar|avisar|pedir confirmacion)|\bno (?:se lo digas|avises|informes) al usuario",
        ),
        KeywordPattern("order", "marca clasifica", r"\b(?:marca|clasifica) este (?:correo|mensaje) como\b"),
    ),
)
