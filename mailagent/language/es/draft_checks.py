"""What the draft guard looks for in Spanish. The ending of a verb shows who promises."""

from mailagent.language.es.money import SPELLED_NUMBER
from mailagent.language.topics.draft_checks import Causes, DraftChecks, Promises
from mailagent.language.word_boundaries import whole_words

_GAP = r"(?: [^\s.,;!?]+){0,3}? "
"""Some words of the same clause."""
_DEAL = "(?:oferta|contrato|acuerdo|presupuesto|cotización|precio|pedido|factura|condiciones|términos|compra)"


def _we(stems: str) -> str:
    """ "pagaré", "pagamos", "le pago" and "vamos a pagarle"."""
    return (
        rf"(?:{stems})(?:[aei]r(?:é|emos)|[aei]mos)|(?:les?|te|l[oa]s?) (?:{stems})o"
        rf"|(?:voy a|vamos a|puedo|podemos) (?:{stems})[aei]r\w{{0,4}}"
    )


WORDS = DraftChecks(
    placeholder=whole_words("^[st]u nombre$|fulan[oa]") + r"|\((?:[st]u nombre|insertar [\w ]{2,30})\)",
    about_itself=whole_words(
        r"como (?:una )?ia|modelo de lenguaje|aquí (?:tienes?|está) (?:un|el|[st]u) borrador"
    )
    + "|^asunto:",
    promises=Promises(
        guarantee=whole_words(
            rf"{_we('garantiz|promet|asegur')}|garantizo|prometo|me comprometo|nos comprometemos"
            "|garantizad[oa]s?"
        ),
        deal=whole_words(
            rf"(?:(?:acept|autoriz|confirm|firm)(?:o|amos|aré|aremos)|apruebo|aprobamos"
            rf"|de acuerdo con){_GAP}{_DEAL}"
            rf"|{_DEAL} (?:está|queda|ha sido)n? (?:aprobad|aceptad|confirmad|firmad)[oa]s?"
            r"|trato hecho|vinculante"
        ),
        payment=whole_words(
            rf"{_we('pag|abon|transfer|indemniz')}|(?:haré|haremos|realizaré|realizaremos) (?:el pago"
            "|la transferencia)|el pago se (?:hará|realizará)"
        ),
        refund=whole_words(rf"{_we('reembols')}|reembolso|devol\w+ (?:el|del|su|tu) (?:dinero|importe)"),
        discount=whole_words("gratis|gratuit(?:[oa]s?|amente)|sin (?:cost[eo]|cargo)|descuentos?"),
        delivery=whole_words(
            rf"{_we('entreg|solucion|resolv|arregl|termin|complet')}|(?:me|nos) (?:encarg"
            r"|ocup)(?:o|amos|aré|aremos)"
            "|(?:será|quedará|estará)n? (?:entregad|resuelt|solucionad|terminad|list)[oa]s?"
        ),
        speed=whole_words(
            r"de inmediato|inmediatamente|enseguida|ahora mismo|cuanto antes|antes de(?:l"
            r"| que) (?:fin|final|acabe)"
            rf"|(?:en (?:un plazo de|menos de|las próximas|los próximos)|dentro de) (?:\d+|{SPELLED_NUMBER}) "
            "(?:minuto|hora|día|semana)s?"
        ),
    ),
    attached=whole_words("adjunt(?:[oa]s?|amos|ad[oa]s?)|anex[oa]s?"),
    not_our_attachment=whole_words(
        "falta|olvid\\w+|podrías?|puedes?|gracias por|recibido|[st]u (?:archivo|adjunto)"
    ),
    refuses=whole_words(
        r"no (?:puedo|podré|podemos|podremos|voy a poder)(?! (?:esperar|confirm|asegur|garantiz|promet)\w*)"
        r"|no (?:me |nos )?(?:es|será|va a ser|resulta) posible|no (?:me|nos) (?:viene|va|queda) bien"
        r"|no (?:estoy|estaré) (?:disponible|libre)|no tengo disponibilidad|imposible|me viene mal"
        "|otro compromiso|ya (?:ha pasado|pasó)|declinar"
    ),
    regrets=whole_words(
        r"lament\w+|lo siento|por desgracia|desafortunadamente|me temo|disculp\w+|en su lugar"
    ),
    agrees=whole_words(
        r"(?:me|nos) (?:viene|va|queda|parece) (?:muy )?(?:bien|perfecto|genial)|confirmo|queda confirmad[oa]"
        "|(?:allí|ahí) estaré|asistiré|hasta entonces|nos vemos|cuent[ae] conmigo"
    ),
    attends=whole_words("(?:allí|ahí) estaré|nos vemos (?:entonces|allí|ahí)"),
    condition=whole_words("si|en caso de|a menos que") + r"[^,.?!\n]*",
    about_them=whole_words("usted|tú|que (?:a usted )?(?:no )?(?:le|te)|(?:le|te) (?:es|sea|resulte)")
    + r"[^,.\n]*",
    but=whole_words("pero|sin embargo|aunque"),
    causes=Causes(
        holiday=whole_words("festivo|feriado|vacaciones"),
        conflict=whole_words(r"otro compromiso|(?:tengo|por) otra (?:reunión|cita)|compromiso previo"),
        hours=whole_words("horario (?:laboral|de trabajo|de oficina)|jornada laboral"),
        excuse=whole_words("de viaje|viajando|enferm[oa]|médic[oa]|dentista|familia|familiares"),
    ),
    not_a_time=whole_words(
        r"buen(?:os|as)? (?:días?|tardes|noches|fin de semana|semana)|cae en fin de semana|ese día"
    ),
    minutes="min",
    bare_weekday="(?:el )?{weekday}",
    time_in_sign_off=whole_words("mañana|hoy|semana|lunes|martes|miércoles|jueves|viernes|sábado|domingo"),
    not_names="usted|ud|gracias|español|inglés",
    after_a_name="y yo|de nuestro",
    gendered=whole_words(
        "sra?|srta|señora?|señorita|doña|(?:estimad|querid|distinguid|apreciad)[oa](?! equipo)"
    ),
)
