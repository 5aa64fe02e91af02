from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mailagent.times.model import OldTime
from mailagent.times.read import read_times
from tests.times.support import LONDON, NEW_YORK, at, cases, context, read


@cases("notices")
def test_a_notice_gives_the_start_of_its_meeting(subject, body, expected):
    assert read(body, subject, "confirm") == expected


@pytest.mark.parametrize("with_offset", [True, False])
@pytest.mark.parametrize(
    ("offset", "name", "zone"),
    [
        ("GMT-06:00", "Central Time (US & Canada)", "America/Chicago"),
        ("GMT-08:00", "Pacific Time (US & Canada); Tijuana", "America/Los_Angeles"),
        ("UTC-07:00", "Arizona", "America/Phoenix"),
        ("UTC-07:00", "La Paz, Mazatlan", "America/Mazatlan"),
        ("UTC-06:00", "Central America", "America/Guatemala"),
        ("UTC-05:00", "Indiana (East)", "America/Indiana/Indianapolis"),
        ("UTC-04:00", "Atlantic Time (Canada)", "America/Halifax"),
        ("UTC-04:00", "Georgetown, La Paz, Manaus, San Juan", "America/La_Paz"),
        ("UTC-03:30", "Newfoundland", "America/St_Johns"),
        ("UTC-09:00", "Alaska", "America/Anchorage"),
        ("GMT", "Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London", "Europe/London"),
        ("UTC+00:00", "Dublin, Edinburgh, Lisbon, London", "Europe/London"),
        ("UTC", "Coordinated Universal Time", "UTC"),
        ("UTC+01:00", "Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna", "Europe/Berlin"),
        ("UTC+02:00", "Helsinki, Kyiv, Riga, Sofia, Tallinn, Vilnius", "Europe/Helsinki"),
        ("UTC+05:30", "Chennai, Kolkata, Mumbai, New Delhi", "Asia/Kolkata"),
        ("UTC+11:00", "Solomon Is., New Caledonia", "Pacific/Guadalcanal"),
    ],
)
def test_outlook_names_a_zone_with_its_summer_time(offset, name, zone, with_offset):
    prefix = f"({offset}) " if with_offset else ""
    body = f"When: Tuesday, July 14, 2026 2:00 PM-3:00 PM {prefix}{name}.\nWhere: Room 4"
    [slot] = read_times("", body, context(), "propose").slots
    assert slot.start == datetime(2026, 7, 14, 14, tzinfo=ZoneInfo(zone))


def test_a_time_that_is_struck_out_is_the_old_one():
    times = read_times("", "Now ~~Wednesday at 10am~~ Thursday at 2pm.", context(), "reschedule")
    assert times.old == OldTime(at("01-21 10:00").date(), at("01-21 10:00"))


@pytest.mark.parametrize(
    ("body", "expected"),
    [("Thursday at 12 (7 your time)?", "01-22 07:00"), ("Thursday at 4 (11 your time)?", "01-22 11:00")],
)
def test_a_time_told_again_for_the_user_is_one_time(body, expected):
    assert read(body, sender=LONDON, user=NEW_YORK) == expected


@pytest.mark.parametrize(
    ("body", "where", "choices"),
    [
        ("Tuesday, January 21 at 10?", {}, ["01-20 10:00", "01-21 10:00"]),
        ("Thursday at 7?", {}, ["01-22 07:00", "01-22 19:00"]),
        ("Wednesday at 2 or Thursday at 7?", {}, ["01-21 14:00", "01-22 07:00", "01-22 19:00"]),
        ("Monday at 3?", {}, ["01-19 15:00", "01-26 15:00"]),
        ("Tomorrow at 10?", {"sent": "01-20 00:30"}, ["01-20 10:00", "01-21 10:00"]),
        ("Thursday 9am ET (10am PT)?", {}, ["01-22 22:00", "01-23 02:00"]),
        ("Thursday at 9am in Tokyo?", {}, ["01-22 08:00", "01-22 09:00"]),
        ("3/4 at 10?", {"sender": LONDON, "user": NEW_YORK}, ["03-04 05:00", "04-03 05:00"]),
        ("14 July at 3pm GMT?", {"sender": LONDON, "user": LONDON}, ["07-14 15:00", "07-14 16:00"]),
        ("14 July at 3pm GMT-5?", {"sender": NEW_YORK, "user": NEW_YORK}, ["07-14 15:00", "07-14 16:00"]),
        ("I fly out on Friday. Can we talk at 3?", {}, ["01-23 15:00", "01-19 15:00"]),
        ("That works.", {"earlier": ["01-20 10:00", "01-21 11:00"]}, ["01-20 10:00", "01-21 11:00"]),
        ("Can we move it forward an hour?", {"earlier": ["01-20 10:00"]}, ["01-20 09:00", "01-20 11:00"]),
    ],
)
def test_a_doubt_offers_each_reading(body, where, choices):
    times = read_times("", body, context(**where), "propose")
    assert times.doubt and not times.slots
    assert [f"{slot.start:%m-%d %H:%M}" for slot in times.choices] == choices
