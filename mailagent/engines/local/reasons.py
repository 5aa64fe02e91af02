"""Says in words why a mail was read as it was. It quotes only words of the lexicon, times and amounts, so a
reason never carries a stranger's sentence."""

from collections.abc import Iterable

from mailagent.engines.local.classification import Classification
from mailagent.engines.local.features import Sentence
from mailagent.engines.local.labels import Kind
from mailagent.engines.reading import SURE_ENOUGH
from mailagent.mail.model import Automatic
from mailagent.text import one_line

_WHEN = "WEEKDAY DATE TODAY TOMORROW CLOCK LATER"
# What each kind is called, and the word classes that show it, the most telling first.
_KINDS: dict[Kind, tuple[str, str]] = {
    "spam": ("advertising or junk", "SCAM PROMO PITCH CLICK EVENT UNSUBSCRIBE PERCENT"),
    "propose": ("a request to meet", f"MEET MEAL TALK PHONE FREE ARRANGE INVITE {_WHEN} PROPOSE"),
    "reschedule": ("a request to move a meeting", f"MOVE UNABLE MEET MEAL {_WHEN}"),
    "cancel": ("the cancellation of a meeting", f"CANCEL UNABLE MEET MEAL {_WHEN}"),
    "confirm": ("the confirmation of a meeting", f"SEEYOU CONFIRM PICK AGREE MEET {_WHEN}"),
    "urgent": ("a request that cannot wait", "URGENT TROUBLE TODAY TOMORROW CLOCK NEED PLEASE"),
    "inquiry": ("a question about prices, products or terms", "PRICE TERMS SHOP GOODS"),
    "ask": ("a request for an answer or an action", "PLEASE TELL TASK WH NEED QUESTION"),
    "inform": ("information that asks nothing", "RECORD SOLVED FYI THANKS WILL"),
    "notice": ("a routine notice", "BILL ORDER ROBOT CONFIRM MONEY"),
}
_AUTOMATIC: dict[Automatic, str] = {
    "bounce": "a report of failed delivery",
    "auto_reply": "an automatic reply",
    "bulk": "sent by a program or to a list",
}
_MOST_WORDS = 4


def explain(found: Classification, sentences: Iterable[Sentence], notes: Iterable[str] = ()) -> str:
    """`sentences` come with the most telling first. `notes` are evidence from outside the text."""
    name, classes = _KINDS[found.kind]
    words = _evidence(sentences, classes.split())
    parts = [f"Reads as {name}" + (f" ({', '.join(words)})" if words else ""), *notes]
    if found.confidence < SURE_ENOUGH:
        parts.append(f"it may instead be {_KINDS[found.runner_up][0]}")
    return "; ".join(parts) + "."


def automatic_note(automatic: Automatic) -> str:
    return f"its headers show that it is {_AUTOMATIC[automatic]}"


def _evidence(sentences: Iterable[Sentence], classes: list[str]) -> list[str]:
    found: dict[str, str] = {}
    for sentence in sentences:
        terms = [term for term in sentence.terms if term.kind in classes]
        for term in sorted(terms, key=lambda term: classes.index(term.kind)):
            words = one_line(sentence.text[term.start : term.end], 24)
            found.setdefault(words.lower(), f"“{words}”")
        if len(found) >= 2:
            break
    return list(found.values())[:_MOST_WORDS]
