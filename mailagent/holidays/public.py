"""A region's public holidays and weekends, from the `holidays` library.

The library fills its tables on demand and is not safe between threads, so each year is read once
into a value that never changes.
"""

import difflib
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from threading import Lock

import holidays
from holidays.registry import COUNTRIES

from mailagent.errors import MailagentError
from mailagent.language import registry
from mailagent.language.topics.holiday_names import HolidayNames

_SWAPPED = "Day off (substituted"
# These governments swap days by a decree each year, which the library cannot know ahead.
_YEARLY_DECREE = frozenset({"AZ", "BY", "CN", "HU", "RU", "UZ", "VN"})
# Offices close on these days too: Hong Kong's general holidays, and Sweden's Christmas and Midsummer Eves.
_ALSO_OFF = {"HK": ("public", "optional"), "SE": ("public", "de_facto")}
_CODES = {code: names[1] for names in COUNTRIES.values() for code in names[1:]}
_reading = Lock()


class UnknownRegion(MailagentError):
    """The library has no such country or subdivision."""


@dataclass(frozen=True)
class PublicYear:
    names: Mapping[date, str]
    weekends: frozenset[date]
    """The days of the usual weekend, worked or not."""
    make_up_days: frozenset[date]
    gap: str = ""
    """What is not known about this year."""


@cache
def public_year(region: str, year: int, language: str) -> PublicYear:
    with _reading, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        english = _table(region, year, "en")
        table = english if language == "en" else _table(region, year, language)
    days = [
        date.fromordinal(n) for n in range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1)
    ]
    weekends = frozenset(day for day in days if english.is_weekend(day))
    # Sweden counts every Sunday as a holiday.
    names = {
        day: "; ".join(name for name in table.get_list(day) if name != "Sunday")
        for day in english
        if english[day] != "Sunday"
    }
    swapped = {day for day in names if english[day].startswith(_SWAPPED)}
    festivals = sorted(day for day in names if day not in swapped and "(observed" not in english[day])
    for day in swapped:
        # The library names such a day by the date that pays for it; people name it by its festival.
        nearest = min(festivals, key=lambda festival: abs(festival - day))
        if abs(nearest - day) <= timedelta(7):
            names[day] = _bridge_day(language).format(names[nearest])
    names = {
        day: name.replace("Chinese New Year", "Lunar New Year").replace(" (Spring Festival)", "")
        for day, name in names.items()
        if day.year == year
    }
    gap = ""
    if not region or not english.start_year <= year <= english.end_year:
        gap = f"no holiday data for {year}"
    elif any(warning.category is UserWarning for warning in caught):
        gap = f"incomplete holiday data for {year}"
    elif english.country in _YEARLY_DECREE and year > max(getattr(english, "special_public_holidays", [0])):
        gap = f"no data on make-up days for {year}"
    return PublicYear(names, weekends, frozenset(english.weekend_workdays) & weekends, gap)


def has_country(code: str) -> bool:
    return code in _CODES


def _bridge_day(language: str) -> str:
    words = registry.words(HolidayNames, language) or next(iter(registry.all_words(HolidayNames).values()))
    return words.bridge_day_by_variant.get(language, words.bridge_day)


def _table(region: str, year: int, language: str) -> holidays.HolidayBase:
    if not region:
        return holidays.HolidayBase(expand=False)
    country, _, part = region.partition("-")
    if country not in _CODES:
        raise UnknownRegion(f"region {region!r} is unknown; {_suggestion(region)} under [user] in the config")
    general = holidays.country_holidays(_CODES[country])
    parts = {name.upper(): name for name in (*general.subdivisions, *general.subdivisions_aliases)}
    if part and part not in parts:
        choices = f" or add one of {', '.join(general.subdivisions)}" if parts else ""
        raise UnknownRegion(f'region {region!r} is unknown; under [user], use "{country}" alone{choices}')
    # Without a language that it has, the library would follow the system's locale.
    spoken = next((code for code in (language, "en_US") if code in general.supported_languages), None)
    # A day off in January can be paid for in December, and the library lists both under January's year.
    years = [year - 1, year, year + 1] if general.has_substituted_holidays else [year]
    return holidays.country_holidays(
        _CODES[country],
        parts.get(part),
        years,
        expand=False,
        language=spoken or general.default_language,
        categories=_ALSO_OFF.get(_CODES[country]),
    )


def _suggestion(region: str) -> str:
    codes = {name.replace("_", " ").upper(): names[1] for name, names in COUNTRIES.items()}
    if close := difflib.get_close_matches(region, codes, n=1, cutoff=0.8):
        return f'for {close[0].title()}, set region = "{codes[close[0]]}"'
    return 'set a code like "TW" or "DE-BY"'
