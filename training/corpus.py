"""What every source of training data is turned into."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from mailagent.engines.local.features import Features, Sentence
from mailagent.engines.local.model import QUESTIONS, Kind

Labels = dict[str, bool]
"""The answer to each of the model's questions. One that the source cannot answer is left out."""


def labels_of(kinds: Iterable[Kind]) -> Labels:
    """The answers that hold whichever of `kinds` a text is."""
    possible = set(kinds)
    return {
        question: possible <= set(yes)
        for question, yes in QUESTIONS.items()
        if possible <= set(yes) or possible.isdisjoint(yes)
    }


@dataclass(frozen=True)
class Sample:
    text: Sentence | Features
    labels: Labels
    group: str
    """Samples of one group, such as a thread, stay on one side of every split."""
    weight: float = 1.0
    kinds: frozenset[Kind] = frozenset()
    """For a whole mail: every kind that its source leaves possible."""


@dataclass
class Corpus:
    sentences: list[Sample] = field(default_factory=list)
    mails: list[Sample] = field(default_factory=list)

    def __add__(self, other: "Corpus") -> "Corpus":
        return Corpus(self.sentences + other.sentences, self.mails + other.mails)

    def without(self, groups: set[str]) -> "Corpus":
        return Corpus(
            [sample for sample in self.sentences if sample.group not in groups],
            [sample for sample in self.mails if sample.group not in groups],
        )
