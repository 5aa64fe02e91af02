"""Fits the blend of the model's two halves, on mail that neither has learnt from."""

from zlib import crc32

import numpy as np
from scipy import optimize, special

from mailagent.engines.local.encoder import LANGUAGE, Encoder
from mailagent.engines.local.labels import LABELS
from mailagent.engines.local.linear import LinearModel
from mailagent.engines.local.model import Blend
from training.corpus import Corpus, MailSample

_MAILBOXES = frozenset({"beck-s", "cash-m", "derrick-j", "geaccone-t", "giron-d", "heard-m", "hernandez-j"})
_BIAS_PENALTY = 4.0


def calibration_groups(corpus: Corpus) -> set[str]:
    """Some whole mailboxes, and a tenth of the lists' senders and of the written examples."""
    small = {sample.group for sample in corpus.mails if "@" in sample.group or not sample.real}
    return {*_MAILBOXES, *(group for group in small if crc32(group.encode()) % 10 == 0)}


def fit_blend(samples: list[MailSample], linear: LinearModel, encoder: Encoder) -> Blend:
    samples = [sample for sample in samples if sample.language == LANGUAGE and not sample.variant]
    scored = [linear.score(sample.text) for sample in samples]
    first = np.array([scores.labels for scores in scored])
    second = np.array([encoder.score(one.text, s.salience) for one, s in zip(samples, scored, strict=True)])
    truth = np.array([[label == sample.label for label in LABELS] for sample in samples])

    def loss(values: np.ndarray) -> float:
        chances = special.log_softmax(values[0] * first + values[1] * second + values[2:], axis=1)
        return -chances[truth].sum() + _BIAS_PENALTY * values[2:] @ values[2:] / 2

    best = optimize.minimize(loss, [0.5, 0.5, *[0.0] * len(LABELS)]).x.round(4).tolist()
    return Blend(best[0], best[1], best[2:])
