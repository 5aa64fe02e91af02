"""How the user says how to write, of one draft or in their standing notes.

Each field is a regular expression that ignores case. Those of all languages are tried, whatever the draft's.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class InstructionWords:
    short: str
    casual: str
    formal: str
    filler: str
    """What may stand around those wishes and asks nothing more: "please", "a bit"."""
    note_filler: str
    """What a standing note may have besides: "always", "my replies"."""
    sign_off_with: str
    """What stands before the words to end with, including any space."""
    greet_with: str
    """What stands before the words to open with, including any space."""
    name_gap: str
    """What the user writes in brackets for the recipient's name."""
    familiar: str = ""
    """Asks for the familiar word for "you"."""
    polite: str = ""
    """Asks for the polite one."""
