from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mailagent.engines.claude.quotes import read_phrases
from mailagent.times.deadline import deadline
from mailagent.times.find import find_times
from mailagent.times.model import TimeContext
from mailagent.times.passage import Passage
from mailagent.times.read import read_times
from tests.times.support import NEW_YORK, TAIPEI, context

VOCABULARY = (
    "at on from to or and not but until after before by between in the move push instead of can't meet "
    "works same time next last this week month following day Monday Fri tomorrow tonight Feb May 31st 29 "
    "0 1 2 7 12 24 99 2026 9999 3/4 2/30 00:00 24:00 12:30 1.5 am pm noon midnight half past quarter ten "
    "twenty hour minutes later back morning evening ET CST UTC+14 your London second one , . ? : - ( ) / \n "
    "下 週 一 三 十 兩 零 點 半 分 月 日 號 到 或 改到 不行 下午 晚上 明天 延後 小時 第 個 差 年 前 後"
)
WORDS = VOCABULARY.split(" ")
soup = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from([" ", " ", ""])), max_size=16).map(
    lambda pairs: "".join(word + gap for word, gap in pairs)
)
texts = soup | st.text(max_size=60)
intents = st.sampled_from([None, "propose", "reschedule", "cancel", "confirm"])
contexts = st.sampled_from(
    [
        context(),
        context(sender=NEW_YORK, region=""),
        context(earlier=("01-27 15:00",)),
        context("12-31 23:30"),
    ]
)


@settings(max_examples=600)
@given(texts, texts, contexts, intents)
def test_any_text_gives_a_sound_result(subject, body, where, intent):
    for times in (
        read_times(subject, body, where, intent),
        read_phrases([body[:9]], [], subject, body, where, intent),
    ):
        assert not (times.doubt and times.slots)
        assert all(slot.minutes > 0 and slot.start.tzinfo for slot in times.slots + times.windows)
        assert all(words in subject or words in body for words in times.words)


@settings(max_examples=400)
@given(texts, contexts)
def test_mentions_are_in_order_and_point_at_their_words(text, where):
    found = find_times(text, where)
    assert [text[slice(*mention.span)] for mention in found] == [mention.words for mention in found]
    assert [mention.span for mention in found] == sorted(mention.span for mention in found)
    assert deadline(text, where) is None or found


@given(texts, st.data())
def test_folding_keeps_the_way_back_to_each_character(text, data):
    passage = Passage(text + "x")
    at = data.draw(st.integers(0, len(passage.text) - 1))
    assert Passage(passage.words(at, at + 1)).text.strip() == passage.text[at].strip()


def english(start):
    twelve = f"{start.hour % 12 or 12}:{start:%M} {start:%p}"
    return [
        f"{start:%A} {start.day} {start:%B} at {start:%H:%M}",
        f"{start:%a}, {start:%b} {start.day}, {start.year} {twelve}",
        f"{twelve.lower()} on {start:%B} {start.day}",
        f"{start:%Y-%m-%d %H:%M}",
    ]


def chinese(start):
    part = (
        "上午" if start.hour < 12 else "中午" if start.hour == 12 else "下午" if start.hour < 18 else "晚上"
    )
    weekday = "一二三四五六日"[start.weekday()]
    return [
        f"{start.month}月{start.day}日（週{weekday}）{start:%H:%M}",
        f"{start.month}月{start.day}号{part}{start.hour % 12 or 12}点{start.minute}分",
        f"{start.month}/{start.day} 星期{weekday} {part}{start.hour % 12 or 12}:{start:%M}",
    ]


@settings(max_examples=200)
@given(
    st.dates(datetime(2001, 1, 1).date(), datetime(2060, 1, 1).date()),
    st.integers(1, 200),
    st.integers(8 * 12, 22 * 12),
    st.sampled_from(["Asia/Taipei", "America/New_York", "Europe/London", "Australia/Sydney"]),
)
def test_a_time_written_out_is_read_back(today, days, twelfths, name):
    zone = ZoneInfo(name)
    midnight = datetime(today.year, today.month, today.day, tzinfo=zone)
    start = midnight + timedelta(days=days, minutes=5 * twelfths)
    where = TimeContext(midnight + timedelta(hours=9), zone, zone, "TW")
    bodies = [f"Could we meet {when}?" for when in english(start)] + [
        f"{when}方便嗎？" for when in chinese(start)
    ]
    for body in bodies:
        assert [slot.start for slot in read_times("", body, where).slots] == [start], body


@given(st.integers(0, 2000), st.sampled_from(["Next Wednesday at 3?", "下週三下午三點？", "Tomorrow at 3?"]))
def test_a_relative_time_moves_with_the_date_of_the_mail(weeks, body):
    first = context()
    later = replace(first, sent=first.sent + timedelta(weeks=weeks))
    [before], [after] = read_times("", body, first).slots, read_times("", body, later).slots
    assert after.start - before.start == timedelta(weeks=weeks)
    assert after.start.tzinfo is TAIPEI


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    "unit", ["1", "1 ", "1-", "1:", ". ", "at ", "move ", "(", "一", "下週", " ", "\n", "a", "5 min "]
)
def test_a_long_repetitive_text_does_not_hang_the_patterns(unit):
    filler = unit * (12_000 // len(unit))
    body = f"Could we meet on Thursday at 3?\n\n{filler}"
    assert find_times(body, context())[0].words == "Thursday at 3"
    assert len(read_times(filler, body, context()).slots) <= 1
