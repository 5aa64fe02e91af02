"""Matches each clause of a request to a known form. If one clause matches none, nothing is planned."""

import re

from mailagent.agent.requests.local import calendar_requests as calendar
from mailagent.agent.requests.local import event_requests as event
from mailagent.agent.requests.local import mail_requests as mail
from mailagent.agent.requests.local.builder import PRONOUN, Builder, keywords
from mailagent.agent.requests.local.clauses import Clause, split
from mailagent.agent.requests.local.forms import FORMS, Form
from mailagent.agent.requests.model import NotUnderstood, Outline
from mailagent.agent.requests.planner_view import PlannerView

_FORMS = (
    "The local engine can find, reply, accept, decline, schedule, move, cancel, find free time, look up and "
    'send later, and answers "what needs me?" and "why did you do that?"'
)
_TO_THE_USER = {"me": "you", "my": "your", "i": "you", "i'm": "you are"}
_YES = re.compile(
    r"so|yes|they (?:did|have)|(?:s?he|it) (?:did|has|is)|there is(?: one)?|有|是", re.IGNORECASE
)
_NO = re.compile(
    r"not?|(?:they|s?he|it) (?:didn't|did not|ha(?:ve|s)n't|isn't|doesn't)|[沒没]有?|不是", re.IGNORECASE
)
_FREE = re.compile(
    r"i(?:'m| am) (?:free|available)(?: then)?|(?:it|the time|the slot)(?:'s| is) free|我?有空", re.IGNORECASE
)
_FREE_AT = re.compile(r"i(?:'m| am) (?:free|available) (?!then\b)", re.IGNORECASE)
_TAKEN_BACK = re.compile(
    r"(?:don't|do not|never)\b|我?(?:先|暫時|暂时)?(?:不要|不用|不必|[別别])", re.IGNORECASE
)


def plan_locally(view: PlannerView) -> Outline:
    clauses = split(view.progress.request)
    matched = [_match(clause) for clause in clauses]
    plan = Builder(view)
    for number, (clause, (form, found)) in enumerate(zip(clauses, matched, strict=True), 1):
        plan.clause = number
        plan.later_words = _matter(plan, matched[number:])
        plan.when = _conditions(plan, clause, form)
        form(plan, found)
    if not plan.orders:
        raise _beyond(view.progress.request)
    return plan.outline()


def _match(clause: Clause) -> tuple[Form, re.Match[str]]:
    text = clause.text.replace("’", "'")
    for pattern, form in () if _TAKEN_BACK.match(text) else FORMS:
        if found := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL):
            return form, found
    raise _beyond(clause.text or f"if {clause.test}")


def _beyond(text: str) -> NotUnderstood:
    if re.fullmatch(r"help|what can you do", text, re.IGNORECASE):
        return NotUnderstood(_FORMS)
    if re.match(r"approve\b|批准", text, re.IGNORECASE):
        return NotUnderstood("Only your key approves a draft: press y on it in the app.")
    return NotUnderstood(f'"{text}" needs Claude, so nothing was done. {_FORMS}')


def _conditions(plan: Builder, clause: Clause, form: Form) -> tuple[str, ...]:
    """A clause with no test of its own runs regardless; the mail that it needs is a condition anyway."""
    test = clause.test
    # These run the calendar checks themselves, and book nothing if one fails.
    if not test or (
        _FREE.fullmatch(test) and form in (mail.answer_meeting, calendar.schedule, event.move, event.shift)
    ):
        return ()
    if _YES.fullmatch(test) or _NO.fullmatch(test):
        last = plan.condition if _NO.fullmatch(test) and plan.condition else plan.tested
        if not last:
            raise _beyond(f"if {test}")
        plan.condition = last
        return (last if bool(_YES.fullmatch(test)) != (last == plan.tested_off) else f"!{last}",)
    if _FREE_AT.match(test):
        plan.condition = calendar.check_free(plan, test)
        return (plan.condition,)
    about = f"${plan.text}" if plan.text else plan.the_mail("it")
    plan.when = next((planned.when for planned in plan.orders if planned.id == plan.text), ())
    question = _as_question(test)
    plan.condition = plan.add(
        "decision", "decide", "the next step depends on it", question=question, about=about
    )
    return (plan.condition,)


def _as_question(test: str) -> str:
    """The condition "it suits me" as "Does it suit you?"."""
    if not test.isascii():
        return f"{test}？"
    words = " ".join(_TO_THE_USER.get(word.lower(), word) for word in test.replace("'s ", " is ").split())
    if simple := re.fullmatch(r"(it|that|this|they|you) (is|are|was|were|can|will) (.+)", words):
        return f"{simple[2].capitalize()} {simple[1]} {simple[3]}?"
    if simple := re.fullmatch(r"(it|that|this) (\w+[^e])s\b(.*)", words):
        return f"Does {simple[1]} {simple[2]}{simple[3]}?"
    return f"Is it true that {words}?"


def _matter(plan: Builder, later: list[tuple[Form, re.Match[str]]]) -> str:
    """What a later "accept the next round" calls the matter."""
    named = (plan.times(found["what"] or "")[1] for form, found in later if form is mail.answer_meeting)
    return next((keywords(words) for words in named if not PRONOUN.fullmatch(words)), "")
