"""Reads MailEx's mails and Parakweet's sentences."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from mailagent.engines.local.features import read_sentence
from mailagent.engines.tokens import tidy
from mailagent.mail.model import Mail
from training.corpus import Corpus, Sample


@dataclass(frozen=True)
class MailexMail:
    id: str
    mail: Mail
    events: frozenset[str]
    """The types of event that MailEx's annotators found in it."""

    @property
    def mailbox(self) -> str:
        return self.id.split("_")[0]


def read_mailex(data: Path) -> list[MailexMail]:
    """A reply quotes the mail before it, as it did when it was sent."""
    mails = []
    texts: dict[tuple[str, int], str] = {}
    for split in ("train", "dev"):
        for line in (data / "mailex" / f"{split}.spans.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            if row["text"].strip():
                body = texts[row["file"], row["turn"]] = _untokenized(row["text"])
                quoted = texts.get((row["file"], row["turn"] - 1), "")
                mail = Mail(body=body, quoted=quoted, in_reply_to="<earlier>" if row["turn"] else "")
                events = frozenset(event["type"] for event in row["events"])
                mails.append(MailexMail(f"{row['file']}/{row['turn']}", mail, events))
    return mails


def intent_sentences(data: Path) -> Corpus:
    corpus = Corpus()
    lines = (data / "intent-sentences" / "Ask0729-fixed.txt").read_text(encoding="utf-8", errors="replace")
    for number, line in enumerate(lines.splitlines()):
        label, _, text = line.partition("\t")
        answers = {"ask": True} if label == "Yes" else {"ask": False, "arrange": False}
        corpus.sentences.append(Sample(read_sentence(tidy(text), "en"), answers, f"sentence {number}", 0.3))
    return corpus


def _untokenized(text: str) -> str:
    return re.sub(r" (?=[.,?!:;%)])|(?<=[($]) ", "", text).replace(" @ ", "@")
