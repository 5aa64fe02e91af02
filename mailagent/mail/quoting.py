"""The text that a reply or a forward begins with. Only what a reader of the mail would see is quoted."""

import re
import textwrap
from datetime import datetime

from mailagent.language.topics.subjects import is_forward
from mailagent.mail.model import Mail

_WIDTH = 72
_LONGEST_KEPT = 78
"""A line up to this long was broken by its writer, and stays as it is."""
_QUOTE_MARKS = re.compile(r"(?:> ?)*")


def quote(mail: Mail, date: datetime) -> str:
    lines = [wrapped for line in mail.text.strip().splitlines() for wrapped in _quoted(line.rstrip())]
    return "\n".join([f"On {_written(date)}, {mail.sender} wrote:", *lines]) + "\n"


def forwarded(mail: Mail, date: datetime) -> str:
    headers = {
        "From": str(mail.sender),
        "Date": _written(date),
        "Subject": mail.subject,
        "To": ", ".join(map(str, mail.to)),
        "Cc": ", ".join(map(str, mail.cc)),
    }
    block = [f"{name}: {value}" for name, value in headers.items() if value]
    return "\n".join(["---------- Forwarded message ----------", *block, "", mail.text.strip()]) + "\n"


def forward_subject(mail: Mail) -> str:
    return mail.subject if is_forward(mail.subject) else f"Fwd: {mail.subject}".strip()


def _written(date: datetime) -> str:
    return f"{date:%a}, {date.day} {date:%b %Y at %H:%M}"


def _quoted(line: str) -> list[str]:
    """A long paragraph is wrapped, so that each of its lines carries the mark. A link stays whole."""
    rest = _QUOTE_MARKS.sub("", line, count=1)
    lead = ">" * (line[: len(line) - len(rest)].count(">") + 1) + " "
    if len(rest) <= _LONGEST_KEPT:
        return [(lead + rest).rstrip()]
    pieces = textwrap.wrap(rest, max(_WIDTH - len(lead), 20), break_long_words=False, break_on_hyphens=False)
    return [lead + piece for piece in pieces]
