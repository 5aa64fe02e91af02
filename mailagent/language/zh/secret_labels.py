"""The words that introduce a password or a key in a text."""

from mailagent.language.topics.secret_labels import SecretLabels

WORDS = SecretLabels(
    name="密[碼码]",
    verb="[是為为]",
)
