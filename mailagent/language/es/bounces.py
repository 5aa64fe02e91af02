"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject="no se puede entregar|no entregado|no se (?:pudo|ha podido) entregar",
    success_subject="^(?:entregado|retransmitido):",
    failure=(
        "no se (?:pudo|ha podido|puede) entregar (?:el|su|tu) (?:mensaje|correo)|mensaje.{0,80}no se "
        "(?:pudo|ha podido) entregar"
    ),
    by_hand=r"^\W*hola\b| escribió:",
    cause="desconocid|no se (?:ha )?encontr|no existe|está lleno|rechaz",
    still_trying="retras|seguirá intentando",
    gave_up="definitiv",
    copy_heading="(?:encabezados del? )?mensajes? original",
)
