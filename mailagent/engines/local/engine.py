"""The `local` engine. Automatic mail never needs a reply, and a language it cannot read goes to the user."""

import re
from dataclasses import replace
from datetime import date, timedelta

from mailagent.drafting.brief import Brief
from mailagent.drafting.templates import render
from mailagent.engines.base import Case, Meter, Verdict
from mailagent.engines.corrections import Corrections
from mailagent.engines.local.circulars import is_circular, is_list_post
from mailagent.engines.local.decision import FILED, Decision, decide
from mailagent.engines.local.features import Features, extract
from mailagent.engines.local.model import ARRANGING, Kind, Model, Opinion, shipped_model
from mailagent.engines.local.questions import answer_question
from mailagent.engines.local.reasons import automatic_note, explain
from mailagent.engines.local.tone import tone_of
from mailagent.engines.reading import Meeting, Reading
from mailagent.kinds import Category
from mailagent.language.identify import detect_language
from mailagent.text import one_line
from mailagent.times.deadline import deadline
from mailagent.times.model import Intent
from mailagent.times.read import read_times
from mailagent.times.stance import Stance

_INTENTS: dict[Kind, Intent] = {
    "propose": "propose", "reschedule": "reschedule", "cancel": "cancel", "confirm": "confirm",
}  # fmt: skip
_CATEGORIES: dict[Kind, Category] = {"spam": "spam", "urgent": "urgent", "inquiry": "inquiry"}
_ADVERTISING = frozenset({"PROMO", "PITCH", "CLICK", "EVENT", "SCAM", "UNSUBSCRIBE", "PERCENT"})
_NONE_SUITS = re.compile(r"\b(?:none of|neither)\b[^.?!]{0,30}\b(?:work|suit)|都不(?:行|方便|可以)", re.I)
_UNREAD = 0.2
"""One category in five: the confidence of a guess."""


class LocalEngine:
    name = "local"

    def __init__(self, corrections: Corrections | None = None, model: Model | None = None) -> None:
        self._corrections = corrections
        self._model = model

    def read(self, case: Case, meter: Meter) -> Reading:
        mail = case.mail
        language = detect_language(mail.body if len(mail.body) >= 40 else f"{mail.body}\n{mail.subject}")
        reading = self._unread(case) if language == "other" else self._understood(case, language)
        return self._corrections.adjust(mail, reading, case.times) if self._corrections else reading

    def write(self, brief: Brief, meter: Meter) -> str:
        return render(brief)

    def answer(self, question: str, text: str, meter: Meter) -> Verdict:
        return answer_question(question, text)

    def _unread(self, case: Case) -> Reading:
        reason = "It is in a language that the local engine cannot read"
        if automatic := case.mail.automatic:
            reason = f"{reason}, but {automatic_note(automatic)}."
            return Reading("normal", 2, 0.9, reason, False, self.name, "other")
        return Reading("normal", 3, _UNREAD, f"{reason}.", False, self.name, "other")

    def _understood(self, case: Case, language: str) -> Reading:
        mail = case.mail
        features = extract(mail, case.about_meeting or bool(case.times.earlier))
        opinion = _unless_it_sells((self._model or shipped_model()).judge(features), features)
        decision = decide(opinion, features.in_meeting_thread)
        due = None if decision.kind == "spam" else _deadline(case, features)
        decision, notes = _in_context(decision, case, features, opinion, due)
        meeting = None
        if intent := _INTENTS.get(decision.kind):
            meeting = Meeting(intent, read_times(mail.subject, mail.body, case.times, intent))
        if meeting and _is_over(meeting, case) and not decision.asks:
            meeting, decision = None, replace(decision, kind="inform")
        telling = opinion.evidence.get(decision.kind)
        sentences = [telling.sentence, *features.sentences] if telling else features.sentences
        request = opinion.evidence["arrange" if decision.kind in ARRANGING else "ask"].sentence
        return Reading(
            category="meeting" if meeting else _CATEGORIES.get(decision.kind, "normal"),
            priority=_priority(decision, case, features, meeting, due),
            confidence=round(min(decision.confidence, 0.99), 2),
            reason=explain(decision, sentences, notes),
            needs_reply=decision.asks,
            engine=self.name,
            language=language,
            tone=tone_of(mail.body),
            asks=one_line(request.text, 160) if decision.asks else "",
            meeting=meeting,
            deadline=due.isoformat() if due and not meeting else "",
        )


def _unless_it_sells(opinion: Opinion, features: Features) -> Opinion:
    """A request to meet is not spam for its wording alone: something in the mail must advertise."""
    if features.kinds & _ADVERTISING or not any(sentence.asks_to_meet for sentence in features.sentences):
        return opinion
    chances: dict[Kind, float] = {**opinion.chances, "spam": 0.0}
    total = sum(chances.values())
    return replace(opinion, chances={kind: chance / total for kind, chance in chances.items()})


def _is_over(meeting: Meeting, case: Case) -> bool:
    """ "Thank you for seeing me at 9" confirms nothing."""
    times = meeting.times
    return bool(times.slots) and not times.day_assumed and all(s.end <= case.times.sent for s in times.slots)


def _deadline(case: Case, features: Features) -> date | None:
    """The time grammar is the slowest step, so it gets only the sentences that name a time."""
    dated = [sentence.text for sentence in features.sentences if sentence.kinds & {"WHEN", "LATER"}]
    return deadline("\n\n".join(dated), case.times) if dated else None


def _in_context(
    decision: Decision, case: Case, features: Features, opinion: Opinion, due: date | None
) -> tuple[Decision, list[str]]:
    """Applies what the headers and the calendar date add to the words, and says what that was."""
    if automatic := case.mail.automatic:
        advert = automatic == "bulk" and opinion.chances["spam"] >= 0.5
        # It is filed under either label, so the outcome hardly depends on the model.
        return Decision("spam" if advert else "notice", 0.97, "ask", False), [automatic_note(automatic)]
    notes = []
    if decision.kind == "spam" and case.known_sender:
        decision = replace(decision, confidence=min(decision.confidence, 0.6), runner_up="ask")
        notes.append("you know the sender")
    if decision.kind == "spam" and _may_be_a_customer(opinion):
        decision = replace(decision, confidence=min(decision.confidence, 0.6), runner_up="inquiry")
    elif decision.kind == "spam" and _may_be_an_acquaintance(features):
        decision = replace(decision, confidence=min(decision.confidence, 0.6), runner_up="propose")
    if decision.kind not in FILED and not case.known_sender and is_circular(case.mail):
        notes.append("it looks like a mailing")
        if decision.kind == "ask" or features.kinds & (_ADVERTISING - {"UNSUBSCRIBE"}):
            return Decision("notice", 0.9, "ask", False), notes
        # Some firms put such a footer under all that their people write.
        decision = replace(decision, confidence=min(decision.confidence, 0.6), runner_up="spam")
    if decision.kind == "ask" and is_list_post(case.mail, case.own_addresses):
        return replace(decision, asks=False), [*notes, "it is written to a list"]
    if decision.kind == "ask" and due and 0 <= _days_left(case, due) <= 1 and "CALM" not in features.kinds:
        confidence = opinion.chances["ask"] + opinion.chances["urgent"]
        decision = replace(decision, kind="urgent", confidence=confidence, runner_up="inform")
        notes.append(f"it is due on {due.isoformat()}")
    if decision.kind in ("ask", "reschedule") and _turns_down_all(case, features):
        decision = Decision(
            "reschedule", opinion.chances["ask"] + opinion.chances["reschedule"], "cancel", True
        )
    tells = decision.kind == "inform" and features.in_meeting_thread
    if tells and Stance(case.mail.body).keeps():
        confidence = opinion.chances["inform"] + opinion.chances["confirm"]
        decision = Decision("confirm", confidence, "cancel", False)
    if decision.kind in _INTENTS and features.in_meeting_thread:
        notes.append("the thread is about a meeting")
    if decision.asks and decision.kind not in _INTENTS and _merely_copied(case):
        decision = replace(decision, asks=False)
        notes.append("you are only copied")
    return decision, notes


def _may_be_a_customer(opinion: Opinion) -> bool:
    """Someone who asks about an offer uses the words of an advertisement, and must not be filed unseen."""
    asking = opinion.evidence["inquiry"]
    return asking.score > 1 and "QUESTION" in asking.sentence.kinds


def _may_be_an_acquaintance(features: Features) -> bool:
    """It asks to meet, and has only one phrase of a pitch, such as "reaching out"."""
    pitches = sum(term.kind in _ADVERTISING for sentence in features.sentences for term in sentence.terms)
    return pitches < 2 and any(sentence.asks_to_meet for sentence in features.sentences)


def _turns_down_all(case: Case, features: Features) -> bool:
    """What is asked for after "none of those times work" is another time."""
    opening = case.mail.body[:300]
    return len(case.times.earlier) > 1 and "QUESTION" in features.kinds and bool(_NONE_SUITS.search(opening))


def _merely_copied(case: Case) -> bool:
    mail, own = case.mail, case.own_addresses
    if not mail.to or any(to.key in own for to in mail.to) or not any(cc.key in own for cc in mail.cc):
        return False
    names = [name for name in case.user_name.replace(".", " ").split() if len(name) > 1]
    # A Chinese name is written without a space, and people use it without its first character.
    names += [name[1:] for name in names if len(name) == 3 and not name.isascii()]
    return not any(re.search(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", mail.body) for name in names)


def _priority(
    decision: Decision, case: Case, features: Features, meeting: Meeting | None, due: date | None
) -> int:
    if decision.kind == "spam" or case.mail.automatic == "auto_reply":
        return 1
    if case.mail.automatic == "bounce":
        return 4
    if meeting:
        if decision.asks and "URGENT" in features.kinds and "CALM" not in features.kinds:
            return 5
        soon = any(slot.start - case.times.sent < timedelta(hours=36) for slot in meeting.times.slots)
        return (3 if decision.asks else 2) + soon
    if decision.kind == "urgent":
        return 5 if decision.asks else 4
    if not decision.asks:
        return 2
    return 4 if due and _days_left(case, due) <= 3 else 3


def _days_left(case: Case, due: date) -> int:
    return (due - case.times.sent.astimezone(case.times.sender_zone).date()).days
