"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    opening_hours="zeiten",
)
