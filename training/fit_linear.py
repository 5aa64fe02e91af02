"""Fits the linear half of the model. The same corpus always gives the same model."""

from collections import defaultdict
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression

from mailagent.engines.local.features import Features, Sentence
from mailagent.engines.local.labels import LABELS, QUESTIONS
from mailagent.engines.local.linear import LinearModel, Scorer, damping
from training.corpus import Corpus, MailSample, Sample

FOLDS = 4
CLASS_BOOST = 1.5
"""Word classes are regularised less than words, so that the model leans on what carries over."""
SENTENCE_C = 8.0
MAIL_C = 12.0
LAYER_PENALTY = 3.0
CROSS_SCALE = 0.3


@dataclass(frozen=True)
class _Table:
    """Samples as a matrix."""

    samples: list[Sample]
    matrix: sparse.csr_matrix
    strength: float

    @property
    def folds(self) -> np.ndarray:
        return np.array([crc32(sample.group.encode()) % FOLDS for sample in self.samples])

    def fit(self, allowed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The weights, one column a question, and the biases."""
        fitted = [self._fit(question, allowed) for question in QUESTIONS]
        return np.array([one.coef_[0] for one in fitted]).T, np.array([one.intercept_[0] for one in fitted])

    def _fit(self, question: str, allowed: np.ndarray) -> LogisticRegression:
        rows, labels, weights = _answers(self.samples, question, allowed)
        # Part of the way to balanced classes. The last layer restores the true odds.
        weights[labels] *= np.sqrt(weights[~labels].sum() / weights[labels].sum())
        model = LogisticRegression(
            C=self.strength, solver="liblinear", dual=True, tol=0.1, max_iter=300, random_state=0
        )
        return model.fit(self.matrix[rows], labels, weights)


def fit_linear(corpus: Corpus) -> LinearModel:
    hashes, boosts = _vocabulary(corpus)
    columns = {feature: column for column, feature in enumerate(hashes)}
    sentences, mails = (
        _Table(samples, _matrix([sample.text for sample in samples], columns, boosts), strength)
        for samples, strength in ((corpus.sentences, SENTENCE_C), (corpus.mails, MAIL_C))
    )
    inputs = _unseen_scores(sentences, mails, columns, boosts)
    layer = _fit_layer(corpus.mails, inputs)
    scorers = []
    for table in (sentences, mails):
        weights, biases = table.fit(np.ones(len(table.samples), bool))
        scorers += [_scorer(column * boosts, bias) for column, bias in zip(weights.T, biases, strict=True)]
    return LinearModel(hashes, scorers, layer.round(5).tolist())


def _vocabulary(corpus: Corpus) -> tuple[list[int], np.ndarray]:
    """The features that carry enough weight to be learned, and how much each is boosted."""
    seen: defaultdict[int, float] = defaultdict(float)
    classes: set[int] = set()
    for sample in (*corpus.sentences, *corpus.mails):
        classes |= sample.text.classes
        for feature in sample.text.words | sample.text.classes:
            seen[feature] += sample.weight
    # A public mail counts twice, as a mail and by its sentences, so this drops what only one of them has.
    hashes = sorted(feature for feature, weight in seen.items() if weight > 2.3)
    return hashes, np.array([CLASS_BOOST if feature in classes else 1.0 for feature in hashes])


def _matrix(
    texts: list[Sentence | Features], columns: dict[int, int], boosts: np.ndarray
) -> sparse.csr_matrix:
    rows = [sorted(columns[one] for one in text.words | text.classes if one in columns) for text in texts]
    factors = [damping(len(text.words) + len(text.classes), isinstance(text, Features)) for text in texts]
    lengths = [len(row) for row in rows]
    indices = np.array([column for row in rows for column in row])
    values = np.repeat(factors, lengths) * boosts[indices]
    return sparse.csr_matrix((values, indices, np.cumsum([0, *lengths])), (len(texts), len(columns)))


def _unseen_scores(
    sentences: _Table, mails: _Table, columns: dict[int, int], boosts: np.ndarray
) -> np.ndarray:
    """The last layer's inputs for each mail, from scorers fitted without that mail's group."""
    texts = [sample.text for sample in mails.samples if isinstance(sample.text, Features)]
    parts = _matrix([sentence for text in texts for sentence in text.sentences], columns, boosts)
    starts = np.cumsum([0, *(len(text.sentences) for text in texts)])[:-1]
    scores = np.zeros((len(texts), 2 * len(QUESTIONS)))
    for fold in range(FOLDS):
        held = mails.folds == fold
        weights, biases = sentences.fit(sentences.folds != fold)
        best = np.maximum.reduceat(parts @ weights + biases, starts)
        weights, biases = mails.fit(~held)
        scores[held] = np.hstack([best, mails.matrix @ weights + biases])[held]
    return np.hstack([scores, [[*text.signals, 1] for text in texts]])


def _fit_layer(samples: list[MailSample], inputs: np.ndarray) -> np.ndarray:
    truth = np.array([[label == sample.label for label in LABELS] for sample in samples])
    weights = np.array([sample.weight for sample in samples])
    # A label leans freely on the scores of its own questions, and much less on those of the others.
    scale = np.ones((len(LABELS), inputs.shape[1]))
    own = np.array([[label in yes for yes in QUESTIONS.values()] for label in LABELS])
    scale[:, : 2 * len(QUESTIONS)] = np.where(np.hstack([own, own]), 1, CROSS_SCALE)
    scale[:, -1] = 10

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        chances = special.softmax(inputs @ (flat.reshape(scale.shape) * scale).T, axis=1) + 1e-12
        slope = ((chances - truth) * weights[:, None]).T @ inputs * scale
        value = -weights @ np.log(chances[truth]) + LAYER_PENALTY * flat @ flat / 2
        return value, slope.ravel() + LAYER_PENALTY * flat

    best = optimize.minimize(
        loss, np.zeros(scale.size), jac=True, method="L-BFGS-B", options={"maxiter": 600}
    )
    return best.x.reshape(scale.shape) * scale


def _answers(
    samples: list[Sample], question: str, allowed: np.ndarray
) -> tuple[list[int], np.ndarray, np.ndarray]:
    rows = [row for row, sample in enumerate(samples) if question in sample.answers and allowed[row]]
    labels = np.array([samples[row].answers[question] for row in rows])
    return rows, labels, np.array([samples[row].weight for row in rows], float)


def _scorer(weights: np.ndarray, bias: float) -> Scorer:
    scale = float(f"{np.abs(weights).max() / 127:.5g}")
    return Scorer(np.rint(weights / scale).astype(np.int8).tolist(), scale, round(float(bias), 5))
