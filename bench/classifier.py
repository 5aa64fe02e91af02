"""Measures the `local` engine's classifier on MailEx beside a plain baseline.

Run `python -m bench.classifier DATA`, where DATA holds `mailex/`, `intent-sentences/` and `ordinary-mail/`.
Each of five folds trains the whole model without a fifth of MailEx's threads and of the written examples,
and then reads those.
"""

import argparse
import statistics
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline

from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.engines.local.decision import decide, same_outcome
from mailagent.engines.local.engine import LocalEngine
from mailagent.engines.local.features import Features
from mailagent.engines.local.model import ARRANGING, Model
from mailagent.engines.reading import Reading
from mailagent.mail.model import Mail
from mailagent.times.context import time_context
from training.corpus import Sample
from training.fit import fit
from training.public import MailexMail, read_mailex
from training.train import data_folder, whole_corpus
from training.written import examples

USER = UserConfig(timezone="America/Chicago", region="US")
NOW = datetime(2001, 10, 1, 15, tzinfo=UTC)
BANDS = ((0.0, 0.5), (0.5, 0.7), (0.7, 0.8), (0.8, 0.9), (0.9, 1.01))


def case_of(mail: Mail) -> Case:
    return Case(mail, time_context(mail, USER, NOW))


def arranges(reading: Reading) -> bool:
    return reading.meeting is not None and reading.meeting.intent in ARRANGING


def baseline(train: Sequence[str], labels: Sequence[bool], test: Sequence[str]) -> list[bool]:
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\S+"),
        LogisticRegression(C=3, class_weight="balanced", solver="liblinear"),
    )
    return list(model.fit(train, labels).predict(test))


def cross_validate(data: Path) -> None:
    mails, corpus = read_mailex(data), whole_corpus(data)
    tested: list[MailexMail] = []
    readings: list[Reading] = []
    plain: dict[str, list[bool]] = {"arranges": [], "asks": []}
    marks: dict[str, list[tuple[float, bool]]] = {"mailex": [], "written examples": []}
    lines = sorted({one.place for one in examples() if not one.flags & {"opening", "closing"}})
    folds = GroupKFold(5).split(mails, groups=[one.thread for one in mails])
    for fold, (train_rows, test_rows) in enumerate(folds):
        train, test = [mails[row] for row in train_rows], [mails[row] for row in test_rows]
        held = {"mailex": {one.thread for one in test}, "written examples": set(lines[fold::5])}
        model = fit(corpus.without(set().union(*held.values())))
        for name, groups in held.items():
            marks[name] += [mark(model, sample) for sample in corpus.mails if sample.group in groups]
        engine = LocalEngine(model=model)
        tested += test
        readings += [engine.read(case_of(one.mail), Meter()) for one in test]
        for label, guesses in plain.items():
            labels = [getattr(one, label) for one in train]
            guesses += baseline([one.text for one in train], labels, [one.text for one in test])
    print(f"mailex, {len(tested)} mails, five folds by thread: F1 (precision, recall)")
    for title, label, ours in (
        ("asks to meet or to change a meeting", "arranges", [arranges(one) for one in readings]),
        ("asks for something", "asks", [one.needs_reply for one in readings]),
    ):
        truth = [getattr(one, label) for one in tested]
        print(f"  {title:<37} local {f1(truth, ours)}   TF-IDF {f1(truth, plain[label])}")
    for name, found in marks.items():
        print_calibration(name, found)


def f1(truth: Sequence[bool], guesses: Sequence[bool]) -> str:
    precision, recall, score, _ = precision_recall_fscore_support(truth, guesses, average="binary")
    return f"{score:.3f} ({precision:.2f}, {recall:.2f})"


def mark(model: Model, sample: Sample) -> tuple[float, bool]:
    """The confidence, and whether the sample's label allows a kind with the chosen outcome."""
    assert isinstance(sample.text, Features)
    thread = sample.text.in_meeting_thread
    decision = decide(model.judge(sample.text), thread)
    return decision.confidence, not sample.kinds.isdisjoint(same_outcome(decision.kind, thread))


def print_calibration(name: str, marks: Sequence[tuple[float, bool]]) -> None:
    print(f"calibration on {name}: band, mails, mean confidence, share with the right outcome")
    for low, high in BANDS:
        if band := [(confidence, right) for confidence, right in marks if low <= confidence < high]:
            confidence, right = map(statistics.fmean, zip(*band, strict=True))
            print(f"  {low:.1f}-{min(high, 1):.1f} {len(band):>5}  {confidence:.2f}  {right:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=data_folder)
    cross_validate(parser.parse_args().data)


if __name__ == "__main__":
    main()
