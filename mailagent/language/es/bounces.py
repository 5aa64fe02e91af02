"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject="no se puede entregar|no entregado",
)
