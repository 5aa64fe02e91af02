"""Tells whether a mail proposes a meal, so that the times offered for it are that meal's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from mailagent.agent.flows.context import FlowContext
from mailagent.calendar.model import Slot
from mailagent.language import registry
from mailagent.language.identify import FALLBACK
from mailagent.language.topics.meals import Meals
from mailagent.language.topics.subjects import without_prefixes

_EVENING = (time(17), time(23))
_MOST_CHARACTERS = 4000
_REACH = 60
_CLAUSE_END = re.compile(r"[.,;:!?\n。，；：！？]| - ")


@dataclass(frozen=True)
class Meal:
    hours: tuple[time, time]

    @property
    def in_the_evening(self) -> bool:
        return self.hours == _EVENING


def meal_of(flow: FlowContext) -> Meal | None:
    """The meal to offer times for. Times that the user picks, or that the mail names elsewhere, go first."""
    meeting, choice = flow.reading.meeting, flow.user_choice
    if meeting is None or choice.windows or choice.slots:
        return None
    meal = proposed_meal(flow.mail.subject, flow.mail.body, flow.reading.language)
    if meal is None or (meal.in_the_evening and choice.choice == "offer"):
        return None
    named, zone = meeting.times.slots or meeting.times.windows, flow.context.config.user.zone
    return meal if not named or any(_touches(stretch, meal, zone) for stretch in named) else None


def proposed_meal(subject: str, body: str, language: str) -> Meal | None:
    """By the body, or by the subject where the body names no meal. Of several, one in the daytime."""
    words = registry.words(Meals, language) or registry.words(Meals, FALLBACK)
    if words is None:
        return None
    named = list(_meals_in(body, words)) or list(_meals_in(without_prefixes(subject), words))
    return next((meal for meal, proposed in named if proposed), None)


def _meals_in(text: str, words: Meals) -> Iterator[tuple[Meal, bool]]:
    """Each meal that is named, and whether it is proposed."""
    text = re.sub(r"(?<=\w) *\n(?=[a-z])", " ", text[:_MOST_CHARACTERS]).lower().replace("’", "'")
    kinds = (words.lunch, words.lunch_hours), (words.breakfast, words.breakfast_hours)
    for pattern, hours in (*kinds, (words.evening, _EVENING)):
        for found in re.finditer(pattern, text):
            lead = _CLAUSE_END.split(text[max(0, found.start() - _REACH) : found.start()])[-1]
            other = re.search(words.other_before, lead) or re.match(words.other_after, text[found.end() :])
            yield Meal(hours), bool(re.search(words.proposes, lead)) and not other


def _touches(stretch: Slot, meal: Meal, zone: tzinfo) -> bool:
    day = stretch.start.astimezone(zone).date()
    return any(
        stretch.overlaps(Slot(*(datetime.combine(each, clock, zone) for clock in meal.hours)))
        for each in (day, day + timedelta(days=1))
    )
