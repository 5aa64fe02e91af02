"""The words that relate times to each other, to lengths and to places, in Spanish."""

from mailagent.language.es.numerals import CARDINAL
from mailagent.language.es.times.terms import ABSENT, CANCEL, MEETINGS, MOVE
from mailagent.language.es.times.zones import PLACE
from mailagent.language.pattern import Pattern, words
from mailagent.language.topics.times.context import Context
from mailagent.language.topics.times.lengths import Lengths
from mailagent.language.topics.times.notices import Notices

CONTEXT = Context(
    contingency=Pattern(
        r"\ben caso de (?!(?:dudas?|preguntas?|que (?:puedas|quieras)))|"
        r"(?<!incluso )\bsi (?:llueve|nieva|hace mal tiempo)\b"
    ),
    has_gap=Pattern(r"(?<!no )\btengo un (?:hueco|descanso)(?: entre| de)?(?: las?)? $"),
    gap_goes_on=Pattern(r",? [oy](?: entre| de)?(?: las?)? "),
    gap_ends=Pattern(r" y(?: las?)? "),
    habitual=Pattern(r"\b(?:mananas|normalmente|suelo|prefiero)\b"),
    alternative=words(r"o|u|si no|tambien|alternativa[a-z]*|de lo contrario|otra opcion|en su defecto"),
    retracts=words(r"perdon|perdona|espera|me equivoque|quise decir|queria decir|corrijo|pensandolo"),
    corrects=Pattern(r"^\W*(?:perdon|perdona|digo|corrijo|uy|ups)[ ,:!-]*(?:el |a )?$"),
    leads_to=words(r"asi que|por (?:eso|lo que|lo tanto)"),
    contrast=words(r"pero|aunque|sin embargo"),
    wishes=words(r"gustaria|quisiera|quiero|quizas?|libre|disponible"),
    apology=words(r"perdon[a-z]*|disculp[a-z]+|siento|gracias"),
    still_is=words(r"es|esta|tenemos|actualmente|(?:previst|programad|agendad)[oa]"),
    has_moved=words(r"actualizad[oa]|nuev[oa]|cambio|(?:reprogramad|aplazad|trasladad)[oa]"),
    possessive=Pattern(rf"\b(?:{MOVE})\b[^?!,\0]{{0,50}} del?(?: dia)? $"),
    meeting_in=Pattern(rf"\b(?:{MEETINGS}) de(?: la)? $"),
    gives_up=words(rf"{CANCEL}|{MOVE}|no"),
    event=words(r"lanzamiento|factura|plazo|pedido|informe|entrega|feria|evento"),
    prepares=words(r"antes|prepar[a-z]+|previa[a-z]*"),
    arrives=words(r"lleg[a-z]+|aterriz[a-z]+|vuelvo|regreso"),
    visits=words(r"estoy|estare|estaremos|voy|ire|llego|vuelvo|regreso|paso"),
    away=words(ABSENT),
    ours=words(r"yo|me|te|nos|[a-z]+mos|tengo|estoy"),
    away_until=Pattern(
        r"(?:\b(estoy|estare|estamos|estaremos|puedo|vuelvo)\b(?: [a-z]+){0,5} )?\bhasta(?: el)?(?: dia)? $"
    ),
    until=Pattern(r"\bhasta(?: el)?(?: dia)? $"),
    points_back=Pattern(r"\b(?:ese|aquel) $"),
    moves_sooner=words(r"adelant[a-z]+"),
    moves_later=words(r"(?:aplaz|retras|atras|posp|posterg)[a-z]+"),
    event_after=Pattern(
        r" (?:(?:despues|antes) de(?! las? |l \0)|tras|siguiente a|posterior|anterior|previo|cuando)"
    ),
    may_set_week=Pattern(r"^(?!.*\b(?:antes|prepar))"),
    hosts=words(
        r"se (?:suma|apunta|anima)|festej[a-z]+|celebr[a-z]+|fiesta|brindis|asado|invit[a-z]+|realizar[a-z]*|"
        r"tendra lugar|esperamos"
    ),
    takes_effect=Pattern(r"^\W*(?:desde(?: el| la)?|a partir de(?:l| la)?) $"),
    some=Pattern(r"\b(?:un|algun|cualquier) $"),
    returns=Pattern(
        r"\b(?:vuelvo|regreso|llego|de vuelta|(?<!fuera )(?<!vacaciones )(?<!viaje )a partir)\b[^,]{0,30}$"
    ),
    returns_after=Pattern(r" (?:vuelvo|regreso|estoy de vuelta)"),
    names_a_day=words(
        r"(?<!buenos )(?<!buen )dias?|semanas?|mes|vacaciones|puente|fiestas|cuando (?!puedas|quieras)[a-z]+"
    ),
    unknown_day=Pattern(
        r"\b(?:el (?:proximo|siguiente|otro|anterior)(?=,? a \0|,| \0)|vispera|(?:primer|segundo|"
        r"ultimo|otro) dia|dia (?:del?|antes|anterior)\b|"
        rf"(?<!en )el (?!{MEETINGS})[a-z]+ a \0)"
    ),
    unclear_before=Pattern(
        r"\b(?:(?:minutos|horas?|dias?|semanas?|poco) (?:antes|despues) del?|otro|primer|segundo|"
        r"tercer|ultimo|"
        r"(?:cuarto|media) (?:para|pa)) $"
    ),
    unclear_after=Pattern(
        r",? \(?(?:y (?:pico|algo|tantos)|pasadas|menos (?:algo|\d)|hora(?:rio)? (?:local|"
        r"del? (?!comer|la |almor|cenar))|"
        r"en (?:ocho|quince|8|15)\b(?! min)|del? (?:(?:la|las|esa|otra|otro|dentro|"
        r"aqui) ){1,2}(?:[a-z]+ ){0,2}(?:semanas?|mes)\b|"
        r"del (?:ano|proximo ano))"
    ),
    evening=words(
        r"cen(?:a|ar|amos|ita)|cervezas?|canas?|copas?|vinos?|tapas|tragos?|birras?|chelas?|cine|teatro|"
        r"concierto|"
        r"fiesta|partido|padel|bar|al salir|despues del trabajo|"
        r"peli|reserv[a-z]+ (?:una )?mesa|after ?work|"
        r"tom(?:ar|amos) algo(?![^.?!]{0,50}\b(?:9|1[01]|nueve|diez|once)\b)"
    ),
    morning=words(r"desayun[a-z]+|en ayunas|antes de (?:abrir|entrar|trabajar)|madrug[aou][a-z]*"),
    availability=words(r"libres?|disponib[a-z]+|hueco|flexible|franja"),
    own_availability=words(
        r"(?:estoy|estare|estamos|tengo|tenemos) (?:[a-z]+ )?(?:libres?|disponib[a-z]+|hueco)|puedo"
    ),
    any_time=words(r"cualquier (?:hora|momento)|algun momento|cuando (?:quieras|quiera|puedas)"),
    suits=words(r"viene|va bien|sirve|puedo|podria"),
)

LENGTHS = Lengths(
    spent_before=Pattern(r"\b(?:estuvo caid[oa]|espere|esperamos)(?: durante)? $"),
    spent_after=Pattern(
        r" (?:para|en|a) (?:responder|contestar|rellenar|llenar|completar|leer|votar|firmar)"
    ),
    no_length_before=Pattern(
        r"\b(?:cada|hace|tras|despues de|tard[a-z]+|retraso de|ultim[oa]s|proxim[oa]s|a)(?: un[oa]s)? $"
    ),
    no_length_after=Pattern(
        r" (?:antes|despues|tarde|mas|de (?:retraso|antelacion|viaje|camino|diferencia))\b"
    ),
    lasts=Pattern(r" (?:durante|por) "),
    days=Pattern(r" dias?\b"),
    weeks=Pattern(r" semanas?\b"),
    count=Pattern(rf"(?<!en )(?<!de )\b(\d|{CARDINAL})$"),
    shift_before=Pattern(rf"\b(?:{MOVE})\b[^.?!,]{{0,60}} $(?<! de )(?<! a )(?<! en )(?<! con )"),
    shift_after=Pattern(r" (?:antes|despues|mas (?:tarde|temprano|pronto))\b(?! de)"),
    retimes=Pattern(
        rf"(?:^|[.?!\n] ?|\b(?:{MOVE}|empez[a-z]+|comenz[a-z]+|vernos|vemos|qued[a-z]+|hacer[a-z]*|"
        rf"ser)\b[^.?!]*)$"
    ),
    sooner=Pattern(r"adelant|antes|temprano|pronto"),
    later=Pattern(r"retras|atras|aplaz|aplac|posp|posterg|despues|tarde"),
)

NOTICES = Notices(
    language_shown=Pattern(r"^"),
    day_first=Pattern(r"^"),
    label=Pattern(r"\b(?:cuando|hora|fecha|dia|horario|opcion \w+) ?[:)-]"),
    time_field=Pattern(r"(?:^|\W)(?:cuando|hora(?: de inicio)?|fecha|dia) ?:\W*$"),
    memo_field=Pattern(r"(?m:^) ?(?:de|para|asunto) ?:"),
    letter=Pattern(r"(?m:^) ?estimad"),
    choice=words(r"opciones|elige|elija|elegir|prefieres?|cual"),
    in_place=Pattern(r" (?:en|de) ((?:Nueva |Buenos )?[A-Z][a-z]+)"),
    zone_by_name=Pattern(
        rf",? \(?[Hh]ora(?:rio)? (?!(?:del? )?(?i:{PLACE}|este|"
        rf"pacifico)\b)(?:del? )?([A-Z][a-z]+(?: [A-Z][a-z]+)?)"
    ),
    all_times=words(r"todas las horas|(?:los )?horarios (?:son|estan|en)"),
    zone_label=Pattern(r"zona horaria: ?$"),
    outlook_label=Pattern(r"cuando:"),
    outlook_range=Pattern(r"\d:\d\d ?- ?\d\d?:\d\d$"),
    place_label=Pattern(r"(?m:^) ?(?:donde|lugar|ubicacion) ?:\s*"),
    in_city=Pattern(r"en"),
    in_a_room=Pattern(r"(?:sala|salon|aula)[ ,:-]*$"),
    premises=words(r"oficinas?|sede|hotel|restaurante|planta"),
    meets=words(r"celebrara|lugar|presencial|en persona|reunion|vemos|comida|cena"),
    held=words(r"celebrara|tendra lugar"),
    this_meeting=words(r"la reunion|el encuentro"),
    remote=words(
        r"(?:video)?llamada|videoconferencia|zoom|teams|meet|telefono|en linea|online|virtual|remoto"
    ),
    elsewhere=words(r"estoy|estare|esta|equipo|colegas|sobre|estuve"),
)
