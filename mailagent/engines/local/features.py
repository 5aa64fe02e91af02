"""Turns a mail into the features that the model weighs. Training and reading share this code."""

import re
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import log1p
from zlib import crc32

from mailagent.engines.local.lexicon import Term, find_terms
from mailagent.engines.local.tokens import split_sentences, tidy, tokenize
from mailagent.mail.model import Mail
from mailagent.times.statement import Statement

MAX_CHARACTERS = 3000
"""People ask at the start of a mail or at its end, so the middle of a longer one is passed over."""
MAX_SENTENCE = 500

_REPLY = re.compile(r"\s*(?:(?:re|aw|sv|回复|回覆|答复|答覆)\s*[:：]\s*)+", re.I)
_ROLE = re.compile(
    r"no.?reply|do.?not.?reply|notif|news|market|promo|offer|deals|billing|receipt|invoice|order|alert"
    r"|booking|reserv|statement|mailer|updates|events|confirm|service",
)
_WIDER = {
    "WHEN": {"WEEKDAY", "DATE", "TODAY", "TOMORROW", "CLOCK"},
    "GATHER": {"MEET", "MEAL", "TALK"},
    "ASKING": {"QUESTION", "PROPOSE", "PLEASE", "WISH", "TELL"},
    "SOON": {"TODAY", "TOMORROW", "URGENT", "NOW"},
    "TRADE": {"PRICE", "TERMS", "SHOP", "GOODS"},
}
# Pairs of these count even when they stand in different sentences.
_FAR_REACHING = frozenset(
    {*_WIDER, "MOVE", "CANCEL", "UNABLE", "TROUBLE", "SOLVED", "BY", "CALM", "FREE", "ORDER"}
    | {"offered clock", "stated clock", "new time", "old time", "busy time"}
)
_SHOWN_KINDS = (
    "MEET", "CLOCK", "WHEN", "QUESTION", "URGENT", "CALM", "PRICE", "UNSUBSCRIBE", "ROBOT", "CANCEL",
    "RESCHEDULE", "GATHER", "offered clock", "offered time", "stated clock", "new time", "old time",
    "deadline time",
)  # fmt: skip
SIGNALS = ("reply", "thread", "role sender", "length", *_SHOWN_KINDS)


@dataclass(frozen=True)
class Sentence:
    text: str
    terms: list[Term]
    kinds: frozenset[str]
    words: frozenset[int]
    """The hashes of its words and word pairs."""
    classes: frozenset[int]
    """The hashes of its word classes and their pairs."""

    @property
    def asks_to_meet(self) -> bool:
        return "QUESTION" in self.kinds and bool(self.kinds & {"GATHER", "FREE", "offered time"})


@dataclass(frozen=True)
class Features:
    sentences: list[Sentence]
    """Never empty. The subject is one of them, unless a reply merely inherited it."""
    kinds: frozenset[str]
    words: frozenset[int]
    classes: frozenset[int]
    signals: list[float]
    """In the order of `SIGNALS`."""
    in_meeting_thread: bool


def extract(mail: Mail, about_meeting: bool = False) -> Features:
    prefix = _REPLY.match(mail.subject)
    reply = bool(prefix or mail.in_reply_to)
    subject = read_sentence(tidy(mail.subject[prefix.end() if prefix else 0 :][:200]))
    thread = about_meeting or (reply and _arranges(subject, mail.quoted))
    sentences = [read_sentence(text, thread) for text in split_sentences(_ends(mail.body))]
    if not sentences or (subject.words and not reply):
        sentences.append(subject)
    kinds = frozenset().union(*(sentence.kinds for sentence in sentences))
    overall = [f"subject {reply} {kind}" for kind in subject.kinds]
    overall += map(" and ".join, combinations(sorted(kinds & _FAR_REACHING), 2))
    role = bool(_ROLE.search(mail.sender.key.partition("@")[0]))
    signals = [reply, thread, role, log1p(len(sentences)), *(kind in kinds for kind in _SHOWN_KINDS)]
    return Features(
        sentences,
        kinds,
        frozenset().union(*(sentence.words for sentence in sentences)),
        _hashes(overall).union(*(sentence.classes for sentence in sentences)),
        [float(signal) for signal in signals],
        thread,
    )


def read_sentence(text: str, in_meeting_thread: bool = False) -> Sentence:
    tokens = tokenize(text[:MAX_SENTENCE])
    terms = find_terms(tokens)
    words = [token.text for token in tokens]
    order = [term.kind for term in terms]
    kinds = {*order, *(wide for wide, narrow in _WIDER.items() if not narrow.isdisjoint(order))}
    if kinds & {"WHEN", "LATER", "DAYPART"}:
        kinds |= _roles_of_times(text[:MAX_SENTENCE])
    classes = [*kinds, *map("+".join, combinations(sorted(kinds), 2))]
    classes += map(">".join, pairwise(["^", *order])) if order else ()
    if "WHEN" in kinds:
        classes += [f"{kind} when {'ASKING' in kinds} {'GATHER' in kinds}" for kind in kinds]
    if in_meeting_thread:
        classes += [f"thread {kind}" for kind in kinds]
    grams = [*words, *map(" ".join, pairwise(["^", *words]))]
    before = {token.start: word for token, word in zip(tokens, ["^", *words], strict=False)}
    after = {token.end: word for token, word in zip(tokens, [*words[1:], "$"], strict=False)}
    grams += [f"{before[term.start]} #{term.kind}" for term in terms]
    grams += [f"#{term.kind} {after[term.end]}" for term in terms]
    grams += [word[:5] + "~" for word in words if len(word) > 5]
    return Sentence(text, terms, frozenset(kinds), _hashes(grams), _hashes([f"#{name}" for name in classes]))


def _roles_of_times(sentence: str) -> set[str]:
    """What the time grammar takes each time to be named for, such as "offered clock" or "old time"."""
    said = Statement(sentence).mentions
    roles = {f"{one.role.value} time" for one in said}
    return roles | {f"{one.role.value} clock" for one in said if one.phrase.is_timed}


def _arranges(subject: Sentence, quoted: str) -> bool:
    """Whether a reply shows by itself that it answers a mail about a meeting."""
    kinds = subject.kinds | read_sentence(tidy(quoted[:MAX_SENTENCE])).kinds if quoted else subject.kinds
    if "RECORD" in subject.kinds:
        return False
    asks_for_a_time = {"WHEN", "QUESTION"} <= kinds and bool(kinds & {"GATHER", "FREE"})
    return asks_for_a_time or bool(subject.kinds & {"MEET", "MEAL", "CLOCK"})


def _ends(body: str) -> str:
    if len(body) <= MAX_CHARACTERS:
        return body
    return f"{body[: MAX_CHARACTERS * 2 // 3]}\n\n{body[-MAX_CHARACTERS // 3 :]}"


def _hashes(names: list[str]) -> frozenset[int]:
    return frozenset(map(crc32, map(str.encode, names)))
