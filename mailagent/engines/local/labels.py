"""What the model tells apart. `training/labels/GUIDE.md` defines each kind."""

from typing import Literal, NamedTuple, get_args

Kind = Literal[
    "spam", "notice", "inform", "ask", "inquiry", "urgent", "propose", "reschedule", "cancel", "confirm",
]  # fmt: skip
"""A `notice` comes from a program or goes to a crowd. `inform` and `ask` are all else that people write."""
KINDS: tuple[Kind, ...] = get_args(Kind)
ARRANGING: tuple[Kind, ...] = ("propose", "reschedule", "cancel")
MEETING: tuple[Kind, ...] = (*ARRANGING, "confirm")
REQUESTS: tuple[Kind, ...] = ("ask", "inquiry", "urgent")


class Label(NamedTuple):
    kind: Kind
    needs_reply: bool


LABELS = (
    *(Label(kind, False) for kind in KINDS if kind not in (*REQUESTS, "propose")),
    *(Label(kind, True) for kind in (*REQUESTS, *MEETING)),
)
"""A meeting can be moved, cancelled or confirmed in a mail that needs a reply, or in a mere announcement."""


def labels_of(*kinds: Kind) -> tuple[Label, ...]:
    return tuple(label for label in LABELS if label.kind in kinds)


QUESTIONS: dict[str, tuple[Label, ...]] = {
    "meeting": labels_of(*MEETING),
    "arrange": labels_of(*ARRANGING),
    "ask": tuple(label for label in LABELS if label.needs_reply),
    **{kind: labels_of(kind) for kind in KINDS if kind not in ("inform", "ask")},
}
"""What the linear scorers are asked, and the labels for which the answer is yes."""
