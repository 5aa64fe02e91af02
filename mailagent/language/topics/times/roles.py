"""The words of a time's own sentence that tell what it is said for."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Roles:
    meeting: Pattern = NEVER
    """Any word for a meeting or for meeting."""
    moves: Pattern = NEVER
    """Any word for moving a meeting."""
    topic: Pattern = NEVER
    """What follows is the meeting's subject, and no verdict on its time: "to discuss"."""
    verb: Pattern = NEVER
    """Shows that a short line is a sentence and no item of a list."""
    verb_last: Pattern = NEVER
    """Matches a clause whose deciding word may come last, as a move or an "if" after the time."""
    offered_before: Pattern = NEVER
    """In the clause before a time, puts it forward: "how about". Of these six the nearest counts."""
    busy_before: Pattern = NEVER
    """Rules it out: "I can't do"."""
    old_before: Pattern = NEVER
    """Gives it up: "cancel", "move our call on"."""
    past_before: Pattern = NEVER
    """Tells of what happened: "thanks for", "we met"."""
    aside_before: Pattern = NEVER
    """Is about something else: "my flight", "office hours"."""
    stated_before: Pattern = NEVER
    """Words of meeting that fall short of an offer, and undo no refusal: "see you"."""
    joint: Pattern = NEVER
    """Within `offered_before`, says that both are to act: "can we"."""
    busy_after: Pattern = NEVER
    """In the clause after a time, rules it out: "is no good". Of these five the first counts."""
    old_after: Pattern = NEVER
    """Gives it up: "has been moved"."""
    offered_after: Pattern = NEVER
    """Puts it forward: "works"."""
    aside_after: Pattern = NEVER
    """Is about something else: "flight"."""
    past_after: Pattern = NEVER
    """Tells of what happened: "went well"."""
    to_new: Pattern = NEVER
    """Lead. The time is where a meeting moves to: "push it to"."""
    instead: Pattern = NEVER
    """Tail. The same: "instead"."""
    from_old: Pattern = NEVER
    """Lead. The time is given up: "instead of", "originally"."""
    negates: Pattern = NEVER
    """Lead. The time is ruled out: "not", "except"."""
    due: Pattern = NEVER
    """Lead. The time is a deadline: "by"."""
    calls_in: Pattern = NEVER
    """Lead. Looks like `due` and is a visit: "stop by"."""
    due_after: Pattern = NEVER
    """Tail. The time is a deadline: "at the latest"."""
    before_day: Pattern = NEVER
    """Lead. A deadline where `delivers` is near: "before the"."""
    until_day: Pattern = NEVER
    """Lead. The same, where only deadlines are looked for: "until"."""
    end_of: Pattern = NEVER
    """Lead. Is passed over between `due` and its day: "the end of"."""
    delivers: Pattern = NEVER
    """Something is to be handed in: "reply", "send"."""
    delivers_after: Pattern = NEVER
    """Tail. The same, where the verb may stand far behind the time."""
    after_word: Pattern = NEVER
    """Tells "not free after 3" from "not free until 3"."""
    ends: Pattern = NEVER
    """Lead. The time is when the meeting is over: "finishing at"."""
    starts: Pattern = NEVER
    """The time is when the meeting starts."""
    from_a_slip: Pattern = NEVER
    """Lead. The start of a range that could not be read: "from 10:300 to 12"."""
    place_changes: Pattern = NEVER
    """Lead. What changes is the place: "the room for"."""
    other_thing: Pattern = NEVER
    """Something that is not the meeting, and may move too: "my flight"."""
    jointly: Pattern = NEVER
    """Shows that what moves is the meeting after all: "we", "it"."""
    about: Pattern = NEVER
    """Lead. The day only names the meeting's subject: "regarding"."""
    owns: Pattern = NEVER
    """Tail. The day only names a thing: "Friday's release"."""
    article: Pattern = NEVER
    """Lead. With `noun` after it, the day only names a thing: "the 12 Feb offsite"."""
    noun: Pattern = NEVER
    """Tail. See `article`."""
    next_to: Pattern = NEVER
    """The meeting is to be next to another event: "after the"."""
    beside: Pattern = NEVER
    """`next_to`, or the writer's own appointment: "I have"."""
    supposes: Pattern = NEVER
    """Opens a condition: "if"."""
    asks: Pattern = NEVER
    """Makes a question."""
    asks_to_come: Pattern = NEVER
    """Puts forward the time named before it: "can you join?"."""
    asks_for_another: Pattern = NEVER
    """Asks for a time that is not named: "when are you free?"."""
    holds_one: Pattern = NEVER
    """The writer has a meeting that the reader may be asked to: "we have a"."""
    backs_out: Pattern = NEVER
    """Takes back the time named before it: "but something came up"."""
    answered_no: Pattern = NEVER
    """Tail. The writer answers their own question: "Tuesday? No"."""
    aside_line: Pattern = NEVER
    """Heads times that are no meeting's: "office hours:"."""
