"""Reads mail as if written on Monday 19 January 2026 at 09:00 in Taipei, and shows the result in short."""

from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from mailagent.calendar.model import Slot
from mailagent.times.model import TimeContext
from mailagent.times.read import read_times

TAIPEI = ZoneInfo("Asia/Taipei")
NEW_YORK = ZoneInfo("America/New_York")
LONDON = ZoneInfo("Europe/London")


def at(text, zone=TAIPEI):
    return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=zone)


def context(sent="01-19 09:00", sender=TAIPEI, user=TAIPEI, region="TW", earlier=()):
    slots = tuple(Slot(at(start, user), at(start, user) + timedelta(minutes=30)) for start in earlier)
    return TimeContext(at(sent, sender), sender, user, region, slots)


def shown(times):
    """Like "01-20 14:00, 01-21 10:00/30", with any length but an hour; else "doubt", "window" or "none"."""
    slots = [f"{s.start:%m-%d %H:%M}" + (f"/{s.minutes}" if s.minutes != 60 else "") for s in times.slots]
    return ", ".join(slots) or ("doubt" if times.doubt else "window" if times.windows else "none")


def read(body, subject="", intent=None, **where):
    return shown(read_times(subject, body, context(**where), intent))


def cases(*names):
    """Each line of cases/NAME.txt is "[subject || ]body => result", and a pilcrow is a line break."""
    rows = []
    for name in names:
        for line in (
            (Path(__file__).parent / "cases" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        ):
            mail, result = line.split(" => ")
            subject, _, body = mail.rpartition(" || ")
            rows.append(pytest.param(subject, body.replace("¶", "\n"), result, id=mail[:60]))
    return pytest.mark.parametrize(("subject", "body", "expected"), rows)
