"""Content lines are read and written by icalendar, and those that are not edited keep their text."""

import pytest

from mailagent.calendar.ical.lines import Component, Line, parse


def reread(line):
    return parse(str(Component("VEVENT", [line])))[0].children[0].lines[0]


def read(row):
    return parse(f"BEGIN:VEVENT\r\n{row}\r\nEND:VEVENT\r\n")[0].children[0].lines[0]


@pytest.mark.parametrize("text", [r"C:\New\notes", "a; b, c\nd", "會議" * 60, "ends in \\"])
def test_text_reads_back_as_it_was_written(text):
    assert reread(Line.of_text("SUMMARY", text)).text == text


@pytest.mark.parametrize("name", ["Lee, Ann", "Ann O'Lee", "a;ROLE=CHAIR:b", "Ann\\", "^n"])
def test_a_name_stays_inside_its_parameter(name):
    line = reread(Line("ATTENDEE", "mailto:ann@example.com").with_param("CN", name))
    assert (line.param("CN"), line.param("ROLE"), line.value) == (name, "", "mailto:ann@example.com")


def test_editing_one_parameter_keeps_the_text_of_the_others():
    others = ';x-seat="4";CN=Ann "Al" Lee;RSVP;X-TAGS=a,"b:c"'
    line = read(f"ATTENDEE;PARTSTAT=DECLINED{others}:mailto:ann@example.com")
    assert (line.param("PARTSTAT"), line.param("CN")) == ("DECLINED", 'Ann "Al" Lee')
    assert str(line.with_param("PARTSTAT", "ACCEPTED")) == (
        f"ATTENDEE{others};PARTSTAT=ACCEPTED:mailto:ann@example.com"
    )


def test_a_time_keeps_a_tzid_of_utc():
    assert reread(Line("DTSTART", "20260120T140000").with_param("TZID", "UTC")).param("TZID") == "UTC"


@pytest.mark.parametrize("row", ["X-ODD;A=1;a=2:x\\:y", "no property at all", "GEO:1.50;2.50"])
def test_an_unknown_line_is_written_back_unchanged(row):
    assert str(reread(read(row))) == row


def test_a_line_break_that_was_not_escaped_stays_in_the_text():
    assert read("DESCRIPTION:Bring these\r\nthe plan\r\nthe keys").text == "Bring these\nthe plan\nthe keys"


def test_an_escaped_double_quote_loses_its_backslash():
    assert read(r'SUMMARY:The \"big\" one in "C:\\"').text == 'The "big" one in "C:\\"'
