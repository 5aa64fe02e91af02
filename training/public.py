"""Reads the public sets: MailEx, Parakweet's sentences and the SpamAssassin corpus."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mailagent.engines.local.features import Sentence, extract, read_sentence
from mailagent.engines.local.model import ARRANGING, KINDS, Kind
from mailagent.engines.local.tokens import tidy
from mailagent.mail.model import Mail
from mailagent.mail.parse.message import parse
from training.corpus import Corpus, Sample, labels_of

_ARRANGES = {"Request_Meeting", "Amend_Meeting_Data"}
# MailEx does not tell these kinds from their neighbours. A text with none of their word classes is not one.
_HINTS: dict[Kind, set[str]] = {
    "urgent": {"URGENT", "TODAY", "TOMORROW", "TROUBLE"},
    "inquiry": {"PRICE", "TERMS", "SHOP"},
    "notice": {"ROBOT", "ORDER"},
    "reschedule": {"MOVE", "UNABLE"},
    "cancel": {"CANCEL", "UNABLE"},
}


@dataclass(frozen=True)
class Event:
    kind: str
    trigger: str


@dataclass(frozen=True)
class MailexMail:
    thread: str
    text: str
    mail: Mail
    events: tuple[Event, ...]

    @property
    def arranges(self) -> bool:
        return any(event.kind in _ARRANGES for event in self.events)

    @property
    def asks(self) -> bool:
        return any(event.kind.startswith("Request_") for event in self.events)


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
                events = tuple(Event(event["type"], event["trigger"]) for event in row["events"])
                mails.append(MailexMail(row["file"], row["text"], mail, events))
    return mails


def mailex(mails: list[MailexMail]) -> Corpus:
    corpus = Corpus()
    for one in mails:
        features = extract(one.mail)
        kinds = _possible(one.events, features.kinds)
        corpus.mails.append(Sample(features, labels_of(kinds), one.thread, kinds=kinds))
        places = [(event, _place(event, features.sentences)) for event in one.events]
        # Where an event's words were not found, any sentence may be the one.
        lost = [event for event, place in places if place is None]
        for sentence in features.sentences:
            own = [event for event, place in places if place is sentence]
            kinds = _possible(own, sentence.kinds) | _possible(own + lost, sentence.kinds)
            corpus.sentences.append(Sample(sentence, labels_of(kinds), one.thread))
    return corpus


def intent_sentences(data: Path) -> Corpus:
    corpus = Corpus()
    lines = (data / "intent-sentences" / "Ask0729-fixed.txt").read_text(encoding="utf-8", errors="replace")
    for number, line in enumerate(lines.splitlines()):
        label, _, text = line.partition("\t")
        labels = {"ask": True} if label == "Yes" else {"ask": False, "arrange": False}
        corpus.sentences.append(Sample(read_sentence(tidy(text)), labels, f"sentence {number}", 0.4))
    return corpus


def ordinary_mail(data: Path) -> Corpus:
    """Lists, newsletters and personal mail, of which all that is known is that none is spam."""
    corpus = Corpus()
    for path in sorted((data / "ordinary-mail").glob("*/*.txt")):
        # Many of the "hard" ones are shop newsletters, which this product calls advertising.
        weight = 0.3 if path.parent.name.startswith("hard") else 1.0
        features = extract(parse(path.read_bytes()))
        corpus.mails.append(Sample(features, {"spam": False}, path.name, weight, frozenset(KINDS) - {"spam"}))
    return corpus


def _possible(events: Sequence[Event], classes: frozenset[str]) -> frozenset[Kind]:
    names = {event.kind for event in events}
    kinds: set[Kind] = {"inform", "notice"}
    if names & _ARRANGES:
        kinds = set(ARRANGING)
    elif any(name.startswith("Request_") for name in names):
        kinds = {"ask", "urgent", "inquiry"}
    kinds -= {kind for kind, hints in _HINTS.items() if not classes & hints}
    if not names & _ARRANGES and any("Meeting" in name for name in names):
        kinds.add("confirm")
    return frozenset(kinds)


def _place(event: Event, sentences: list[Sentence]) -> Sentence | None:
    """The sentence that holds the event's trigger, whose words need not be adjacent."""
    trigger = tidy(_untokenized(event.trigger)).lower()
    words = set(re.findall(r"[\w']+", trigger))
    if not words:
        return None
    whole = (sentence for sentence in sentences if trigger in sentence.text.lower())
    apart = (s for s in sentences if words <= set(re.findall(r"[\w']+", s.text.lower())))
    return next(whole, None) or next(apart, None)


def _untokenized(text: str) -> str:
    return re.sub(r" (?=[.,?!:;%)])|(?<=[($]) ", "", text).replace(" @ ", "@")
