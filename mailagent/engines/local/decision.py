"""From the model's chances to one kind of mail, with the chance that what follows from it is right."""

from collections.abc import Iterable
from dataclasses import dataclass

from mailagent.engines.local.model import ARRANGING, ASKING, KINDS, MEETING, Kind, Opinion

# Doubt between kinds that lead to the same harmless result is no reason to ask the user: spam and notices are
# both filed, ordinary mail stays in the inbox, and a proposed and a stated time are both checked.
FILED: tuple[Kind, ...] = ("spam", "notice", "inform")
_ALIKE: dict[Kind, tuple[Kind, ...]] = {
    "spam": FILED,
    "notice": (*FILED, "ask"),
    "inform": (*FILED, "ask"),
    "ask": ("ask", "inform", "notice"),
    "propose": ("propose", "confirm"),
    "confirm": ("propose", "confirm"),
}
# In a thread about a meeting, another time is looked at in the same way under either name.
_ALIKE_IN_THREAD: dict[Kind, tuple[Kind, ...]] = {
    **_ALIKE,
    "propose": ("propose", "confirm", "reschedule"),
    "reschedule": ("propose", "reschedule"),
}

# A missed request costs more than a question, so it is named from below even odds. Its low confidence then
# sends it to the user.
_MEETING_FROM = 0.35
_REQUEST_FROM = 0.42
_SPAM_FROM = 0.5


@dataclass(frozen=True)
class Decision:
    kind: Kind
    confidence: float
    runner_up: Kind
    """The likeliest kind with another outcome."""
    asks: bool


def same_outcome(kind: Kind, in_meeting_thread: bool) -> tuple[Kind, ...]:
    return (_ALIKE_IN_THREAD if in_meeting_thread else _ALIKE).get(kind, (kind,))


def decide(opinion: Opinion, in_meeting_thread: bool = False) -> Decision:
    chances = opinion.chances

    def total(kinds: Iterable[Kind]) -> float:
        return sum(chances[kind] for kind in kinds)

    def likeliest(kinds: Iterable[Kind]) -> Kind:
        return max(kinds, key=chances.__getitem__)

    if total(MEETING) >= max(_MEETING_FROM, chances["urgent"], chances["spam"], chances["notice"]):
        kind = "confirm" if chances["confirm"] > total(ARRANGING) else likeliest(ARRANGING)
    elif total(ASKING) >= max(_REQUEST_FROM, chances["spam"]):
        kind = likeliest(("ask", "inquiry", "urgent"))
    else:
        kind = "spam" if chances["spam"] >= _SPAM_FROM else likeliest(("notice", "inform"))
    alike = same_outcome(kind, in_meeting_thread)
    asks = opinion.evidence["ask"].score > 0 if kind == "confirm" else kind in ASKING
    return Decision(kind, total(alike), likeliest(other for other in KINDS if other not in alike), asks)
