"""The words that introduce a password or a key in a text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SecretLabels:
    """Each field is a regular expression without capturing groups.

    Only ASCII letters match in either case.
    """

    name: str = ""
    """What the secret is called. It may be the end of a compound word."""
    verb: str = ""
    """What may stand between the name and the secret in place of a colon: "is"."""
