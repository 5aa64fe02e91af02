"""The words that show how a notice is laid out, where people meet, and in which zone."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Notices:
    language_shown: Pattern = NEVER
    """Shows that a text is in this language. In a text with none, no day is taken for today."""
    month_first: Pattern = NEVER
    """Matches a text whose 3/4 is in March, wherever it was written."""
    day_first: Pattern = NEVER
    """Matches a text whose 3/4 is in April. With neither, the user's region decides."""
    label: Pattern = NEVER
    """Labels a time or an option: "When:", "Option A)"."""
    time_field: Pattern = NEVER
    """Lead. The label of a notice's own time: "Start time:"."""
    memo_field: Pattern = NEVER
    """A line at the head of a memo, whose date is that of writing."""
    letter: Pattern = NEVER
    """The line under a letter's own date."""
    choice: Pattern = NEVER
    """Makes lines with times a list of options, and no agenda."""
    in_place: Pattern = NEVER
    """Tail, cased. A group captures a place: "at 9 in Tokyo"."""
    zone_by_name: Pattern = NEVER
    """Tail, cased. A group captures the name of a zone that no rule knows: "Lisbon time"."""
    no_zone: Pattern = NEVER
    """All of the first word of a `zone_by_name` that is none: "local"."""
    named_like_a_zone: Pattern = NEVER
    """Cased, up to the end of what looks like a zone: "Mt. Hood", "Hartford, CT"."""
    zone_or_adjective: Pattern = NEVER
    """All of a zone's name that may describe a noun instead: "Central Park"."""
    site: Pattern = NEVER
    """All of a noun that makes it an adjective even after a clock time."""
    ends_in_a_clock: Pattern = NEVER
    """Lead of a `zone_or_adjective` that follows a clock time."""
    all_times: Pattern = NEVER
    """A zone near it holds for the whole mail: "all times are"."""
    zone_label: Pattern = NEVER
    """Lead of a zone. The same: "Time zone:"."""
    outlook_label: Pattern = NEVER
    """Opens the line in which Outlook gives a meeting's time."""
    outlook_range: Pattern = NEVER
    """Lead of a zone. The clock times of that line."""
    outlook_next: Pattern = NEVER
    """Tail, cased, of the zone in that line: the next label."""
    zone_word: Pattern = NEVER
    """Shows that the name after an offset is a zone's: "(GMT-06:00) Central Time"."""
    place_label: Pattern = NEVER
    """Labels the place to meet, with the space after it."""
    location: Pattern = NEVER
    """Names the place to meet within a sentence."""
    in_city: Pattern = NEVER
    """The preposition before a city, without spaces."""
    state: Pattern = NEVER
    """Cased. A group captures the postal code of a state in an address."""
    postal: Pattern = NEVER
    """Cased. A group captures the state or the city before a postcode."""
    in_a_room: Pattern = NEVER
    """Lead of a city that is a room's name."""
    a_room: Pattern = NEVER
    """Tail, cased, of such a city."""
    no_place: Pattern = NEVER
    """All of a word that names a zone and no place to meet: "Eastern"."""
    premises: Pattern = NEVER
    """A building: "office", "hotel"."""
    meets: Pattern = NEVER
    """People meet in person."""
    held: Pattern = NEVER
    """Before `in_city`, the meeting is surely there: "will be held"."""
    this_meeting: Pattern = NEVER
    """A sentence with no time is about this meeting: "it will"."""
    remote: Pattern = NEVER
    """The meeting has no place: "call", "online"."""
    elsewhere: Pattern = NEVER
    """The city after it is not where people meet: "I'm in"."""
