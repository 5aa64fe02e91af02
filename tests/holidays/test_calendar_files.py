from datetime import date

import pytest

from mailagent.errors import MailagentError
from mailagent.holidays.official.calendar import OfficialCalendar, OfficialDay
from mailagent.holidays.official.files import CalendarFiles


def calendar(name, year=2026):
    days = {date(year, 2, 14): OfficialDay(True), date(year, 2, 16): OfficialDay(False, '除夕, "eve"; a\\b')}
    return OfficialCalendar(name, days)


@pytest.fixture
def calendars(home):
    return CalendarFiles(home / "holidays", [])


def names(calendars):
    return [file.name for file in calendars.files()]


def test_what_is_kept_reads_back_the_same(calendars, home):
    kept = calendars.keep(calendar("office"))
    assert CalendarFiles(home / "holidays", []).calendars() == [kept]
    assert kept.days == calendar("office").days


def test_the_latest_import_wins_and_replaces_only_its_own_years(calendars):
    for name, year in [("office", 2026), ("office", 2027), ("other", 2026), ("office", 2026)]:
        calendars.keep(calendar(name, year))
    assert names(calendars) == ["office-2026", "other-2026", "office-2027"]


def test_a_name_cannot_leave_the_folder(calendars, home):
    calendars.keep(calendar("../../x"))
    assert [file.path for file in calendars.files()] == [home / "holidays" / "1-x-2026.csv"]


def test_a_file_from_the_config_is_never_deleted(home):
    (home / "mine.csv").write_text("2026-01-01,A\n")
    with pytest.raises(MailagentError, match="official_calendars"):
        CalendarFiles(home / "holidays", [home / "mine.csv"]).remove("mine.csv")
    assert (home / "mine.csv").exists()
