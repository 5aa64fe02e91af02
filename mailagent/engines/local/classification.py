"""From the model's chances to one label, with the chance that it is right."""

from dataclasses import dataclass

from mailagent.engines.local.labels import LABELS, MEETING, REQUESTS, Kind, Label, labels_of
from mailagent.engines.local.model import Opinion
from mailagent.engines.reading import SURE_ENOUGH

DOUBTFUL = SURE_ENOUGH - 0.1
"""The confidence of a reading that the user must see, however sure the model is."""

_QUIET = labels_of("notice", "inform")
_MAILINGS = labels_of("spam", "notice")
# The group is chosen first, so that a meeting is not lost to doubt about its intent. A missed meeting or
# request costs more than a question, so each counts for more than its chance. Its low confidence then sends
# it to the user.
_GROUPS = ((_QUIET, 1.0), (labels_of("spam"), 1.0), (labels_of(*REQUESTS), 1.1), (labels_of(*MEETING), 1.5))
_MOST_RISK = 0.15
"""Spam is filed without a question only if the chance that a person wrote to the user is below this."""


@dataclass(frozen=True)
class Classification:
    kind: Kind
    confidence: float
    runner_up: Kind
    """The likeliest kind with another outcome."""
    asks: bool


def classify(opinion: Opinion, *, may_be_another_meeting: bool) -> Classification:
    """`may_be_another_meeting` holds where a new time could add a meeting as well as move one."""
    chances = opinion.chances

    def total(labels: tuple[Label, ...]) -> float:
        return sum(chances[label] for label in labels)

    group, _ = max(_GROUPS, key=lambda pair: total(pair[0]) * pair[1])
    best = max(group, key=chances.__getitem__)
    alike = _same_outcome(best, may_be_another_meeting)
    # Doubt that changes nothing for the user lowers the confidence, but never so far that they are asked.
    confidence = max(total(_same_reading(best)), min(total(alike), SURE_ENOUGH))
    if best.kind == "spam" and total(alike) < 1 - _MOST_RISK:
        confidence = min(confidence, DOUBTFUL)
    runner_up = max((label for label in LABELS if label not in alike), key=chances.__getitem__)
    return Classification(best.kind, confidence, runner_up.kind, best.needs_reply)


def _same_reading(label: Label) -> tuple[Label, ...]:
    return _QUIET if label in _QUIET else (label,)


def _same_outcome(label: Label, may_be_another_meeting: bool) -> tuple[Label, ...]:
    if label.kind == "spam":
        return _MAILINGS
    if label in _QUIET:
        return labels_of("spam", "notice", "inform") if label.kind == "notice" else _QUIET
    another_time = (Label("propose", True), Label("reschedule", True))
    return another_time if label in another_time and not may_be_another_meeting else (label,)
