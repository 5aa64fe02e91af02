"""How days off are named in a draft."""

from mailagent.language.topics.holiday_names import HolidayNames

WORDS = HolidayNames("{} (puente)")
