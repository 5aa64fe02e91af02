"""The linear half of the model, which reads every language and picks the sentences that matter.

Each question has two scorers over hashed features, one for a sentence and one for the whole mail. A softmax
layer, fitted on mail that the scorers had not seen, turns their answers into a score for each label.
"""

import json
import sys
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from mailagent.engines.local.features import Features, Sentence
from mailagent.engines.local.labels import QUESTIONS


@dataclass(frozen=True)
class Evidence:
    """The sentence that speaks most for a yes. Its score is above zero if it does so at all."""

    sentence: Sentence
    score: float


@dataclass(frozen=True)
class LinearScores:
    labels: list[float]
    evidence: dict[str, Evidence]
    salience: list[float]
    """For each sentence, how much it reads like a request or like the arranging of a meeting."""


@dataclass(frozen=True)
class Scorer:
    weights: Sequence[int]
    """A signed byte for each known feature."""
    scale: float
    bias: float

    def score(self, rows: list[int], damping: float) -> float:
        return self.bias + self.scale * damping * sum(map(self.weights.__getitem__, rows))


def damping(features: int, whole_mail: bool) -> float:
    """Keeps a long text from outweighing a short one merely by its length."""
    return float((features + 10) ** (-0.5 if whole_mail else -0.3))


class LinearModel:
    def __init__(self, hashes: Sequence[int], scorers: Sequence[Scorer], layer: list[list[float]]) -> None:
        """`scorers` has those for sentences, then those for mails. A row of `layer` ends with its bias."""
        self._rows = dict(zip(hashes, range(len(hashes)), strict=True))
        self._scorers = scorers
        self._layer = layer

    def score(self, features: Features) -> LinearScores:
        count = len(QUESTIONS)
        table = [self._scores(sentence, self._scorers[:count]) for sentence in features.sentences]
        columns = dict(zip(QUESTIONS, zip(*table, strict=True), strict=True))
        best = [max(scores) for scores in columns.values()]
        inputs = [*best, *self._scores(features, self._scorers[count:]), *features.signals, 1.0]
        evidence = {
            question: Evidence(features.sentences[scores.index(score)], score)
            for (question, scores), score in zip(columns.items(), best, strict=True)
        }
        salience = list(map(max, columns["meeting"], columns["ask"]))
        return LinearScores([sum(map(mul, row, inputs)) for row in self._layer], evidence, salience)

    def _scores(self, text: Sentence | Features, scorers: Sequence[Scorer]) -> list[float]:
        rows = [row for row in map(self._rows.get, (*text.words, *text.classes)) if row is not None]
        factor = damping(len(text.words) + len(text.classes), isinstance(text, Features))
        return [scorer.score(rows, factor) for scorer in scorers]

    def to_bytes(self) -> bytes:
        head = {
            "features": len(self._rows),
            "scorers": [[scorer.scale, scorer.bias] for scorer in self._scorers],
            "layer": self._layer,
        }
        weights = b"".join(array("b", scorer.weights).tobytes() for scorer in self._scorers)
        hashes = _little_endian(array("I", self._rows)).tobytes()
        return zlib.compress(json.dumps(head).encode() + b"\n" + hashes + weights, 9)

    @classmethod
    def from_bytes(cls, data: bytes) -> "LinearModel":
        line, _, rest = zlib.decompress(data).partition(b"\n")
        head = json.loads(line)
        size = head["features"]
        scorers = [
            Scorer(array("b", rest[(4 + index) * size : (5 + index) * size]), scale, bias)
            for index, (scale, bias) in enumerate(head["scorers"])
        ]
        return cls(_little_endian(array("I", rest[: 4 * size])), scorers, head["layer"])


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
