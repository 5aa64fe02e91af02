"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Boilerplate:
    """Each field is a regular expression without capturing groups, in lower case unless it says that case
    counts.

    A disclaimer needs `about_itself`, and three of the nine fields from `confidential` to `liability`.
    """

    sent_from: str = ""
    """Starts a device line, a few words before the device: "Sent from"."""
    device: str = ""
    """A device or a mail program. Brands that English lists need not be repeated."""
    after_device: str = ""
    """A word without a capital that may follow the device: "for". Case counts."""
    apology: str = ""
    """May end a device line: "please excuse typos"."""
    device_line: str = ""
    """A whole device line that the four fields above do not describe. Case counts."""
    time_word: str = ""
    """Searched for. A line with it says something, and is no device line."""
    about_itself: str = ""
    """Searched for near a disclaimer's start: "this e-mail"."""
    heading: str = ""
    """Starts the line above a disclaimer."""
    personal: str = ""
    """Searched for. A paragraph with it is the sender's, however legal it sounds: "I", or a day."""
    confidential: str = ""
    privileged: str = ""
    addressee: str = ""
    by_mistake: str = ""
    notify: str = ""
    delete: str = ""
    prohibited: str = ""
    disclosure: str = ""
    liability: str = ""
    banner: str = ""
    """The whole of a gateway's warning about outside mail, on one line, less the punctuation around it."""
    banner_hint: str = ""
    """Searched for in the mail's first line. `banner` is tried only where this is found."""
    footer: str = ""
    """Searched for in a short paragraph under a rule: what a list or a mail provider adds."""
    see_html: str = ""
    """Searched for in a short plain text that may only point to the mail's HTML: "view in your browser"."""
