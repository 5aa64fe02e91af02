"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    postscript=r"p\.?d[.:]",
    opening_hours="horario",
)
