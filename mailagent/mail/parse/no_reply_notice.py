"""Finds the notice by which a program's mail says that nobody reads replies to it."""

import re

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.auto_replies import AutoReplies

_REACH = 400
_EDGE_CLAUSES = 4
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|「[^」]*」|^>.*', re.MULTILINE)
_CLAUSE_END = re.compile(r"[.,;:!?*()\[\]\n。，；：！？–—]+|--+| - | (?:as|because|and) ")
_DO_NOT_REPLY = lazy_pattern(AutoReplies, lambda words: words.do_not_reply)
_UNATTENDED = lazy_pattern(AutoReplies, lambda words: words.unattended)


def has_no_reply_notice(own_words: str) -> bool:
    """Whether the text opens or closes with both halves of one. A person may well write either alone."""
    text = own_words.strip().lower()
    edges = _clauses(text[:_REACH])[:_EDGE_CLAUSES], _clauses(text[-_REACH:])[-_EDGE_CLAUSES:]
    return any(
        any(map(_DO_NOT_REPLY().fullmatch, edge)) and any(map(_UNATTENDED().match, edge)) for edge in edges
    )


def _clauses(text: str) -> list[str]:
    parts = (" ".join(part.split()) for part in _CLAUSE_END.split(_QUOTATION.sub(" ", text)))
    return [part for part in parts if part]
