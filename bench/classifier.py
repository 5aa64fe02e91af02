"""Scores the `local` engine against the labels of MailEx's annotators, beside a plain baseline.

Run `python -m bench.classifier DATA`. Both are scored on MailEx's mail from the held-out mailboxes. The
baseline learns from the annotators' labels of the other mailboxes, which the engine never saw.
"""

import argparse
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.pipeline import make_pipeline

from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.engines.local.engine import LocalEngine
from mailagent.engines.local.labels import ARRANGING
from mailagent.times.context import time_context
from training.public import MailexMail, read_mailex
from training.real_mail import HELD_OUT

USER = UserConfig(timezone="America/Chicago", region="US")
NOW = datetime(2001, 10, 1, 15, tzinfo=UTC)


def arranges(one: MailexMail) -> bool:
    return bool(one.events & {"Request_Meeting", "Amend_Meeting_Data"})


def asks(one: MailexMail) -> bool:
    return any(event.startswith("Request_") for event in one.events)


def baseline(
    train: Sequence[MailexMail], test: Sequence[MailexMail], label: Callable[[MailexMail], bool]
) -> list[bool]:
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\w+|\S"),
        LogisticRegression(C=3, class_weight="balanced", solver="liblinear"),
    )
    model.fit([one.mail.body for one in train], list(map(label, train)))
    return list(model.predict([one.mail.body for one in test]))


def f1(truth: Sequence[bool], guesses: Sequence[bool]) -> str:
    precision, recall, score, _ = precision_recall_fscore_support(truth, guesses, average="binary")
    return f"{score:.2f} ({precision:.2f}, {recall:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    mails, engine = read_mailex(parser.parse_args().data), LocalEngine()
    train, test = ([one for one in mails if (one.mailbox in HELD_OUT) == held] for held in (False, True))
    readings = [engine.read(Case(one.mail, time_context(one.mail, USER, NOW)), Meter()) for one in test]
    meets = [bool(one.meeting and one.meeting.intent in ARRANGING) for one in readings]
    print(f"{len(test)} mails: F1 (precision, recall)")
    for title, label, ours in (
        ("asks to meet or to change a meeting", arranges, meets),
        ("asks for something", asks, [one.needs_reply for one in readings]),
    ):
        truth = list(map(label, test))
        plain = baseline(train, test, label)
        print(f"  {title} ({sum(truth)}): local {f1(truth, ours)}, TF-IDF {f1(truth, plain)}")


if __name__ == "__main__":
    main()
