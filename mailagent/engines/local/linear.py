"""The linear half of the model, which reads every language and picks the sentences that matter.

Each question has two scorers over hashed features, one for a sentence and one for the whole mail. A softmax
layer, fitted on mail that the scorers had not seen, turns their answers into a score for each label.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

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
        """`hashes` are sorted. `scorers` has those for sentences, then those for mails. A row of `layer` ends
        with its bias."""
        self._hashes = np.array(hashes, "<u4")
        self._weights = np.array([scorer.weights for scorer in scorers], np.int8).T.copy()
        self._scales, self._biases = np.array([(scorer.scale, scorer.bias) for scorer in scorers]).T
        self._layer = np.array(layer)

    def score(self, features: Features) -> LinearScores:
        count = len(QUESTIONS)
        table = np.array([self._scores(sentence)[:count] for sentence in features.sentences])
        inputs = [*table.max(axis=0), *self._scores(features)[count:], *features.signals, 1.0]
        columns = dict(zip(QUESTIONS, table.T, strict=True))
        evidence = {
            question: Evidence(features.sentences[scores.argmax()], float(scores.max()))
            for question, scores in columns.items()
        }
        salience = np.maximum(columns["meeting"], columns["ask"])
        return LinearScores((self._layer @ inputs).tolist(), evidence, salience.tolist())

    def _scores(self, text: Sentence | Features) -> np.ndarray:
        hashes = np.array([*text.words, *text.classes], "<u4")
        rows = self._hashes.searchsorted(hashes) % len(self._hashes)
        sums = self._weights[rows[self._hashes[rows] == hashes]].sum(axis=0)
        return self._biases + self._scales * damping(len(hashes), isinstance(text, Features)) * sums

    def to_bytes(self) -> bytes:
        head = {
            "features": len(self._hashes),
            "scorers": np.column_stack([self._scales, self._biases]).tolist(),
            "layer": self._layer.tolist(),
        }
        arrays = self._hashes.tobytes() + self._weights.T.tobytes()
        return zlib.compress(json.dumps(head).encode() + b"\n" + arrays, 9)

    @classmethod
    def from_bytes(cls, data: bytes) -> "LinearModel":
        line, _, rest = zlib.decompress(data).partition(b"\n")
        head = json.loads(line)
        size = head["features"]
        weights = np.frombuffer(rest, np.int8, offset=4 * size).reshape(-1, size)
        scorers = [Scorer(row, *numbers) for row, numbers in zip(weights, head["scorers"], strict=True)]
        return cls(np.frombuffer(rest, "<u4", size), scorers, head["layer"])
