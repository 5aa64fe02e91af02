"""The words that introduce a password or a key in a text."""

from mailagent.language.topics.secret_labels import SecretLabels

WORDS = SecretLabels(
    name="passwort|kennwort|api.?schl(?:ü|ue)ssel",
    verb=r"(?:ist|lautet)\b",
)
