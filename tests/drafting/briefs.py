"""Briefs for the tests of drafting."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from mailagent.calendar.model import Slot
from mailagent.drafting.brief import Brief

TAIPEI = ZoneInfo("Asia/Taipei")
NOW = datetime(2026, 1, 19, 9, tzinfo=TAIPEI)


def slot(day, hour, minutes=60, month=1):
    start = datetime(2026, month, day, hour, tzinfo=TAIPEI)
    return Slot(start, start + timedelta(minutes=minutes))


def brief(purpose, language="en", **facts):
    return Brief(
        purpose, language, **{"user_name": "Sam Wu", "user_zone": TAIPEI, "recipient_name": "Ann Lee"} | facts
    )
