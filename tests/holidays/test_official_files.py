import json
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailagent.errors import MailagentError
from mailagent.holidays.official.read import MAX_BYTES, read_calendar

PLAIN = "date,name\n2026-01-01,元旦\n2026-02-16,除夕\n"
DAYS = {"2026-01-01": "元旦", "2026-02-16": "除夕"}
WORKED = None
SWAP = {"2026-02-14": WORKED, "2026-02-15": "", "2026-02-16": "除夕"}


@pytest.fixture
def read(tmp_path):
    def days(content):
        path = tmp_path / "days.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return {str(d): WORKED if e.worked else e.name for d, e in read_calendar(path, "days").days.items()}

    return days


@pytest.mark.parametrize(
    "text",
    [
        "西元日期,星期,是否放假,備註\n20260214,六,0,補行上班\n20260215,日,2,\n20260216,一,2,除夕\n",
        "date,year,name,isHoliday,holidayCategory,description\n2026/2/14,2026,,否,補行上班日,\n"
        "2026/2/15,2026,,是,星期六、星期日,\n2026/2/16,2026,除夕,是,放假之紀念日及節日,放假\n",
        "Date,holidayCategory\n2026-02-14,補行上班日\n2026-02-15,週末\n"
        "2026-02-16,除夕 | 放假之紀念日及節日\n",
        "Subject,Start Date,End Date,Notes\n補行上班,2026/2/14,2026/2/14,\n例假日,2026/2/15,2026/2/15,\n"
        "除夕,2026/2/16,2026/2/16,於前一週補行上班\n",
        "日期,名称,安排\n2026-02-14,春节,班\n2026-02-15,周末,休\n2026-02-16,除夕,休\n",
        "workday,date,name\nyes,2026-02-14,\nno,2026-02-15,\nno,2026-02-16,除夕\n",
        json.dumps(
            {
                "days": [
                    {"name": name, "date": day, "isOffDay": name is not WORKED} for day, name in SWAP.items()
                ]
            }
        ),
    ],
)
def test_each_layout_gives_holidays_weekends_and_make_up_days(read, text):
    assert read(text) == SWAP


def test_a_day_off_for_one_profession_is_worked(read):
    text = "date,name,isHoliday,holidayCategory\n2026/5/1,勞動節,是,特定節日\n2026/9/3,軍人節,是,特定節日\n"
    assert read(text) == {"2026-05-01": "勞動節", "2026-09-03": WORKED}


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (e, "農曆除夕/春節/和平紀念日/補假")
            for e in ("utf-8-sig", "big5", "gbk", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("gbk", "春节"),
        ("shift_jis", "建国記念の日"),
        ("euc_kr", "설날/삼일절/어린이날"),
        ("cp1252", "Fête de Noël"),
    ],
)
def test_encodings(read, encoding, names):
    days = {f"2026-02-{16 + n}": each for n, each in enumerate(names.split("/"))}
    text = "date,name\r\n" + "".join(f"{day},{each}\r\n" for day, each in days.items())
    assert read(text.encode(encoding)) == days


@pytest.mark.parametrize(
    "text",
    [
        *(PLAIN.replace(",", separator) for separator in (";", "\t", "|", "，", " , ")),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", ",,\n,,,\n\n"),
        PLAIN.removeprefix("date,name\n"),
        PLAIN.replace("date,name", "Fecha,Nombre"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "115年辦公日曆表\nUpdated,2025-06-30\n\n" + PLAIN,
        "# holidays\n" + PLAIN + "Source: the personnel office\n",
        PLAIN + PLAIN,
        'no,weekday,name,date\n1,Thu,元旦,"Jan 1, 2026"\n2,Mon,除夕,"Feb 16, 2026"\n',
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(read, text):
    assert read(text) == DAYS


@pytest.mark.parametrize(
    "dates",
    [
        "20260101|20260216",
        "2026.1.1|2026.2.16",
        "1/1/2026|2/16/2026",
        "01.01.2026|16.02.2026",
        "1/1/26|2/16/26",
        "115/1/1|115/02/16",
        "1150101|1150216",
        "民國115年1月1日|中華民國 115 年 2 月 16 日",
        "2026年1月1日（四）|２０２６年２月１６日 星期一",
        "Thursday, 1st January 2026|Mon 16 Feb 2026",
        "2026-01-01 00:00:00|2026-02-16T00:00:00+08:00",
        "2026/1/1 上午 12:00:00|2026/2/16 0:00",
        "46023|46069",
    ],
)
def test_date_spellings(read, dates):
    first, second = dates.split("|")
    assert read(f"date;name\n{first};元旦\n{second};除夕\n") == DAYS


def test_two_digit_years_take_the_order_that_keeps_them_together(read):
    assert list(read("01-Jan-26\n16-Feb-26\n03-Apr-26\n")) == ["2026-01-01", "2026-02-16", "2026-04-03"]


def test_a_range_includes_its_end(read):
    text = "name,from,to\nA,2026-02-16,2026-02-17\nB,2026-05-01,\n"
    assert list(read(text)) == ["2026-02-16", "2026-02-17", "2026-05-01"]


def test_a_calendar_programs_export_ends_on_the_day_after(read):
    text = "Subject,Start Date,End Date\n元旦,1/1/2026,1/2/2026\n除夕,2/16/2026,2/17/2026\n"
    assert read(text) == DAYS


def test_a_name_stays_one_line_of_plain_text(read):
    assert read('2026-01-01,"New\nYear\x1b\u202e"\n') == {"2026-01-01": "New Year"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "date,name\n01/01/2026,A\n03/04/2026,B\n",
            r"line 3: '03/04/2026' is ambiguous \(2026-03-04 or 2026-04-03",
        ),
        ("16/02/2026,A\n02/17/2026,B\n", "line 2: .* unlike the rows above"),
        (PLAIN + "2026-02-30,X\n", "line 4: '2026-02-30' is not a date"),
        (PLAIN + "2026-02\n", "line 4"),
        ("2026-13-01,X\n2026-01-01,A\n", "line 1"),
        (PLAIN + "#REF!,X\n", "line 4"),
        ("date,isHoliday\n2026-01-01,maybe\n", "line 2: 'maybe' does not say"),
        ("date,isHoliday\n2026-01-01,yes\n2026-01-01,no\n", "line 3: .* both"),
        ("2026-01-01,1\n2026-01-02,0\n", "column 2 holds yes or no"),
        ('2026-01-01,"A\n2026-01-02,B\n', "line 1 opens a quotation"),
        ("from,to\n2026-02-16,2026-02-10\n", "line 2: .* fix its end"),
        ("".join(f"{date(2026, 1, 1) + timedelta(n)},x\n" for n in range(365)), "nearly every day"),
        ("1月1日,元旦\n", "with their year"),
        ("", "has no dates"),
        (b"PK\x03\x04", "save it as CSV"),
        ("BEGIN:VCALENDAR\n", "calendar import"),
        ("<html>", "web page"),
        ('[{"date": ', "not valid JSON"),
        ("[1]", "list of days"),
        (b"x" * (MAX_BYTES + 1), "over 5 MB"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_cannot_be_understood_is_refused_with_its_cause(read, content, message):
    with pytest.raises(MailagentError, match=rf"days\.csv: .*{message}"):
        read(content)


PIECES = [
    "2026-01-01",
    "1/2/26",
    "²",
    "date",
    "to",
    "isHoliday",
    "是",
    "0",
    "週末",
    ",",
    ";",
    "\n",
    '"',
    "[",
    "\0",
]


@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode())
)
def test_any_bytes_give_days_or_a_refusal(tmp_path, content):
    path = tmp_path / "any.csv"
    path.write_bytes(content)
    with suppress(MailagentError):
        assert read_calendar(path, "any").days
