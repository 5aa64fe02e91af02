"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label="respuesta automática",
    away_subject="ausente|fuera de la oficina",
    away="(?:estoy|estaré) (?:fuera|ausente)",
    stock_phrase="asuntos urgentes",
    no_reply="no[-_.]?responder",
)
