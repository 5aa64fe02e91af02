"""Mail for the local engine to read, written on Monday 19 January 2026 in Taipei."""

from datetime import datetime, timedelta

from mailagent.calendar.model import Slot
from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.engines.local.engine import LocalEngine
from mailagent.mail.model import Address, Mail
from mailagent.times.context import time_context

USER = UserConfig(name="Robin Vale", timezone="Asia/Taipei", region="TW")
SENT = datetime(2026, 1, 19, 9, tzinfo=USER.zone)


def slot(day, hour):
    start = SENT.replace(day=day, hour=hour)
    return Slot(start, start + timedelta(hours=1))


def mail(body, subject="", sender="ines@example.org", **fields):
    return Mail(date=SENT, subject=subject, sender=Address(sender), body=body, text=body, **fields)


def case(message, earlier=(), **context):
    return Case(message, time_context(message, USER, SENT, earlier), **context)


def read(message, corrections=None, earlier=(), **context):
    message = mail(message) if isinstance(message, str) else message
    return LocalEngine(corrections).read(case(message, earlier, **context), Meter())
