"""Finds the word classes of `lexicon.txt` in a sentence. A class spans English and Chinese, so what the model
learns from one wording carries over to the others. The classes are only features: none decides by itself."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from mailagent.engines.local.tokens import Token, tokenize


class Term(NamedTuple):
    kind: str
    start: int
    end: int


Phrase = tuple[str, ...]


def find_terms(tokens: list[Token]) -> list[Term]:
    """The longest phrase wins, so "feel free" is not "free" and 不急 is not 急."""
    kinds, lengths = _lexicon()
    words = tuple(token.text for token in tokens)
    terms: list[Term] = []
    at = 0
    while at < len(words):
        step = 1
        for length in lengths.get(words[at], ()):
            if at + length <= len(words) and (found := kinds.get(words[at : at + length])):
                terms += [Term(kind, tokens[at].start, tokens[at + length - 1].end) for kind in found]
                step = length
                break
        else:
            if words[at].isupper():
                terms.append(Term(words[at], tokens[at].start, tokens[at].end))
        at += step
    return terms


@cache
def _lexicon() -> tuple[dict[Phrase, list[str]], dict[str, list[int]]]:
    """The classes of each phrase, and the lengths of the phrases that start with each word, longest first."""
    kinds: dict[Phrase, list[str]] = {}
    lengths: dict[str, set[int]] = {}
    for block in Path(__file__).with_name("lexicon.txt").read_text(encoding="utf-8").split("\n\n"):
        kind, _, entries = block.partition(":")
        for entry in entries.replace("\n", " ").split(","):
            phrase = tuple(token.text for token in tokenize(entry.strip()))
            if kind not in kinds.setdefault(phrase, []):
                kinds[phrase].append(kind)
            lengths.setdefault(phrase[0], set()).add(len(phrase))
    return kinds, {word: sorted(found, reverse=True) for word, found in lengths.items()}
