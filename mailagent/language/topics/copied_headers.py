"""The headers and separators that mail programs copy above an earlier mail."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CopiedHeaders:
    """A tuple holds labels without their colon, in lower case unless it says otherwise.

    A string is a regular expression without capturing groups, and is matched in any case.
    """

    sender: tuple[str, ...] = ()
    sent: tuple[str, ...] = ()
    """A label for the date that only mail has."""
    date: tuple[str, ...] = ()
    """A label for the date that an itinerary or a memo may have too."""
    to: tuple[str, ...] = ()
    subject: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    """The labels of all other headers."""
    run_on: tuple[str, ...] = ()
    """Labels, with their capitals, that a program may put on the same line as the header before."""
    wrapped: tuple[str, ...] = ()
    """Labels, with their capitals, of headers that get long enough to wrap inside a marked quote."""
    separator: str = ""
    """Stands between two rows of dashes: "Original Message"."""
    forwarded_by: str = ""
    """Follows a row of dashes, and is followed by a name."""
    forward_heading: str = ""
    """A whole line without dashes, up to its colon: "Begin forwarded message"."""
    forward_stem: str = ""
    """Found in any of the three above when the mail is forwarded, and not when it is answered."""
    end_of_forward: str = ""
    """Follows a row of dashes under the forwarded mail."""
    lotus_to: tuple[str, ...] = ()
    """Lotus Notes' label for the recipients, with its capital."""
    lotus_other: tuple[str, ...] = ()
    """Its labels for the copies and the subject, as written."""
    lotus_note: str = ""
    """Starts a line that Lotus Notes puts under the sender's name: "Sent by"."""
    lotus_before_date: tuple[str, ...] = ()
    """What it puts between the name and the date."""
    lotus_before_clock: str = ""
    """What it puts between the date and the time of day."""
