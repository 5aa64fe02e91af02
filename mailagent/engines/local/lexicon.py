"""Finds the word classes of a language's lexicon in a sentence. A class spans the languages, so what the
model learns from one wording carries over to the others. A class is only a feature, and decides nothing."""

from functools import cache
from typing import NamedTuple

from mailagent.engines.tokens import Token, Tokenizer


class Term(NamedTuple):
    kind: str
    start: int
    end: int


Phrase = tuple[str, ...]


def find_terms(tokens: list[Token], tokenizer: Tokenizer) -> list[Term]:
    """The longest phrase wins, so "feel free" is not "free"."""
    kinds, lengths = _lexicon(tokenizer)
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
def _lexicon(tokenizer: Tokenizer) -> tuple[dict[Phrase, list[str]], dict[str, list[int]]]:
    """The classes of each phrase, and the lengths of the phrases that start with each word, longest first."""
    kinds: dict[Phrase, list[str]] = {}
    lengths: dict[str, set[int]] = {}
    files = (words.lexicon.read_text(encoding="utf-8") for words in tokenizer.vocabularies)
    for block in (block for file in files for block in file.split("\n\n")):
        kind, _, entries = block.partition(":")
        for entry in entries.replace("\n", " ").split(","):
            phrase = tuple(token.text for token in tokenizer.tokens(entry.strip()))
            if kind not in kinds.setdefault(phrase, []):
                kinds[phrase].append(kind)
            lengths.setdefault(phrase[0], set()).add(len(phrase))
    return kinds, {word: sorted(found, reverse=True) for word, found in lengths.items()}
