"""Reads the model-labelled examples in `examples/`, whose format `README.md` describes."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mailagent.engines.local.features import extract, read_sentence
from mailagent.engines.local.model import KINDS, MEETING, QUESTIONS, Kind
from mailagent.engines.local.tokens import split_sentences, tidy
from mailagent.language.identify import detect_language
from mailagent.mail.model import Address, Mail
from training.corpus import Corpus, Labels, Sample, labels_of

FOLDER = Path(__file__).with_name("examples")
WEIGHT = 3.0
"""These examples follow the product's own definitions, which the public sets only come near."""

_MARKED = re.compile(r"\{(.*?)\}")
_CHOICE = re.compile(r"\[(.*?)\]")
_FROM_PROGRAMS = ("spam", "notice")


@dataclass(frozen=True)
class Example:
    kind: Kind
    flags: frozenset[str]
    subject: str
    body: str
    place: str
    weight: float

    @property
    def english(self) -> bool:
        return detect_language(self.body) == "en"

    @property
    def labels(self) -> Labels:
        labels = labels_of([self.kind])
        if self.kind in MEETING:
            # "Can we meet today?" is no example of urgency, but none against it either.
            del labels["urgent"]
        if self.kind == "cancel":
            del labels["ask"]
        return labels | ({"ask": True} if "ask" in self.flags else {})


def examples() -> Iterator[Example]:
    for path in sorted(FOLDER.glob("*.txt")):
        kind, flags = None, []
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("# "):
                name, *flags = line[2:].split()
                kind = next((kind for kind in KINDS if kind == name), None)
            elif line:
                if kind is None:
                    raise ValueError(f"{path}:{number}: the heading above names no kind of mail")
                wordings = _wordings(line)
                for wording in wordings:
                    subject, _, body = wording.rpartition(" | ")
                    weight = WEIGHT / len(wordings) ** 0.5
                    yield Example(kind, frozenset(flags), subject, body, f"{path.name}:{number}", weight)


def _wordings(line: str) -> list[str]:
    """Enough wordings of a line for each of its choices to be used."""
    chance = random.Random(line)
    parts = [part.split(";") if odd % 2 else [part] for odd, part in enumerate(_CHOICE.split(line))]
    parts = [chance.sample(choices, len(choices)) for choices in parts]
    return [
        "".join(choices[turn % len(choices)] for choices in parts) for turn in range(max(map(len, parts)))
    ]


def written() -> Corpus:
    """Each example as it stands, and once more amid greetings and small talk, as people send it."""
    everything = list(examples())
    padding: dict[tuple[str, bool], list[str]] = {}
    for example in everything:
        for end in example.flags & {"opening", "closing"}:
            padding.setdefault((end, example.english), []).append(example.body)
    corpus = Corpus()
    for example in everything:
        corpus.sentences += _sentences(example)
        if example.flags & {"opening", "closing"}:
            continue
        chance = random.Random(example.body)
        body = _MARKED.sub(r"\1", example.body)
        opening, closing = (
            "\n\n".join(chance.sample(padding[end, example.english], chance.randint(1, 2)))
            for end in ("opening", "closing")
        )
        from_program = example.kind in _FROM_PROGRAMS
        padded = body if from_program and chance.random() < 0.7 else f"{opening}\n\n{body}\n\n{closing}"
        for text in (body, padded):
            # Programs often write from a role address, and now and then a person does.
            sender = "service@example.com" if chance.random() < (0.5 if from_program else 0.03) else ""
            features = extract(
                Mail(subject=example.subject, body=text, sender=Address(sender)), "thread" in example.flags
            )
            corpus.mails.append(
                Sample(features, example.labels, example.place, example.weight / 2, frozenset([example.kind]))
            )
    return corpus


def _sentences(example: Example) -> Iterator[Sample]:
    labels = example.labels
    thread = "thread" in example.flags
    marked = _MARKED.findall(example.body)
    if marked:
        # The rest of the mail is evidence of nothing, though it may well ask for something too.
        rest = {question: False for question in QUESTIONS if question != "ask" or labels.get("ask") is False}
        parts = [(tidy(text), labels) for text in marked]
        parts += [(text, rest) for text in split_sentences(_MARKED.sub("\n\n", example.body))]
    elif example.kind in (*_FROM_PROGRAMS, "inform"):
        subject = [] if thread else [example.subject]
        parts = [(text, labels) for text in split_sentences("\n\n".join([example.body, *subject]))]
    else:
        parts = [(tidy(example.body), labels)]
    for text, answers in parts:
        sentence = read_sentence(text, thread)
        # A sales pitch asks for a call in the same words as anyone else.
        if not (example.kind == "spam" and sentence.asks_to_meet):
            yield Sample(sentence, answers, example.place, example.weight)
