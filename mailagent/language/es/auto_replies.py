"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label="respuesta autom[aá]tica|autor?respuesta",
    after_label="de ",
    subject="auto: .* está (?:ausente|fuera) de la oficina",
    away_subject="ausente|fuera de la oficina|fuera de oficina|de vacaciones",
    named_away=" está ausente de la oficina",
    says_so="est[ao] es una respuesta automática",
    away=(
        "(?:estoy|estaré|me encuentro|me encontraré) (?:actualmente )?(?:fuera|ausente|de vacaciones"
        "|de baja|de viaje)"
    ),
    stock_phrase=(
        "asuntos urgentes|(?:asunto|consulta|caso de) urgen|acceso limitado|sin acceso a"
        "|responderé .{0,40}a mi (?:regreso|vuelta)"
    ),
    personal=r"\b(?:pero|sí|reunión|reunirnos|nos vemos|te llamo|adjunto|lo siento|me viene bien)\b",
    receipt=r"hemos recibido (?:su|tu)|su \w{4,9} ha sido (?:recibid|registrad)",
    quote_start=r" escribió:| de: \S.{0,80}@|mensaje original",
    no_reply="no[-_.]?responder|no[-_.]?(?:responda|contestar)",
    do_not_reply=(
        r"(?:por favor )?no (?:responda|conteste)s?(?: a)?(?: este (?:correo(?: electrónico)?|mensaje))?"
    ),
    unattended=(
        r"este (?:es un (?:mensaje|correo) autom[aá]tico|(?:mensaje|correo) (?:se ha|ha sido|fue) \w+ autom)|"
        r"est[ae] (?:cuenta|buzón|dirección) no (?:está|es|se) (?:supervis|monitor|atend|revis)"
    ),
)
