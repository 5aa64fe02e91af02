"""The words by which a mail does not mean the change that it seems to ask for."""

from dataclasses import dataclass

from mailagent.language.pattern import NEVER, Pattern


@dataclass(eq=False, repr=False, kw_only=True)
class Stances:
    changes: Pattern = NEVER
    """Any word for moving or cancelling."""
    cancels: Pattern = NEVER
    """Any word for cancelling."""
    keeps: Pattern = NEVER
    """Takes a change back: "keep the original time"."""
    requests: Pattern = NEVER
    """Besides `asks`, makes a sentence a request: "please"."""
    otherwise: Pattern = NEVER
    """Makes `keeps` a mere fallback: "if not"."""
    perhaps_changes: Pattern = NEVER
    """Is undecided: "I might have to cancel"."""
    condition: Pattern = NEVER
    """Before a change, makes it depend on something: "unless"."""
    polite_condition: Pattern = NEVER
    """A `condition` that is only good manners: "if you don't mind"."""
    asks_whether: Pattern = NEVER
    """From the start of a sentence, asks about a change: "is it cancelled?"."""
    not_yet: Pattern = NEVER
    """Nothing is to be booked: "don't book it yet", "you need not come"."""
    withdraws: Pattern = NEVER
    """Takes back the question before it: "actually, never mind"."""
    thing_cancelled: Pattern = NEVER
    """What is cancelled is no meeting: "my flight was cancelled"."""
    cannot_come: Pattern = NEVER
    """Overrules `thing_cancelled`: "so I can't"."""
    goes_ahead: Pattern = NEVER
    """The others are to meet all the same: "go ahead without me"."""
    new_place: Pattern = NEVER
    """What changes is the place: "move it to Zoom"."""
    moved_thing: Pattern = NEVER
    """Something is moved, and a group captures what: "move the deadline to"."""
    only_its_time: Pattern = NEVER
    """All of a `moved_thing` that is the meeting after all: "start time"."""
