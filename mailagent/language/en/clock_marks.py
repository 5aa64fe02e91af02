"""The 12-hour clock."""

from mailagent.language.topics.clock_marks import ClockMarks

WORDS = ClockMarks(full_hour=r" ?[ap]m\b")
