"""Splits a mail's text into the sender's new words, quotes and signatures. Each line is in one section."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from mailagent.mail.model import Mail
from mailagent.mail.parse.quoting.quotes import MARKS, quoted_lines
from mailagent.mail.parse.quoting.run_ons import split_lines
from mailagent.mail.parse.quoting.signatures import signature_lines

Kind = Literal["new", "quote", "signature"]

# A signature ends the mail or stands above the quote. Inline answers further up are not searched for one.
_SIGNED_STRETCHES = 3


@dataclass(frozen=True)
class Section:
    text: str
    kind: Kind


def split_sections(mail: Mail) -> tuple[Section, ...]:
    """The sections of `mail.text`, in order. The subject and the sender serve as hints."""
    lines = split_lines(mail.text)
    quoted = quoted_lines(lines, mail)
    kinds: list[Kind] = ["quote" if mark else "new" for mark in quoted]
    stretches = [list(run) for mark, run in groupby(range(len(lines)), quoted.__getitem__) if not mark]
    stretches = [run for run in stretches if any(lines[index].strip() for index in run)]
    for run in stretches[:1] + stretches[1:][-_SIGNED_STRETCHES:]:
        for index, mark in zip(run, signature_lines(lines[run[0] : run[-1] + 1], mail.sender), strict=True):
            if mark:
                kinds[index] = "signature"
    for index in range(1, len(lines)):
        if not lines[index].strip():
            kinds[index] = kinds[index - 1]
    blocks = (
        Section("\n".join(line.rstrip() for line, _ in run).strip("\n"), kind)
        for kind, run in groupby(zip(lines, kinds, strict=True), lambda pair: pair[1])
    )
    return tuple(block for block in blocks if block.text)


def new_words(blocks: tuple[Section, ...]) -> str:
    return "\n\n".join(block.text for block in blocks if block.kind == "new").strip()


def quoted_words(blocks: tuple[Section, ...]) -> str:
    lines = "\n\n".join(block.text for block in blocks if block.kind == "quote").split("\n")
    return "\n".join(line[marks.end() :] if (marks := MARKS.match(line)) else line for line in lines).strip()
