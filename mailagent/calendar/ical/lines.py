"""iCalendar as a tree of content lines. Reading never fails, and a line that is not edited keeps its text.

`icalendar` unfolds, splits, escapes and folds the lines. It is imported on first use, so that a pull that
finds no change does not load it.

The tree of components is ours. `Calendar.from_ical` loads all 141 public calendar files, but writes 56 of
them back with lines respelled, and refuses a whole file for one event that is cut off.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from mailagent import decoding
from mailagent.text import one_line, printable

CUT = "X-MAILAGENT-CUT"
"""Marks a component whose beginning or end is missing."""
TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")

_NAME = re.compile(r"[A-Za-z0-9_-]+")
_FOLD_IN_CHARACTER = re.compile(rb"\r?\n[ \t](?=[\x80-\xbf])")
_ESCAPED_QUOTE = re.compile(r'(\\\\)|\\(")')
_TOP_LEVEL = ("VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE")
_OF_AN_EVENT = ("UID", "SUMMARY", "DTSTAMP", "DTSTART", "DTEND", "DURATION", "RRULE", "RDATE")
_DEEPEST = 8
_WIDTH = 75


@dataclass(frozen=True)
class Line:
    name: str
    """In upper case. Empty for a line that is no property; `value` then holds all of it."""
    value: str
    params: str = ""
    """As written, with the leading semicolon."""

    @classmethod
    def of_text(cls, name: str, text: str) -> "Line":
        from icalendar import vText

        # In pieces, because vText takes the backslash and N of C:\New for a line break.
        pieces = printable(text).split("\\")
        return cls(name, "\\\\".join(vText(piece).to_ical().decode() for piece in pieces))

    @property
    def text(self) -> str:
        if "\\" not in self.value:
            return self.value
        from icalendar.parser import unescape_backslash

        # Some programs escape a double quote, which the library does not expect.
        return str(unescape_backslash(_ESCAPED_QUOTE.sub(r"\1\2", self.value)))

    def param(self, name: str) -> str:
        return next((value for key, value, _ in _parameters(self.params) if key == name), "")

    def with_param(self, name: str, value: str) -> "Line":
        """An empty `value` removes the parameter. The other parameters keep their text."""
        from icalendar.parser import param_value

        params = [written for key, _, written in _parameters(self.params) if key != name]
        # A client without RFC 6868 would show the escape for a double quote.
        if value := one_line(value).replace('"', "'"):
            params.append(name + "=" + param_value(value, always_quote="\\" in value))
        return replace(self, params="".join(f";{param}" for param in params))

    def __str__(self) -> str:
        return f"{self.name}{self.params}:{self.value}" if self.name else self.value


@dataclass(eq=False)
class Component:
    name: str
    lines: list[Line] = field(default_factory=list)
    children: list["Component"] = field(default_factory=list)

    def all(self, *names: str) -> list[Line]:
        return [line for line in self.lines if line.name in names]

    def get(self, *names: str) -> Line | None:
        return next((line for line in self.lines if line.name in names), None)

    def text(self, name: str) -> str:
        line = self.get(name)
        return line.text.strip() if line else ""

    def drop(self, *names: str) -> None:
        self.lines = [line for line in self.lines if line.name not in names]

    def put(self, new: Line) -> None:
        """Makes `new` the only line of its name, in the place of the first."""
        place = next((i for i, line in enumerate(self.lines) if line.name == new.name), len(self.lines))
        self.drop(new.name)
        self.lines.insert(place, new)

    def swap(self, old: Line, new: Line) -> None:
        self.lines[self.lines.index(old)] = new

    def inside(self, name: str) -> list["Component"]:
        return [child for child in self.children if child.name == name]

    def copy(self) -> "Component":
        return Component(self.name, [*self.lines], [child.copy() for child in self.children])

    def __str__(self) -> str:
        lines = "".join(f"{_fold(str(line))}\r\n" for line in self.lines)
        return f"BEGIN:{self.name}\r\n{lines}{''.join(map(str, self.children))}END:{self.name}\r\n"


def decode(data: bytes) -> str:
    """The text of a file. RFC 5545 lets a line be folded inside a character, so those folds go first."""
    return decoding.decode(_FOLD_IN_CHARACTER.sub(b"", data))


def parse(text: str) -> list[Component]:
    """The calendars in `text`. Components that stand outside any calendar are given one."""
    calendars: list[Component] = []
    stack: list[Component] = []
    bare = False
    loose: list[Line] = []  # what may be the rest of an event that lost its beginning
    for line in _rejoined(_lines(text)):
        name = line.value.strip().upper() if line.name in ("BEGIN", "END") else ""
        if line.name == "BEGIN":
            if name == "VCALENDAR" or (name in _TOP_LEVEL and not stack):
                calendars.append(Component("VCALENDAR"))
                stack, bare = [calendars[-1]], name != "VCALENDAR"
            if name != "VCALENDAR" and stack:
                del stack[1 if name in _TOP_LEVEL else _DEEPEST :]
                stack[-1].children.append(Component(name))
                stack.append(stack[-1].children[-1])
        elif line.name == "END":
            names = [component.name for component in stack]
            if name in names:
                del stack[len(names) - 1 - names[::-1].index(name) :]
            elif name == "VEVENT" and stack and loose:
                stack[-1].drop(*_OF_AN_EVENT)
                stack[0].children.append(Component(name, [*loose, Line(CUT, "TRUE")]))
        elif stack:
            stack[-1].lines.append(line)
        if name:
            loose = []
        elif stack and stack[-1].name != "VEVENT" and line.name in _OF_AN_EVENT:
            loose.append(line)
    for component in stack[bare:2]:
        component.put(Line(CUT, "TRUE"))
    return calendars


def _rejoined(lines: Iterator[Line]) -> Iterator[Line]:
    """Puts the rest of a text back after a line break that its writer did not escape."""
    runs: list[list[Line]] = []
    for line in lines:
        if not line.name and runs and runs[-1][0].name in ("DESCRIPTION", "SUMMARY", "LOCATION"):
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        yield replace(run[0], value="\\n".join(line.value for line in run)) if run[1:] else run[0]


def _lines(text: str) -> Iterator[Line]:
    from icalendar.parser import Contentlines

    text = printable(text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))
    if indent := re.search(r"^([ \t]+)END:VCALENDAR", text, re.MULTILINE | re.IGNORECASE):
        text = re.sub(rf"^[ \t]{{1,{len(indent[1])}}}", "", text, flags=re.MULTILINE)
    for row in Contentlines.from_ical(text.lstrip()):  # type: ignore[no-untyped-call]
        if row.strip():
            yield _line(row, row.value_separator_index())


def _line(row: str, colon: int) -> Line:
    """A malformed line keeps its name where dropping it would hide a time, a rule or an attendee."""
    name = start[0].upper() if (start := _NAME.match(row)) else ""
    rest = row[len(name) :]
    if name in TIMES and "TZID=" in rest and (value := re.search(r":(?=\d{4}[-\d])", rest)):
        # Outlook leaves a zone such as (UTC+08:00) Taipei without quotes.
        return Line(name, rest[value.end() :], rest[: value.start()])
    params = row[len(name) : colon].lstrip(" ")
    if name and colon > 0 and params[:1] in ("", ";"):
        return Line(name, row[colon + 1 :], params)
    if name in ("ORGANIZER", "ATTENDEE") and (at := rest.lower().rfind(":mailto:")) >= 0:
        return Line(name, rest[at + 1 :], rest[:at].replace('"', ""))
    if name in (*TIMES, "RRULE", "DURATION") and row.startswith(name):
        return Line(name, rest)
    return Line("", str(row))


@lru_cache(maxsize=1024)
def _parameters(params: str) -> tuple[tuple[str, str, str], ...]:
    """Each parameter is read by itself, so that one that `icalendar` refuses does not spoil the others."""
    from icalendar.parser import q_split

    return tuple(_parameter(written) for written in q_split(params, ";") if written)


@lru_cache(maxsize=1024)
def _parameter(written: str) -> tuple[str, str, str]:
    """The parameter's name, its value, and its text as written."""
    from icalendar.parser import Parameters

    name, _, value = written.partition("=")
    with suppress(ValueError):
        [read] = Parameters.from_ical(written.strip()).values()
        value = read if isinstance(read, str) else ",".join(read)
    return name.strip().upper(), value.strip().strip('"'), written


def _fold(row: str) -> str:
    if len(row.encode()) <= _WIDTH:
        return row
    from icalendar.parser import Contentline

    return str(Contentline(row).to_ical().decode())
