"""The trained model, and its file.

Each question has two linear scorers over hashed features, one for a sentence and one for the whole mail. A
softmax layer, fitted on mail that the scorers had not seen, turns their scores into the chance of each kind.
"""

import json
import sys
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from typing import Literal, get_args

from mailagent.engines.local.features import Features, Sentence
from mailagent.errors import MailagentError

MODEL_FILE = Path(__file__).with_name("model.bin")

Kind = Literal[
    "spam", "notice", "inform", "ask", "inquiry", "urgent", "propose", "reschedule", "cancel", "confirm",
]  # fmt: skip
"""A `notice` comes from a program, like a receipt. `inform` and `ask` are the rest of what people write."""
KINDS: tuple[Kind, ...] = get_args(Kind)
ARRANGING: tuple[Kind, ...] = ("propose", "reschedule", "cancel")
MEETING: tuple[Kind, ...] = (*ARRANGING, "confirm")
ASKING: tuple[Kind, ...] = (*ARRANGING, "ask", "inquiry", "urgent")

QUESTIONS: dict[str, tuple[Kind, ...]] = {
    "meeting": MEETING,
    "arrange": ARRANGING,
    "ask": ASKING,
    **{kind: (kind,) for kind in KINDS if kind not in ("inform", "ask")},
}
"""What the scorers are asked, and the kinds for which the answer is yes."""


@dataclass(frozen=True)
class Evidence:
    """The sentence that speaks most for a yes. Its score is above zero if it does so at all."""

    sentence: Sentence
    score: float


@dataclass(frozen=True)
class Opinion:
    chances: dict[Kind, float]
    evidence: dict[str, Evidence]
    """For each question."""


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


class Model:
    def __init__(self, hashes: Sequence[int], scorers: Sequence[Scorer], layer: list[list[float]]) -> None:
        """`scorers` has those for sentences, then those for mails. A row of `layer` ends with its bias."""
        self._rows = dict(zip(hashes, range(len(hashes)), strict=True))
        self._scorers = scorers
        self._layer = layer

    def judge(self, features: Features) -> Opinion:
        count = len(QUESTIONS)
        table = [self._scores(sentence, self._scorers[:count]) for sentence in features.sentences]
        by_question = list(zip(*table, strict=True))
        best = [max(scores) for scores in by_question]
        inputs = [*best, *self._scores(features, self._scorers[count:]), *features.signals, 1.0]
        chances = _softmax([sum(map(mul, row, inputs)) for row in self._layer])
        evidence = {
            question: Evidence(features.sentences[scores.index(score)], score)
            for question, scores, score in zip(QUESTIONS, by_question, best, strict=True)
        }
        return Opinion(dict(zip(KINDS, chances, strict=True)), evidence)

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
    def from_bytes(cls, data: bytes) -> "Model":
        line, _, rest = zlib.decompress(data).partition(b"\n")
        head = json.loads(line)
        size = head["features"]
        scorers = [
            Scorer(array("b", rest[(4 + index) * size : (5 + index) * size]), scale, bias)
            for index, (scale, bias) in enumerate(head["scorers"])
        ]
        return cls(_little_endian(array("I", rest[: 4 * size])), scorers, head["layer"])


@cache
def shipped_model() -> Model:
    try:
        return Model.from_bytes(MODEL_FILE.read_bytes())
    except (OSError, zlib.error):
        raise MailagentError(f"{MODEL_FILE} is missing or damaged; install mailagent again") from None


def _softmax(scores: list[float]) -> list[float]:
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    return [one / sum(odds) for one in odds]


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
