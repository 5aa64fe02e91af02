"""The words that introduce a password or a key in a text."""

from mailagent.language.topics.secret_labels import SecretLabels

WORDS = SecretLabels(
    name="contrase[ñÑn]a|clave (?:de acceso|secreta|(?:de )?api)",
    verb=r"es\b",
)
