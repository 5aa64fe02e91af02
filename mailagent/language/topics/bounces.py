"""The words by which a mail server says that it could not deliver a mail."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bounces:
    """Each field is a regular expression in lower case, without capturing groups, and is searched for."""

    subject: str = ""
    """In the subject of a bounce."""
    success_subject: str = ""
    """In the subject of a report that all went well."""
    failure: str = ""
    """In the text: a mail, and not a parcel, was not delivered."""
    by_hand: str = ""
    """In the first words of a person who writes about a bounce."""
    mailing_list: str = ""
    """In the first words of a refusal by a mailing list."""
    cause: str = ""
    """In the line that gives the reason."""
    still_trying: str = ""
    """The server will try again."""
    gave_up: str = ""
    """The server will not try again. It outweighs `still_trying`."""
    copy_heading: str = ""
    """Starts the line above the copy of the mail that failed."""
