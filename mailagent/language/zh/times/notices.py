"""The words that show how a notice is laid out, where people meet, and in which zone."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.notices import Notices

NOTICES = Notices(
    language_shown=Pattern(r"[\u4e00-\u9fff]"),
    month_first=Pattern(r"[\u4e00-\u9fff]"),
    label=Pattern(r"(?:時間|日期|方案.|選項.|時段.?) ?[:)-]"),
    time_field=Pattern(r"(?:^|\W)(?:時間|日期) ?:\W*$"),
    choice=Pattern(r"選|哪"),
    all_times=Pattern(r"以[上下]|[皆均都][為是]"),
)
