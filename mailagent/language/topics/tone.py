"""The words that show how formally a mail is written, as regular expressions that ignore case."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ToneWords:
    formal: str
    casual: str
