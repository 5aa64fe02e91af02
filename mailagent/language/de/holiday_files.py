"""The words in a government's table of holidays and workdays."""

from mailagent.language.topics.holiday_files import HolidayFiles

WORDS = HolidayFiles(
    date_column=".*datum",
)
