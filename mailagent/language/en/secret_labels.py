"""The words that introduce a password or a key in a text."""

from mailagent.language.topics.secret_labels import SecretLabels

WORDS = SecretLabels(
    name="pass(?:word|wd|phrase)|(?:api|secret).?key|(?:access|auth|refresh).?token|client.?secret",
    verb="is",
)
