"""The words in a government's table of holidays and workdays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HolidayFiles:
    """A string is a regular expression in lower case, without capturing groups. A tuple holds plain words.

    A field that ends in `_column` matches a whole column title, from which spaces and punctuation are
    removed.
    """

    start_column: str = ""
    end_column: str = ""
    plain_date_column: str = ""
    """A title that alone shows its row to be the header."""
    date_column: str = ""
    """Any title of a column of dates."""
    day_off_column: str = ""
    """Yes in this column means a day off."""
    workday_column: str = ""
    """Yes in this column means a workday."""
    question_column: str = ""
    """Those of the two above that can hold nothing but yes or no."""
    name_column: str = ""
    category_column: str = ""
    note_column: str = ""
    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()
    weekday: str = ""
    """A whole cell that names a day of the week in a way that the topic `date_names` does not list."""
    weekend: str = ""
    """A whole label that names no holiday, only the weekend."""
    worked: str = ""
    """Searched for in a label: the day is worked."""
    day_off: str = ""
    """Searched for in a label. It outweighs `worked`, as where a day off names the day that pays for it."""
    observance: str = ""
    """Searched for in a label: the day has a name, but is worked."""
    one_profession: str = ""
    """A whole label for a day that is off for one profession only."""
    general_holiday: str = ""
    """Searched for in a day's name: it is off for most people, in spite of `one_profession`."""
    date_filler: str = ""
    """Searched for in a date and removed: an ordinal's ending, an era, "of"."""
    before_clock: str = ""
    """May stand before a time of day that follows the date."""
    after_year: tuple[str, ...] = ()
    """The mark after the year, in a language that then writes month and day in this order."""
    after_month: tuple[str, ...] = ()
    after_day: tuple[str, ...] = ()
