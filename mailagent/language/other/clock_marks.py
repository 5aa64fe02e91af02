"""Clock times and dates in French, Dutch, German, Japanese and Korean."""

from mailagent.language.topics.clock_marks import ClockMarks

WORDS = ClockMarks(
    before_minutes=" ?h ?|u|[時시] ?| Uhr ",
    full_hour=r" ?(?:h|uhr|uur|heures?)\b|時(?!間)|시(?!간)",
    half_past="時半|시 ?반",
    after_month="[月월] ?",
)
