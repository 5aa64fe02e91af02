"""Whether a day is worked, with the reason and its source.

An official calendar wins over the library for the days that it covers. The user's own week, company
days and leave apply on top. A calendar that cannot be read is an error, never a year without holidays.
"""

import re
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mailagent.config.user import UserConfig
from mailagent.errors import MailagentError
from mailagent.holidays.model import DayStatus
from mailagent.language import registry
from mailagent.language.topics.holiday_names import HolidayNames

if TYPE_CHECKING:
    from mailagent.holidays.official.calendar import OfficialDay
    from mailagent.holidays.official.files import CalendarFiles
    from mailagent.holidays.public import PublicYear

_LONGEST_BREAK = 3 * 366


class Workdays:
    def __init__(self, user: UserConfig, data_folder: Path, config_folder: Path | None = None) -> None:
        """Relative paths in `official_calendars` start from `config_folder`, or else from `data_folder`."""
        self._user = user
        self._data_folder, self._config_folder = data_folder, config_folder or data_folder
        self.region_guessed = not user.region.strip()

    @cached_property
    def official(self) -> "CalendarFiles":
        from mailagent.holidays.official.files import CalendarFiles

        named = [self._config_folder / Path(name).expanduser() for name in self._user.official_calendars]
        return CalendarFiles(self._data_folder / "holidays", named)

    @cached_property
    def region(self) -> str:
        """A code like "TW" or "DE-BY", or "" where none is set and the zone lies in no country."""
        if self.region_guessed:
            from mailagent.holidays.region import guess_region

            return guess_region(self._user.zone.key or "")
        return self._user.region.strip().upper().replace("_", "-")

    @property
    def region_note(self) -> str:
        """Asks the user to confirm a guessed region. Empty where the config sets one."""
        if not self.region_guessed:
            return ""
        if not self.region:
            return (
                'No region is set, so public holidays are unknown; set one like region = "TW" under [user].'
            )
        return (
            f"Region {self.region} is a guess from the time zone {self._user.zone.key}; "
            f'to confirm it, set region = "{self.region}" under [user].'
        )

    def status(self, day: date, language: str = "en") -> DayStatus:
        day = date(day.year, day.month, day.day)  # a datetime passes for a date, but never equals one
        public = self._public(day.year, language)
        status = self._official_status(day, public, language) or self._library_status(day, public)
        if status.cause != "holiday" and self._user.worked_weekdays:
            status = self._in_own_week(status, public)
        if status.workday:
            for spans, kind, key in (
                (self._user.company_days, "company day off", "days_off"),
                (self._user.leave_days, "leave", "leave"),
            ):
                for span in spans:
                    if day in span:
                        reason = f"{kind}: {span.name}" if span.name else kind
                        return DayStatus(day, "holiday", reason, f"{key} in the config")
        return status

    def add_workdays(self, day: date, n: int) -> date:
        """The `n`th workday after `day`, or before it where `n` is negative."""
        for _ in range(abs(n)):
            day = self._next_workday(day, timedelta(1 if n > 0 else -1))
        return day

    def _next_workday(self, start: date, step: timedelta) -> date:
        day = start
        for _ in range(_LONGEST_BREAK):
            day += step
            if self.status(day).workday:
                return day
        raise MailagentError(
            f"no workday within three years of {start}; check days_off and leave in the config"
        )

    def _public(self, year: int, language: str) -> "PublicYear":
        from mailagent.holidays.public import has_country, public_year

        lacking = self.region_guessed and not has_country(self.region.partition("-")[0])
        return public_year("" if lacking else self.region, year, language)

    def _library_status(self, day: date, public: "PublicYear") -> DayStatus:
        guess = " (guessed from the time zone)" if self.region_guessed else ""
        source = f"holidays library, {self.region}{guess}" if self.region else "no region set"
        if public.gap:
            source += f"; {public.gap}"
        if name := public.names.get(day):
            return DayStatus(day, "holiday", name, source, name)
        worked = day not in public.weekends or day in public.make_up_days
        return _ordinary(day, worked, public, source)

    def _official_status(self, day: date, public: "PublicYear", language: str) -> DayStatus | None:
        for calendar in self.official.calendars():
            if entry := calendar.look_up(day, public.weekends):
                source = f"official calendar {calendar.name}"
                if entry.worked or (not entry.name and day in public.weekends):
                    return _ordinary(day, entry.worked, public, source)
                return _official_holiday(day, entry, public.names.get(day, ""), language, source)
        return None

    def _in_own_week(self, status: DayStatus, public: "PublicYear") -> DayStatus:
        day, own = status.day, self._user.worked_weekdays
        if day.weekday() in own:
            return status if status.workday else DayStatus(day, None, "workday", "work_week in the config")
        # A make-up day stands in for a weekday, so it binds only those who work every weekday.
        full_week = len(own | {weekend.weekday() for weekend in public.weekends}) == 7
        if day in public.weekends and (full_week or not status.workday):
            return status
        return DayStatus(day, "weekend", "outside the working week", "work_week in the config")


def _ordinary(day: date, worked: bool, public: "PublicYear", source: str) -> DayStatus:
    if not worked:
        return DayStatus(day, "weekend", "weekend", source)
    return DayStatus(day, None, "make-up workday" if day in public.weekends else "workday", source)


def _official_holiday(
    day: date, entry: "OfficialDay", translated: str, language: str, source: str
) -> DayStatus:
    """Names the day as the file does, unless that is in another script and the library translates it."""
    if entry.name and _is_in_script_of(language, entry.name):
        return DayStatus(day, "holiday", entry.name, source, entry.name)
    reason = f"{translated} ({entry.name})" if translated and entry.name else translated or entry.name
    return DayStatus(day, "holiday", reason or "public holiday", source, translated or entry.name)


def _is_in_script_of(language: str, name: str) -> bool:
    words = registry.words(HolidayNames, language)
    if words and words.script:
        return re.search(words.script, name) is not None
    scripts = (each.script for each in registry.all_words(HolidayNames).values() if each.script)
    return not any(re.search(script, name) for script in scripts)
