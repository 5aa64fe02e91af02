"""The words that the draft guard looks for.

Texts are regular expressions that ignore case. Those of all languages are tried in every draft, so each must
set its own word boundaries and must not match a common word of another language.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Promises(NamedTuple):
    """A draft may make a promise only of a kind that the user's own words make."""

    guarantee: str
    deal: str
    """Accepts terms, an offer or an order."""
    payment: str
    refund: str
    discount: str
    delivery: str
    """Undertakes to deliver, fix or finish something."""
    speed: str
    """As in "right away" and "within two days"."""


class Causes(NamedTuple):
    """Reasons for declining. A draft may give only the true one."""

    holiday: str
    conflict: str
    hours: str
    excuse: str
    """Travel, illness and the like, which the calendar never gives as a reason."""


@dataclass(frozen=True)
class DraftChecks:
    placeholder: str
    """A gap left to fill in. Anything in square or curly brackets is one already."""
    about_itself: str
    """A model speaks of itself or of the draft."""
    promises: Promises
    attached: str
    """Says that something is attached."""
    not_our_attachment: str
    """In the same sentence, shows that the attachment is theirs or is missing."""
    refuses: str
    regrets: str
    """Softer signs of a refusal, which an acceptance may have too."""
    agrees: str
    attends: str
    """Takes a meeting as fixed: "see you then"."""
    condition: str
    """A clause that states nothing, from its "if" to its end."""
    about_them: str
    """A clause about the recipient, from its "you" to its end."""
    but: str
    causes: Causes
    not_a_time: str
    """Looks like a time and names none: "have a good weekend"."""
    minutes: str
    """The unit after the length of a meeting."""
    bare_weekday: str
    """A weekday named with no date. `{weekday}` stands for its name in `DateStyle`."""
    time_in_sign_off: str
    """Ties a sign-off to a day, so that it is not learned as a habit: "tomorrow"."""
    not_names: str = ""
    """Words that may have a capital letter without being a name, besides days and months."""
    after_a_name: str = ""
    """Shows that the first word of a sentence is a name: "will", in "Bob will call"."""
    gendered: str = ""
    """Words of a greeting that show the recipient's gender, which a draft may not guess."""
