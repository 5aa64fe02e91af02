"""The words by which Spanish mail answers an offer, or does not mean a change."""

from mailagent.language.es.times.terms import CANCEL, MOVE, NOT
from mailagent.language.pattern import Pattern, words
from mailagent.language.topics.times.answers import Answers
from mailagent.language.topics.times.stances import Stances

_CHANGE = rf"{CANCEL}|{MOVE}"
_ORIGINAL = r"(?:hora|fecha|horario|cita|plan) (?:original|inicial|de siempre|(?:previst|acordad)[oa])"
_THINGS = r"vuelo|tren|hotel|catering|pedido|suscripcion|reserva|taxi|billetes?|boletos?|entrega"

ANSWERS = Answers(
    assent=words(
        r"(?:va|viene|parece|queda|esta) (?:muy )?(?:bien|genial|perfecto)|sirve|encaja|cuadra|"
        r"funciona|acomoda|perfect[oa]|genial|"
        r"estupendo|de acuerdo|vale|dale|ok|listo|hecho|claro|si(?=[,.!])|confirm(?:o|amos|ad[oa])|"
        r"acepto|nos vemos|"
        r"alli estare|ahi estare|cuenta conmigo|quedo con|prefiero|elijo|mejor|anotado|apuntado|"
        r"agendado|quedamos asi"
    ),
    refusal=Pattern(
        rf"\b(?:{NOT}|(?:ningun[oa]|imposible|lamentablemente|lo siento|me temo|mal|fatal|{_CHANGE}|"
        rf"quizas?|tal vez|"
        r"(?:te|le) (?:confirmo|digo|aviso) (?:luego|mas|en|manana|cuando)|dejame|consultar[a-z]*|revisar mi|"
        r"otr[oa] (?:dia|hora|fecha)|que hora|mas (?:tarde|temprano))\b)"
    ),
    pick=Pattern(
        r"\b(?:la|el) (primer[oa]?|segund[oa]|tercer[oa]?|cuart[oa]|ultim[oa]|mas (?:tempran[oa]|tarde))"
        r"(?= (?:opcion|fecha|propuesta|alternativa|horario|hueco|me|nos|es|esta|por favor)\b|[.,!]|$)|"
        r"\b(?:opcion|alternativa) ([1-5a-e]|uno|dos|tres)(?![a-z\d:]| las?\b)"
    ),
    last_one=Pattern(r"ultim"),
    earliest_one=Pattern(r"mas tempran"),
    latest_one=Pattern(r"mas tarde"),
    please=words(r"por favor|opcion"),
    any_of_them=words(r"cualquiera|amb[oa]s|(?:las|los) (?:dos|tres) (?:me|nos|opciones|fechas|horarios)"),
    details=words(r"sala|enlace|liga|link|agenda|orden del dia|direccion|ubicacion"),
)

STANCES = Stances(
    changes=words(_CHANGE),
    cancels=words(CANCEL),
    keeps=words(
        rf"(?:manten[a-z]+|dej[a-z]+|segui[a-z]+|qued[a-z]+|volv[a-z]+) (?:[a-z]+ ){{0,3}}{_ORIGINAL}|"
        r"(?:dej[a-z]+|queda|sigue) (?:todo )?como (?:estaba|habiamos quedado)|"
        rf"no (?:hace falta|es necesario|hay que|necesito|tenemos que) (?:{_CHANGE})|no se (?:cancela|"
        rf"suspende|aplaza)|"
        r"no (?:l[oa] )?(?:canceles|cambies|muevas|cancele|cambie)"
    ),
    requests=words(r"por favor|porfa|mejor"),
    otherwise=words(r"si(?= [a-z])|o|de lo contrario|en caso|no (?:puedo|podemos)|en (?:vez|lugar) de"),
    perhaps_changes=words(
        r"(?:quizas?|tal vez|a lo mejor|igual|puede que|es posible que|posiblemente|"
        r"capaz que) (?:[a-z]+ ){0,2}"
        rf"(?:(?:teng|tendr|hay|habr)[a-z]* que (?:{_CHANGE})|no (?:pueda|llegue))|pensando en (?:{_CHANGE})"
    ),
    condition=words(r"si(?= [a-z])|en caso de|a menos que"),
    polite_condition=words(
        r"si (?:no )?(?:(?:te|le|les|os) (?:parece|importa|viene|va)|es posible|fuera posible|"
        r"se puede|puedes)|"
        r"(?:importa|parece|saber|preguntar[a-z]*|ver|y|tal|bien|problema|agradeceria) si"
    ),
    asks_whether=Pattern(
        r"^\W*(?:al final )?(?:se (?:ha |va a )?(?:cancel|suspend|anul|aplaz|movi|cambi)[a-z]+|"
        r"(?:esta|queda|fue) (?:cancelad|anulad|suspendid)[oa])\b[^?]{0,50}\?"
    ),
    not_yet=words(
        r"no (?:l[oa] )?(?:reserves|agendes|apuntes|confirmes|reserve|agende|"
        r"bloquees)(?: [a-z]+){0,3} (?:todavia|aun)|"
        r"(?:todavia|aun) no (?:l[oa] )?(?:reserves|agendes|apuntes|puedo confirmar[a-z]*)|"
        r"no (?:hace falta|es necesario) que (?:vengas|venga|asistas|asista|te conectes)|"
        r"tengo que (?:consultarlo|confirmarlo) (?:antes |primero )?con"
    ),
    withdraws=words(r"olvidalo|olvidelo|no he dicho nada"),
    thing_cancelled=words(
        rf"(?:{CANCEL}|cancelaron) (?:el|la|mi|los) (?:{_THINGS})|(?:{_THINGS}) (?:se (?:ha )?|fue |"
        rf"ha sido |esta )(?:{CANCEL})"
    ),
    cannot_come=words(r"no (?:puedo|podre|llego|llegare|voy)|imposible|otro dia"),
    goes_ahead=words(r"(?:sigan|seguid|empiecen|empezad|reunanse|adelante|haganla|hacedla) sin mi"),
    new_place=words(
        rf"(?:{MOVE})\b[^.?!,]{{0,50}}? (?:a|al|de) (?:la |otra |mi )?(?:sala|zoom|teams|meet|oficina|"
        rf"despacho|virtual|online|lugar)|"
        r"cambio de (?:sala|lugar|sitio|enlace)|(?:sala|lugar|enlace) (?:ha )?cambi[a-z]+"
    ),
    moved_thing=Pattern(
        rf"\b(?:{MOVE}) (?:el|la) (plazo|entrega|fecha limite|lanzamiento|pago|envio)\b|"
        rf"\b(plazo|entrega|fecha limite|lanzamiento|pago|envio) se (?:ha )?(?:{MOVE})"
    ),
)
