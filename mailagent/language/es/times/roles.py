"""The words that tell what a time is said for, in Spanish."""

from mailagent.language.es.times.terms import ABSENT, BEFORE_A_TIME, CANCEL, MEETINGS, MOVE, NOT
from mailagent.language.pattern import Pattern, words
from mailagent.language.topics.times.roles import Roles

_TAKEN = (
    rf"{ABSENT}|imposible|ocupad[oa]s?|liad[oa]s?|complica[a-z]*|dificil|fatal|(?<!no )mal|llen[oa]|a tope|"
    r"tampoco|descartad[oa]|festivo|feriado|coincide|choca|se (?:me )?(?:cruza|empalma|solapa)|"
    r"(?:muy|demasiado) (?:tarde|pronto|justo)"
)
_SUITS = (
    r"(?:me|te|le|nos|os|les) (?:va|viene|vendria|iria|queda|quedaria|parece|pareceria|sirve|serviria|encaja|"
    r"encajaria|cuadra|acomoda|funciona|conviene|vale|late)[n]?|pued(?:o|es|e|en)|pod(?:emos|eis|es|"
    r"ria[a-z]*)"
)
_TRAVEL = (
    r"vuelo|avion|tren|aterriz[a-z]+|medico|dentista|horario(?: de atencion| de oficina| es)|abrimos|"
    r"cerramos|"
    r"apertura de puertas|(?:peli(?:cula)?|funcion|obra) (?:arranca|empieza|comienza|es)"
)
_GIVEN_UP = rf"\b(?:{MOVE}|{CANCEL})\b"

ROLES = Roles(
    meeting=words(
        rf"{MEETINGS}|reunir[a-z]*|reunimos|vernos|vemos|veo|quedar|quedamos|hablar|hablamos|"
        rf"llam(?:ar[a-z]*|o)|"
        r"juntarnos|juntamos|conversar|platicar|asistir|celebrara|(?:tendra|tiene) lugar|realizara|"
        r"a cabo|espero|esperamos"
    ),
    moves=words(rf"{MOVE}|pasa|cambio"),
    topic=words(r"sobre(?! las?\b)|acerca de|para (?:[a-z]+[aei]r(?:l[oa]s?)?|que)|con motivo"),
    verb=words(r"es|son|era|fue|esta|tengo|tiene|hay|llega|sale"),
    offered_before=words(
        rf"que tal|(?<!no )(?<!no me )(?<!no lo )(?:{_SUITS})|propon[a-z]+|sugiero|sugerimos|ofre[cz][a-z]+|"
        r"(?<!no )(?:tienes|tiene|tendrias|tendria|tengo|estoy|estas|esta) (?:un )?(?:hueco|libre|"
        r"disponib[a-z]+|tiempo)|"
        r"seria posible|por que no|y si|quedamos|prefiero|preferiria"
    ),
    busy_before=Pattern(
        rf"\b{NOT}(?: (?:me|te|le|nos|os|les|lo|la|se|voy a|vamos a|va a|creo que))*(?: (?:{_SUITS}|va|"
        rf"viene)\b)?|"
        rf"\b(?:{_TAKEN}|ni)\b"
    ),
    old_before=words(
        rf"{CANCEL}|(?:que|necesito|necesitamos|debo|debemos|necesario|obligad[oa] a) (?:{MOVE})|"
        r"reprogramar|reagendar|aplazar|posponer|habiamos (?:quedado|dicho|acordado)|quita"
    ),
    past_before=words(
        r"gracias por(?! (?:confirmar|aceptar|proponer|(?:la|su|tu) (?:invitacion|propuesta)))|envie|"
        r"mande|recibi|"
        r"estuve|estuvimos|tuvimos|fue|(?:correo|mensaje|carta|factura|pedido) del?"
    ),
    aside_before=words(
        rf"{_TRAVEL}|salgo|sale|viajo|normalmente|suelo|termin[oa]|acab[oa]|(?:despues|antes) de(?:l|"
        rf" la| mi)(?! $)|"
        r"tengo (?:que|otra|otro|una?(?! (?:hueco|rato|espacio|momento|hora)))|me (?:han puesto|"
        r"pusieron)|envi(?:o|are)"
    ),
    stated_before=words(
        r"vemos|veo|vernos|reunir[a-z]*|hablar|hablamos|llamo|confirm[a-z]+|espero|esperamos|invit[a-z]+|"
        r"convoc[a-z]+|"
        r"gustaria|quisiera|quiero|quedo con|agend[a-z]+|libre|disponib[a-z]+|quizas?|perfecto|vale|"
        r"dale|listo|hecho"
    ),
    joint=Pattern(r"mos$"),
    busy_after=Pattern(
        rf"\b(?:{NOT}(?! (?:es|sera|empieza) a $| puedo hasta $)|(?:(?:me|nos|se me) (?:va|viene|"
        rf"vendria|queda|es|resulta|pilla) (?:muy |un poco |"
        rf"algo )?)?(?:{_TAKEN})\b)"
    ),
    old_after=words(
        rf"{CANCEL}|(?:se|queda|ha sido|fue|sera|que) (?:ha |va a )?(?:{MOVE})|(?:{MOVE})(?= (?:al?|"
        rf"para)\b)|pasa(?= a)"
    ),
    offered_after=words(
        rf"{_SUITS}|(?:esta|estaria) (?:muy )?bien|perfecto|genial|ideal|libre|disponible|hueco|ok|"
        rf"vale|si(?=[.!]|$)|"
        r"si (?:te|le|les|os|puedes|puede|es posible)|sin problema"
    ),
    aside_after=words(
        rf"(?<=^ )(?:tengo|tenemos(?= otr)|est(?:oy|are) en(?= (?:una?|otr[oa]|clase)\b)) (?!(?:un |"
        rf"una |algo de )?(?:hueco|libre|disponib|tiempo|rato|espacio))"
        rf"[a-z]+|{_TRAVEL}|salgo|viajo|doy clase"
    ),
    past_after=words(r"(?<=^ )(?:fue|estuvo|estuve|tuvimos)|envie|mande"),
    to_new=Pattern(
        rf"\b(?:{MOVE})\b[^?!]{{0,90}}\b(?:al?|para|hasta)(?: (?:el|la|los|dia|eso de))*:? $|"
        rf"\0 (?:[a-z]+ ){{0,2}}(?:queda|sera|se hara|se realizara){BEFORE_A_TIME}|"
        r"\b(?:sino|mejor(?: [a-z]+){0,2}|ahora(?: es| sera|:)|nuev[oa] (?:fecha|hora|"
        r"horario)(?: [a-z]+){0,3}|quise decir|"
        rf"queria decir|en su lugar,?(?: [a-z]+){{0,2}}){BEFORE_A_TIME}"
    ),
    instead=Pattern(r",? \(?en (?:vez|lugar) del?(?: [a-z]+){0,2} \0| en su lugar"),
    from_old=Pattern(
        r"\b(?:en (?:vez|lugar) del?|originalmente|inicialmente|(?:hora|fecha) (?:original|anterior)|"
        r"antes(?=:)|"
        r"(?:estaba|teniamos|era)(?: (?:previst|programad|agendad|fijad|pactad)[oa])?)" + BEFORE_A_TIME + "|"
        rf"{_GIVEN_UP}[^?!\0]{{0,50}}\b(?:tenemos|tengo|(?:previst|programad|agendad|fijad|acordad)[oa])"
        + BEFORE_A_TIME
    ),
    negates=Pattern(rf"\b(?:(?<!que )(?<!si )no|excepto|salvo|menos){BEFORE_A_TIME}"),
    due=Pattern(
        r"\b(?:a mas tardar|como (?:muy )?tarde|(?:fecha limite|plazo|vencimiento)(?: [a-z]+){0,4}|"
        r"vence|caduca|"
        rf"(?:tienes|tiene|tienen|teneis|valid[oa]) hasta){BEFORE_A_TIME}"
    ),
    due_after=Pattern(r",? (?:a mas tardar|como (?:muy )?tarde|vence|es (?:la fecha limite|el ultimo dia))"),
    before_day=Pattern(
        r"\b(?:antes del?(?: dia| la)?|(?:necesit|list[oa]|entreg|envi|mand|"
        r"tener)[a-z]* [^,\0]{0,50}para(?: el)?) $"
    ),
    until_day=Pattern(r"\b(?:antes del?|hasta(?: el)?|para(?: el)?)(?: dia| la)? $"),
    end_of=Pattern(r"\b(?:finales|final) de (?:la )?$"),
    delivers=words(
        r"(?:confirm|envi|mand|entreg|contest|avis|pag|firm|revis|complet|rellen|abon)[aeo][a-z]*|"
        r"respond[a-z]+|"
        r"respuesta|dime|digame|decirme|necesit[a-z]+(?! (?:[a-z]+ )?(?:reuni|vernos|hablar|cita))|"
        r"list[oa]s?|inscrib[a-z]+"
    ),
    after_word=words(r"despues|partir|desde"),
    ends=Pattern(r"\b(?:termina|acaba|finaliza|conclu)[a-z]* (?:a|sobre|hacia) $"),
    starts=words(r"empieza|empezamos|empezara|comienza|comenzara|inicia|inicio"),
    place_changes=Pattern(r"\b(?:sala|lugar|enlace) (?:del?|para)\b[^,]*$"),
    other_thing=words(rf"{_TRAVEL}|entrega|plazo|lanzamiento|otra"),
    jointly=words(r"nuestr[oa]|podemos|podriamos"),
    about=Pattern(r"\b(?:acerca|respecto|preparar)(?: del?| al?)?(?: lo del?)? $"),
    next_to=words(r"(?:despues|antes) de(?:l| la| mi)"),
    beside=words(r"(?:despues|antes) de(?:l| la| mi)|tengo"),
    supposes=Pattern(r"\b(?:si(?= [a-z\0]| $)|en caso de)"),
    asks_to_come=words(
        r"(?:te|le|les|os) (?:va|viene|parece|sirve|queda|encaja|acomoda|funciona)(?: bien)?(?=\?)|"
        r"(?:puedes|puede|pueden|podrias|podria|podeis) (?:venir|asistir|unirte|acompanarnos|conectarte)|"
        r"te (?:apuntas|animas|unes)|vienes|contamos con|puedes(?=\?)"
    ),
    asks_for_another=words(
        r"cuando (?:te|le|les|os|puedes|puede|podrias|podria|podemos|tienes)|que (?:dia|hora|fecha)|"
        r"otr[oa] (?:dia|fecha|hora|momento)|"
        r"(?:hablar|vernos|reunirnos|hablamos|vemos) (?:[a-z]+ ){0,2}antes"
    ),
    holds_one=words(r"tenemos|hay"),
    backs_out=words(
        r"(?:me|nos) (?:ha )?surgi(?:o|do)|(?:tengo|tenemos|tendre) que (?:cancelar|anular)|"
        r"no (?:puedo|podre|podemos|podremos|voy a poder|vamos a poder|va a poder ser|llego|me (?:es|"
        r"sera) posible)"
        r"(?: (?:ir|asistir|llegar|acudir|estar))?(?= ?[.,;!]|$)|(?:a esa hora|"
        r"pero) (?:ya )?(?:no puedo|tengo otr[oa]|estoy ocupad[oa])|"
        r"me (?:es|resulta|sera) imposible"
    ),
    answered_no=Pattern(r"\? no[,.]"),
    aside_line=Pattern(
        r"horario de (?:atencion|oficina)|^fin:|enviado:|escribio|(?:agenda|orden del dia)(?=:|$)"
    ),
)
