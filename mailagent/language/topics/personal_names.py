"""What tells a person's name from the rest of a display name.

Each field is a regular expression for one whole word, and ignores case. Those of all languages are tried on
every name, so none may match a common given name or surname.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class NameWords:
    roles: str
    """A function, a department or a kind of firm: "billing", "hotel"."""
    common: str
    """Other words of display names and event titles that tell nothing of which person is meant."""
    suffixes: str = ""
    """Degrees and the like after a name, without the last dot."""
    legal_forms: str = ""
    """What follows the comma in the name of a firm: "Inc"."""
    particles: str = ""
    """The small words of a surname: "van"."""
    before_affiliation: str = ""
    """Stands between a name and a firm or a service: "via"."""
    often_first: str = ""
    """Surnames in Latin letters that are written first as often as last."""
    han_roles: str = ""
    """As `roles`, and found anywhere in a run of Han characters."""
    han_surnames: str = ""
    """The commonest surnames of one character. Any other before a title is taken as part of the sentence."""
    han_double_surnames: str = ""
    han_short_titles: str = ""
    """Titles after a surname in the title of an event, besides those that a greeting may use."""
