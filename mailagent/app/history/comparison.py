"""The agent's draft against what was sent, word by word."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from textual.content import Content

from mailagent.app.styled_text import MUTED, dotted, line, text, wrap
from mailagent.app.widgets.pane import Pane
from mailagent.proposals.model import Proposal

_TOKEN = re.compile(r"[A-Za-zÀ-ɏ0-9']+|\s+|.", re.DOTALL)


def compare(before: str, after: str) -> Content:
    """Marks removed words as [-removed-] and added ones as {+added+}, so that neither needs colour."""
    old, new = _TOKEN.findall(before.strip()), _TOKEN.findall(after.strip())
    parts: list[str | tuple[str, str]] = []
    for kind, i, j, k, m in SequenceMatcher(None, old, new, autojunk=len(new) > 1000).get_opcodes():
        gone, come = "".join(old[i:j]), "".join(new[k:m])
        if kind == "equal":
            parts.append(come)
            continue
        parts.append((f"[-{gone}-]" if gone else "", "strike $error on $error-fill"))
        parts.append((f"{{+{come}+}}" if come else "", "$success on $success-fill"))
    return text(*parts)


class ComparisonPane(Pane):
    def __init__(self) -> None:
        super().__init__("comparison", "Draft")
        self.body: Content | None = None

    def show(self, proposal: Proposal | None, body: Content | None) -> None:
        if body != self.body:
            self.scroll_to(y=0, animate=False, immediate=True)
        self.body = body
        if proposal and proposal.draft:
            same = proposal.original_body.strip() == proposal.draft.body.strip()
            how = "as the agent wrote it" if same else "with your edits"
            words = [proposal.state, how if proposal.origin == "agent" else "your own"]
            self.label(dotted([line("Draft"), *(line(word, "not bold") for word in words)]))
        self.redraw()

    def draw(self, width: int) -> Sequence[Content]:
        return wrap(self.body or line("(no text)", MUTED), width)
