"""The instructions on how to write that templates can follow."""

import re
from dataclasses import dataclass

from mailagent.drafting.brief import Tone

_WISHES = {
    "short": r"shorter|shorten|short|briefer|brief|concise|terser?|[簡简][短潔洁]|精[簡简]|[縮缩]?短",
    "casual": r"less (?:formal|stiff)|informal|casual|friendlier|friendly|warmer|relaxed"
    r"|不要[太那]?[麼么]?正式|輕鬆|轻松|隨[性意和]|随[性意和]|口[語语]|親切|亲切",
    "formal": r"less casual|formal|politer?|professional|正式|客[氣气]|[禮礼]貌",
}
_WISH = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _WISHES.items()))
_FILLER = re.compile(
    r"\b(?:please|make|keep|be|write|sound|it|this|the|draft|reply|tone|a|bit|little|much|more|and|but|ly)\b"
    r"|一[點点些下]|[請请再更寫写得點点些改成且又]|[語语][氣气]|[\W_]"
)


@dataclass(frozen=True)
class DraftStyle:
    tone: Tone
    short: bool = False


def understands(instruction: str) -> bool:
    """Whether a template can do all that `instruction` asks."""
    rest, wishes = _WISH.subn(" ", instruction.lower())
    return wishes > 0 and not _FILLER.sub("", rest)


def style_for(tone: Tone, instruction: str) -> DraftStyle:
    """Each line is one instruction, and the last wish for a tone wins."""
    short = False
    for line in filter(understands, instruction.lower().splitlines()):
        for wish in _WISH.finditer(line):
            short = short or wish.lastgroup == "short"
            tone = "formal" if wish["formal"] else "casual" if wish["casual"] else tone
    return DraftStyle(tone, short)
