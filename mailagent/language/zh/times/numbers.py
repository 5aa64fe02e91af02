"""The words that tell whether a mere number is a clock time."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.numbers import Numbers

NUMBERS = Numbers(
    after_listed_clock=Pattern(r" ?[^\x00-\x7f。、到至或]"),
    clock_join=Pattern(r" ?(?:到|至|或是?|、) ?"),
    clock_range_join=Pattern(r" ?[到至] ?"),
    day_to_clock=Pattern(r",? ?的"),
    days_join=Pattern(r" ?[、或] ?"),
    idiom=Pattern(r".*[點時].*"),
    idiom_lead=Pattern(r"(?:約|改到|改成|在)$"),
    unit=Pattern(r"[月點]"),
    fraction_of=Pattern(r" ?[點小]"),
)
