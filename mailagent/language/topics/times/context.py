"""The words that relate a time to the other times of the mail, and set its week or its half of the day."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Context:
    alternative: Pattern = NEVER
    """The time is one more option: "otherwise"."""
    retracts: Pattern = NEVER
    """Between two times, withdraws the first: "scratch that"."""
    corrects: Pattern = NEVER
    """Lead. The time corrects the one before it: "Sorry,"."""
    leads_to: Pattern = NEVER
    """The first time is the cause of the second: "so"."""
    contrast: Pattern = NEVER
    """The second time may overrule the first: "but"."""
    wishes: Pattern = NEVER
    """The time is wished for: "I'd like to"."""
    apology: Pattern = NEVER
    """A word of moving near it moves nothing: "sorry for"."""
    still_is: Pattern = NEVER
    """The time is the one that the meeting has now: "currently"."""
    has_moved: Pattern = NEVER
    """In a subject, announces the new time: "Updated:"."""
    possessive: Pattern = NEVER
    """Lead. The time names a meeting that is already there: "our 10 o'clock"."""
    genitive: Pattern = NEVER
    """In or right after a phrase, does the same: "Thursday's 2 pm"."""
    qualifies: Pattern = NEVER
    """Tail. The week or month only describes the noun after it."""
    meeting_in: Pattern = NEVER
    """Lead. The week is that of a meeting: "our call this week"."""
    gives_up: Pattern = NEVER
    """The meeting of that week is not to take place."""
    event: Pattern = NEVER
    """In a subject, an event whose day is not the meeting's: "launch"."""
    prepares: Pattern = NEVER
    """The meeting is to come before the day that was named: "beforehand"."""
    arrives: Pattern = NEVER
    """The writer arrives on that day, and so may meet on it."""
    visits: Pattern = NEVER
    """The writer is there on those days: "I'm in"."""
    away: Pattern = NEVER
    """The writer is absent: "on leave"."""
    ours: Pattern = NEVER
    """The sentence is about the writer or the reader."""
    away_until: Pattern = NEVER
    """Lead. The day ends an absence. A group captures the writer, if it is theirs."""
    until: Pattern = NEVER
    """Lead. All is ruled out up to that day."""
    through_day: Pattern = NEVER
    """Lead. The kind of `until` that rules out the day itself too."""
    points_back: Pattern = NEVER
    """Lead. The weekday lies in the week last spoken of: "on that"."""
    moves_sooner: Pattern = NEVER
    """The meeting moves to an earlier day."""
    moves_later: Pattern = NEVER
    """The meeting moves to a later day."""
    picked_weekday: Pattern = NEVER
    """Lead. With `counts_from`, the weekday hangs on an event: "the Tuesday after"."""
    counts_from: Pattern = NEVER
    """Follows the name of the weekday. See `picked_weekday`."""
    event_before: Pattern = NEVER
    """Lead. The weekday hangs on an event whose date is not known."""
    event_after: Pattern = NEVER
    """Tail. The same: "once we have"."""
    takes_effect: Pattern = NEVER
    """Lead. A weekday in the same sentence is the first from this day on: "starting"."""
    may_set_week: Pattern = NEVER
    """Near a later week that is merely named. The user is asked if a bare weekday after it lies in it."""
    some: Pattern = NEVER
    """Lead. Any such weekday of the month that was named: "a Tuesday"."""
    returns: Pattern = NEVER
    """Lead. The day is the earliest that the writer can do: "I'm back on"."""
    returns_after: Pattern = NEVER
    """Tail. The same."""
    names_a_day: Pattern = NEVER
    """Speaks of a day, so that a clock time near it is not taken for today's."""
    unknown_day: Pattern = NEVER
    """May be a day that no rule knows, so that the clock time in its sentence takes no other day."""
    unclear_before: Pattern = NEVER
    """Lead. May change the time in a way that no rule knows, so that the user is asked."""
    unclear_after: Pattern = NEVER
    """Tail. The same."""
    contingency: Pattern = NEVER
    """What follows holds only if something goes wrong: "if it rains"."""
    has_gap: Pattern = NEVER
    """Lead. The writer is free in that range: "I have a break"."""
    gap_goes_on: Pattern = NEVER
    """All that stands between two such ranges: "or from"."""
    gap_ends: Pattern = NEVER
    """All that stands between the two ends of a further one: "and"."""
    habitual: Pattern = NEVER
    """A part of the day near it is that of any day: "mornings", "usually"."""
    evening: Pattern = NEVER
    """Puts a bare "at 7" in the evening: "dinner"."""
    morning: Pattern = NEVER
    """Puts it in the morning: "breakfast"."""
    availability: Pattern = NEVER
    """A long range near it is a stretch to choose from: "free"."""
    own_availability: Pattern = NEVER
    """The same, of the writer and for a shorter range: "I'm free"."""
    any_time: Pattern = NEVER
    """The same, for any range: "sometime"."""
    hosts: Pattern = NEVER
    """Near "from 6 onwards", makes it the start of an event and no stretch to choose from: "party"."""
    suits: Pattern = NEVER
    """A range near it is what would suit, and is not announced."""
