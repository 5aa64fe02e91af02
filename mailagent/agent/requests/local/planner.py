"""Matches each clause of a request to a known form. If one clause matches none, nothing is planned."""

import re

from mailagent.agent.requests.local import calendar_requests as calendar
from mailagent.agent.requests.local import event_requests as event
from mailagent.agent.requests.local import mail_requests as mail
from mailagent.agent.requests.local.builder import PlanBuilder
from mailagent.agent.requests.local.clauses import Clause, split
from mailagent.agent.requests.local.forms import Handler, MatchedForm, match_form
from mailagent.agent.requests.local.words import WORDS, is_pronoun, keywords
from mailagent.agent.requests.model import NotUnderstood, Outline
from mailagent.agent.requests.planner_view import PlannerView

_WHAT_IT_CAN_DO = (
    "The local engine can find, reply, accept, decline, schedule, move, cancel, find free time, look up and "
    'send later, and answers "what needs me?" and "why did you do that?"'
)


def plan_locally(view: PlannerView) -> Outline:
    clauses = split(view.progress.request)
    matched = [_match(clause) for clause in clauses]
    if not matched:
        raise _not_understood(view.progress.request)
    plan = PlanBuilder(view, matched[0].language)
    for number, (clause, form) in enumerate(zip(clauses, matched, strict=True), 1):
        plan.clause, plan.language = number, form.language
        plan.later_subject = _later_subject(plan, matched[number:])
        plan.when = _conditions(plan, clause, form.handler)
        form.handler(plan, form.found)
    if not plan.orders:
        raise _not_understood(view.progress.request)
    return plan.outline()


def _match(clause: Clause) -> MatchedForm:
    text = clause.text.replace("’", "'")
    if not re.match(WORDS.negation, text) and (form := match_form(text)):
        return form
    raise _not_understood(clause.text or f"if {clause.test}")


def _not_understood(text: str) -> NotUnderstood:
    if re.fullmatch(WORDS.help, text):
        return NotUnderstood(_WHAT_IT_CAN_DO)
    if re.match(WORDS.approve, text):
        return NotUnderstood("Only your approval approves a draft: press y on it in the app.")
    return NotUnderstood(f'"{text}" needs Claude, so nothing was done. {_WHAT_IT_CAN_DO}')


def _conditions(plan: PlanBuilder, clause: Clause, handler: Handler) -> tuple[str, ...]:
    """The ids of the facts that must be true for the clause to run, or with a leading "!" false."""
    test = clause.test
    # These run the calendar checks themselves, and book nothing if one fails.
    if not test or (
        re.fullmatch(WORDS.free, test)
        and handler in (mail.answer_meeting, calendar.schedule, event.move, event.shift)
    ):
        return ()
    yes, no = re.fullmatch(WORDS.yes, test), re.fullmatch(f"{WORDS.no}|{WORDS.otherwise}", test)
    if yes or no:
        last = plan.condition if no and plan.condition else plan.last_result
        if not last:
            raise _not_understood(test if re.fullmatch(WORDS.otherwise, test) else f"if {test}")
        plan.condition = last
        return (last if bool(yes) != (last == plan.day_off_check) else f"!{last}",)
    if re.match(WORDS.free_at, test):
        plan.condition = calendar.check_free(plan, test)
        return (plan.condition,)
    about = f"${plan.last_text}" if plan.last_text else plan.mail_handle("it")
    plan.when = next((planned.when for planned in plan.orders if planned.id == plan.last_text), ())
    question = plan.language.condition_as_question(test)
    plan.condition = plan.add(
        "decision", "decide", "the next step depends on it", question=question, about=about
    )
    return (plan.condition,)


def _later_subject(plan: PlanBuilder, later: list[MatchedForm]) -> str:
    """The "next round" of a later clause such as "accept the next round"."""
    answers = (form.found["what"] or "" for form in later if form.handler is mail.answer_meeting)
    named = (plan.take_times(what)[1] for what in answers)
    return next((keywords(words) for words in named if not is_pronoun(words)), "")
