"""Words that a model may put in its answer about a mail in this language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelAnswers:
    """Each tuple holds other names for one category of mail, with underscores for spaces."""

    meeting: tuple[str, ...] = ()
    urgent: tuple[str, ...] = ()
    inquiry: tuple[str, ...] = ()
    spam: tuple[str, ...] = ()
    normal: tuple[str, ...] = ()
    prompt_examples: tuple[str, ...] = ()
    """Mail sent on Monday 2026-03-02 with its reading, in the form of the examples in the reading prompt."""
    gendered_titles: tuple[str, ...] = ()
    """Titles that the writing prompt tells the model not to guess."""
    time_filler: str = ""
    """A regular expression for the small words in a quoted time that do not change its meaning: "at",
    "around". It is searched for in text as the time parser folds it, which is in lower case.
    """
