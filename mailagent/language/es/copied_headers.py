"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("de", "remitente"),
    sent=("enviado", "enviado el"),
    date=("fecha",),
    to=("para", "a"),
    subject=("asunto",),
    other=("copia", "responder a"),
    separator="(?:mensaje|cita) (?:original|reenviad[oa])",
    forwarded_by="remitido por|reenviado por",
    forward_heading="inicio del mensaje reenviado",
    forward_stem="reenv",
    lotus_to=("Para",),
    lotus_other=("Asunto",),
)
