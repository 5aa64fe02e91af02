"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    postscript=r"p\.?d[.:]|pos?t?data\b|por cierto\b",
    extension=r"\bextensión:?",
    message_word=(
        r"\ba las? \d|\b(?:lunes|martes|miércoles|jueves|viernes|sábado|(?-i:domingo)|hoy|mañana|reunión"
        r"|orden del día|código de acceso)\b|\b(?:pedido|factura):? (?:n\S{0,5} )?\d"
    ),
    please=r"\bpor favor\b",
    opening_hours=r"horario|\blunes a (?:jueves|viernes)",
    stock_line=(
        r"^\W*+(?:inscrita en el )?registro mercantil|^\W*+reservar? una reunión conmigo|antes de imprimir"
    ),
)
