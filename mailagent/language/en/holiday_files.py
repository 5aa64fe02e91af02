"""The words in a government's table of holidays and workdays."""

from mailagent.language.topics.holiday_files import HolidayFiles

WORDS = HolidayFiles(
    start_column="(?:start|begin|from)(?:date)?",
    end_column="(?:end|to|until)(?:date)?",
    plain_date_column="date",
    date_column=".*date",
    day_off_column="(?:is)?(?:holiday|offday|dayoff|off)",
    workday_column="(?:is)?(?:workday|workingday|worked)",
    question_column="is(?:holiday|offday|dayoff|off|workday|workingday)",
    name_column="(?:holiday)?name|subject|title|summary|holiday",
    category_column="(?:holiday)?(?:category|type)",
    note_column="description|notes?|remarks?",
    yes=("true", "yes", "y", "t"),
    no=("false", "no", "n", "f"),
    weekend="weekend|saturday|sunday",
    worked=r"^(?:make.?up )?work(?:ing)? ?day\b|^make.?up day$",
    date_filler=r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b",
)
