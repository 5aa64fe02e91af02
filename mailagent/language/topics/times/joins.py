"""The words that join days, clock times and zones into phrases, and phrases into lists."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Joins:
    glue: Pattern = NEVER
    """One word that may stand between the parts of a phrase: "Tuesday at around 3"."""
    day_glue: Pattern = NEVER
    """One word that may stand between two names of one day: "Tuesday the 3rd"."""
    tight_glue: Pattern = NEVER
    """Gap, less its outer spaces, that ties a day to the clock time after it: "at"."""
    zone_first: Pattern = NEVER
    """The start of a zone's name, in a language that puts the zone before its clock time."""
    range_join: Pattern = NEVER
    """Gap between the clock times of a range: "2 pm to 4 pm"."""
    ends_at: Pattern = NEVER
    """Gap from a start to an end that is named apart: "at 2 and ends at 3"."""
    between: Pattern = NEVER
    """Lead. Opens a stretch to choose from: "between"."""
    between_join: Pattern = NEVER
    """Gap between the clock times after `between`."""
    between_after: Pattern = NEVER
    """Tail of a range that is a stretch to choose from."""
    move_join: Pattern = NEVER
    """Gap between two clock times that may be the old and the new one: "from 2 to 4"."""
    move_lead: Pattern = NEVER
    """Lead. A verb of moving that has no target yet: "move it from"."""
    target_follows: Pattern = NEVER
    """Tail. Names the target, so that the range before it is the old time."""
    after: Pattern = NEVER
    """Lead. Makes a clock time the start of an open stretch: "any time after"."""
    before: Pattern = NEVER
    """Lead. Makes it the end of one: "no later than"."""
    open_after: Pattern = NEVER
    """Tail. Makes a clock time the start of an open stretch: "or later"."""
    onwards: Pattern = NEVER
    """Tail. The kind of `open_after` by which a notice says when things start."""
    onwards_before: Pattern = NEVER
    """Lead. The same, for the kind of `after`."""
    at_the_latest: Pattern = NEVER
    """Tail. Makes a clock time the end of an open stretch: "or earlier"."""
    series_end: Pattern = NEVER
    """Gap from the first day of a series to its last."""
    week_gap: Pattern = NEVER
    """Gap between a week and a weekday that belong together although other words part them."""
    coordinates: Pattern = NEVER
    """Gap between the phrases of a list: "Tuesday or else on Wednesday"."""
    nor: Pattern = NEVER
    """Within `coordinates`, carries a refusal on to the next phrase."""
    comma: Pattern = NEVER
    """Gap between phrases of a list that a later `coordinates` closes."""
    through: Pattern = NEVER
    """Gap between the first and last of a run of days: "Monday to Thursday"."""
    restates: Pattern = NEVER
    """Lead. Gives the time before it in other words: "which is"."""
    equals: Pattern = NEVER
    """Gap between one moment's clock times in two zones: "3 pm ET, that's noon PT"."""
    abbreviation: Pattern = NEVER
    """Lookbehinds for each abbreviation whose dot ends no sentence."""
    runs_on: Pattern = NEVER
    """Tail, cased, of a date that ends in a dot. A word in capitals that opens no sentence."""
    clause_end: Pattern = NEVER
    """Ends a clause: "but", "because". It has no capturing group."""
