"""The words that tell whether a mere number is a clock time."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Numbers:
    clock_lead: Pattern = NEVER
    """Lead. May bring in an hour: "how about 3", "make it 4"."""
    sure_clock_lead: Pattern = NEVER
    """Lead. Surely brings in an hour: "at 3", "until 5"."""
    range_lead: Pattern = NEVER
    """Lead. Brings in a range of hours: "from 2-4"."""
    no_clock_lead: Pattern = NEVER
    """Lead. Brings in some other number: "priced at 3"."""
    after_clock: Pattern = NEVER
    """Tail. Shows that the number counts nothing: "3 works", "3 or"."""
    after_listed_clock: Pattern = NEVER
    """Tail. The same, for a number that is listed after a clock time."""
    at: Pattern = NEVER
    """The preposition of a clock time with its spaces, as the end of a text: " at "."""
    no_noun: Pattern = NEVER
    """Tail, cased. After `at`, a word that the number does not count."""
    street_name: Pattern = NEVER
    """Cased, from the start of the number. A name that it opens: "One Market Street"."""
    clock_verdict: Pattern = NEVER
    """Tail. Judges the number as a time: "3 is fine"."""
    clause_start: Pattern = NEVER
    """Lead. The start of a clause."""
    clock_join: Pattern = NEVER
    """Gap between two hours of a list or a range: "2 or 3"."""
    clock_range_join: Pattern = NEVER
    """Gap between the two hours of a range: "2 to 4", "2 and 4"."""
    day_to_clock: Pattern = NEVER
    """Gap from a day to its hour: "Tuesday from 2"."""
    date_to_clock: Pattern = NEVER
    """Gap from the number of a day to its hour: "Wed 21 at 3"."""
    clock_to_day: Pattern = NEVER
    """Gap from an hour to its day, part of the day or zone: "3 on Tuesday"."""
    clock_on_day: Pattern = NEVER
    """Gap from an hour to a day that is surely its own."""
    clock_in_part: Pattern = NEVER
    """Gap from an hour to a part of the day: "3 in the afternoon"."""
    comma_day: Pattern = NEVER
    """Tail. A day that belongs to the hour although a comma parts them: "8, tonight"."""
    days_join: Pattern = NEVER
    """Gap between two days of a month: "January 20 or 21"."""
    next_in_list: Pattern = NEVER
    """Tail. A further day of the month: ", and 22"."""
    pronoun_number: Pattern = NEVER
    """All of a number that is mostly a pronoun: "one"."""
    idiom: Pattern = NEVER
    """All of a clock time that is also a turn of speech, and needs `idiom_lead` or a day."""
    idiom_lead: Pattern = NEVER
    """Lead. Makes an `idiom` a clock time."""
    half_day: Pattern = NEVER
    """Tail of a number. Says morning or afternoon, so that the number is no date: " pm"."""
    unit: Pattern = NEVER
    """Tail of a number. Makes it an hour or a month, whatever word stands before it."""
    fraction_of: Pattern = NEVER
    """Tail of "1/2" that makes it no date: " hour"."""
