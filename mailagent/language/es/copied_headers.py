"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("de", "remitente", "desde"),
    sent=("enviado", "enviado el", "enviados", "fecha de envío"),
    date=("fecha",),
    to=("para", "a", "destinatario"),
    subject=("asunto",),
    other=("copia", "responder a", "cco", "importancia", "datos adjuntos", "adjuntos"),
    run_on=("Enviado", "Fecha", "Para", "Asunto"),
    wrapped=("De", "Para", "Asunto"),
    separator="(?:mensaje|correo|cita) (?:original|reenviad[oa])",
    forwarded_by="remitido por|reenviado por|mensaje reenviado de",
    forward_heading="inicio del mensaje reenviado|comienzo del mensaje reenviado",
    forward_stem="reenv|remitido",
    end_of_forward="fin(?:al)? del mensaje (?:reenviado|original)",
    lotus_to=("Para",),
    lotus_other=("Asunto",),
    lotus_note="enviado por|por favor,? responda",
    lotus_before_date=("con fecha",),
)
