"""The official calendars in force: those imported into the data folder, then those that the config names.

Files are looked at again on every use, so a running app sees an import or an edit at once. An import is
kept as a plain CSV named NUMBER-NAME.csv, and the highest number wins.
"""

import csv
import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mailagent.errors import MailagentError
from mailagent.holidays.official.calendar import OfficialCalendar
from mailagent.holidays.official.read import read_calendar

_KEPT = re.compile(r"(\d+)-(.+)\.csv")


@dataclass(frozen=True)
class CalendarFile:
    name: str
    path: Path
    number: int | None = None
    """Its place in the order of imports; None for a file that the config names."""


class CalendarFiles:
    def __init__(self, folder: Path, configured: Sequence[Path]) -> None:
        self._folder = folder
        self._configured = [CalendarFile(path.name, path) for path in configured]
        self._read: dict[Path, tuple[tuple[int, int], OfficialCalendar]] = {}

    def files(self) -> list[CalendarFile]:
        """The calendar files, highest precedence first."""
        try:
            names = [entry.name for entry in self._folder.iterdir()]
        except FileNotFoundError:
            names = []
        except OSError as error:
            raise MailagentError(f"cannot read {self._folder}: {error.strerror}") from None
        kept = [CalendarFile(m[2], self._folder / m[0], int(m[1])) for m in map(_KEPT.fullmatch, names) if m]
        return sorted(kept, key=lambda file: (file.number, file.name), reverse=True) + self._configured

    def calendars(self) -> list[OfficialCalendar]:
        return [self.load(file) for file in self.files()]

    def load(self, file: CalendarFile) -> OfficialCalendar:
        try:
            stat = file.path.stat()
        except OSError as error:
            raise MailagentError(
                f"cannot read the official calendar {file.path}: {error.strerror}; "
                "restore it, or take it out of official_calendars in the config"
            ) from None
        version = (stat.st_mtime_ns, stat.st_size)
        if file.path not in self._read or self._read[file.path][0] != version:
            self._read[file.path] = version, read_calendar(file.path, file.name)
        return self._read[file.path][1]

    def keep(self, calendar: OfficialCalendar) -> OfficialCalendar:
        """Stores `calendar`, replacing any import of the same name and years, and returns the stored one."""
        # Downloads often have the same name each year, and must not replace each other.
        years = sorted({str(calendar.years[0]), str(calendar.years[-1])})
        stem = re.sub(r"\W+", "-", calendar.name).strip("-")[:50] or "calendar"
        name = "-".join([stem, *(year for year in years if year not in stem)])
        earlier = [file for file in self.files() if file.number is not None]
        number = max((file.number or 0 for file in earlier), default=0) + 1
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _write(self._folder / f"{number}-{name}.csv", calendar)
            for file in earlier:
                if file.name == name:
                    file.path.unlink(missing_ok=True)
        except OSError as error:
            raise MailagentError(f"cannot write to {self._folder}: {error.strerror}") from None
        return replace(calendar, name=name)

    def remove(self, name: str) -> None:
        named = [file for file in self.files() if file.name == name]
        if not named:
            raise MailagentError(f"no official calendar is called {name!r}; see `mailagent holidays list`")
        if named[0].number is None:
            raise MailagentError(f"{name} is named in the config; take it out of official_calendars there")
        try:
            named[0].path.unlink(missing_ok=True)
        except OSError as error:
            raise MailagentError(f"cannot remove {named[0].path}: {error.strerror}") from None


def _write(path: Path, calendar: OfficialCalendar) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("date", "workday", "name"))
    writer.writerows((day, "yes" if e.worked else "no", e.name) for day, e in sorted(calendar.days.items()))
    partial = path.with_suffix(f".{os.getpid()}.tmp")
    with partial.open("w", encoding="utf-8") as file:
        file.write(text.getvalue())
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
