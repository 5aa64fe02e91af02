"""The instructions on how to write that templates can follow."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from mailagent.drafting.brief import Tone
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.instructions import InstructionWords

_WISHES: dict[str, Callable[[InstructionWords], str]] = {
    "short": lambda words: words.short,
    "casual": lambda words: words.casual,
    "formal": lambda words: words.formal,
    "familiar": lambda words: words.familiar,
    "polite": lambda words: words.polite,
}
_WISH = lazy_pattern(
    InstructionWords,
    lambda words: "|".join(f"(?P<{name}>{field(words)})" for name, field in _WISHES.items()),
    re.IGNORECASE,
)
_FILLER = lazy_pattern(InstructionWords, lambda words: words.filler + r"|[\W_]", re.IGNORECASE)


@dataclass(frozen=True)
class DraftStyle:
    tone: Tone
    short: bool = False
    familiar: bool | None = None
    """Set where the familiar or the polite word for "you" is asked for."""


def understands(instruction: str) -> bool:
    """Whether a template can do all that `instruction` asks."""
    rest, wishes = _WISH().subn(" ", instruction.lower())
    return wishes > 0 and not _FILLER().sub("", rest)


def style_for(tone: Tone, instruction: str) -> DraftStyle:
    """Each line is one instruction, and the last wish for a tone wins."""
    short, familiar = False, None
    for line in filter(understands, instruction.lower().splitlines()):
        for wish in _WISH().finditer(line):
            short = short or wish.lastgroup == "short"
            tone = "formal" if wish["formal"] else "casual" if wish["casual"] else tone
            familiar = True if wish["familiar"] else False if wish["polite"] else familiar
    return DraftStyle(tone, short, familiar)
