"""Puts back the line breaks that some phone programs leave out around the start of a quote."""

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.attributions import Attributions
from mailagent.mail.parse.quoting.attributions import is_attribution
from mailagent.mail.parse.quoting.header_blocks import SEPARATOR_INSIDE

_ATTRIBUTION_INSIDE = lazy_pattern(
    Attributions,
    lambda words: (
        words.inline_opener + r" (?:\S{1,12} ){0,4}?\S{0,8}20\d\d\b.{1,12}?\d[:h]\d\d[^<]{1,80}<[^<>@]{1,80}@"
        r"[^:]{1,100}:(?!\S{1,80}@)"
    ),
)


def split_lines(text: str) -> list[str]:
    lines: list[str] = []
    for line in text.split("\n"):
        found = None
        if "---" in line:
            found = SEPARATOR_INSIDE().search(line)
        if not found and "@" in line and (inside := _ATTRIBUTION_INSIDE().search(line)):
            found = inside if is_attribution(inside[0]) else None
        if found is None or line.lstrip()[0] in ">|":
            lines.append(line)
            continue
        before, after = line[: found.start()], line[found.end() :]
        start = found.start() if before.strip(" \t-") else 0
        end = found.end() if after.strip(" \t-") else len(line)
        lines += filter(None, [line[:start], line[start:end], line[end:]])
    return lines
