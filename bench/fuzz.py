"""Fuzzes the parsers with atheris: `python -m bench.fuzz TARGET [SECONDS]`. Needs `pip install atheris`.

A finding is any exception but a one-line `MailagentError`, a result that breaks its contract, or an input
that takes over two seconds of CPU. The run goes on after one, and prints each place once.
"""

import json
import os
import random
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import atheris

with atheris.instrument_imports(include=["mailagent"]):
    from mailagent.calendar.model import Slot
    from mailagent.errors import MailagentError
    from mailagent.holidays.official.read import read_calendar
    from mailagent.mail.messages import Messages
    from mailagent.mail.parse.bounce import read_bounce
    from mailagent.mail.parse.layout import lay_out
    from mailagent.mail.parse.links import links
    from mailagent.mail.parse.message import parse
    from mailagent.mail.parse.summary import summarize
    from mailagent.mail.search.find import search
    from mailagent.store.database import Store
    from mailagent.times.deadline import deadline
    from mailagent.times.find import find_times
    from mailagent.times.model import TimeContext
    from mailagent.times.read import read_times

SLOW_SECONDS = 2
ZONE = ZoneInfo("America/New_York")
NOW = datetime(2026, 3, 6, 9, tzinfo=ZONE)
EXTREMES = [b"0", b"00", b"13", b"24", b"29", b"31", b"60", b"99", b"0001", b"9999", b"9" * 20, "²٣".encode()]
_WORD = re.compile(rb"\d+|[A-Za-z]+|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)

_HEAD = (
    'From: =?utf-8?b?546L?= <ann@example.org>\nTo: "Mei, C" <me@example.com>, team: b@example.org;\n'
    "Subject: Re: =?gbk?q?=BB=E1?=\nDate: Mon, 19 Jan 2026 08:00:00 +0800\nMessage-ID: <1@example.org>\n"
    "References: <0@example.org>\nList-Unsubscribe: <https://example.org/u>, <mailto:u@example.org>\n"
)
_QUOTING = (
    "Yes. \nSee https://example.org/a.\n\n-- \nAnn\n\n"
    "On Mon, 19 Jan 2026 at 08:00, Bob <b@example.org> wrote:\n"
    "> Lunch?\n>> Fine\n-----Original Message-----\nFrom: Bob\nSent: Monday\n寄件者: 王\n"
)
_HTML = (
    "<style>.h{display:none;color:#fff}</style>"
    "<p class=h style='font-size:0px;color:rgb(1,2,3);opacity:0.1'>x"
    "</p><ol start=3><li>a&amp;b&#x41;</ol><table><tr><td colspan=2 bgcolor=#123>c</table><pre>d</pre>"
    "<blockquote type=cite><a href='http://[::1]:80/é'>example.org</a><img alt=e width=1></blockquote>"
)
MAILS = [
    f"{_HEAD}Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes\n\n{_QUOTING}",
    f"{_HEAD}Content-Type: text/html; charset=big5\n"
    f"Content-Transfer-Encoding: quoted-printable\n\n{_HTML}=\n",
    f"{_HEAD}Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/html\n\n{_HTML}\n--b\n"
    "Content-Type: text/calendar\n"
    "Content-Disposition: attachment; filename*0*=utf-8''%E6%9C%83; filename*1=.ics\n"
    "Content-Transfer-Encoding: base64\n\nQkVHSU4=\n--b\n"
    f"Content-Type: message/rfc822\n\n{_HEAD}\nHi\n--b--\n",
    "From: MAILER-DAEMON@example.org\nSubject: Undelivered Mail\nAuto-Submitted: auto-replied\n"
    "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n\nFailed.\n--b\n"
    "Content-Type: message/delivery-status\n\nFinal-Recipient: rfc822; x@example.org\nAction: failed\n"
    f"Status: 5.1.1\nDiagnostic-Code: smtp; 550 no\n--b\nContent-Type: text/rfc822-headers\n\n{_HEAD}--b--\n",
]
QUERIES = [
    'from:ann -to:bob subject:"lunch plan" body:會議 yes*',
    "after:2026-01-02 before:3d on:yesterday since:2025/12 on:20260119 before:1y",
    "has:attachment is:unread -is:flagged in:inbox category:meeting account:work 「王」 a OR b NEAR(c)",
]
HOLIDAY_FILES = [
    "date,name,isHoliday\n2026-01-01,New Year,yes\n2026-02-07,Make-up workday,no\n",
    "西元日期,星期,是否放假,備註\n20260101,四,2,開國紀念日\n20260102,五,0,\n",
    'Subject;Start Date;End Date\r\n"Easter";03/04/2026;06/04/2026\r\nMay Day;1 May 2026;2 May 2026\r\n',
    "日期\t名稱\n115/2/16\t除夕\n115年2月17日\t春節\n46023\t補班\nSource: an example\n",
]


@dataclass(frozen=True)
class Target:
    seeds: list[str]
    run: Callable[[bytes], object]


def times(folder: Path) -> Target:
    lines = (Path(__file__).parent / "data" / "scheduling-dev.jsonl").read_text().splitlines()
    earlier = (Slot(NOW.replace(day=9), NOW.replace(day=9, hour=10)),)
    contexts = [TimeContext(NOW, ZONE, ZONE, "US"), TimeContext(NOW, UTC, ZONE, "TW", earlier)]

    def run(data: bytes) -> None:
        text, context = data.decode(errors="ignore"), contexts[len(data) % 2]
        found = read_times("", text, context)
        assert all(slot.start < slot.end for slot in (*found.slots, *found.windows))
        assert all(words in text for words in found.words)
        find_times(text, context)
        deadline(text, context)

    return Target([json.loads(line)["body"][:200] for line in lines], run)


def mail(folder: Path) -> Target:
    def run(data: bytes) -> None:
        summarize(data)
        read_bounce(data)
        parsed = parse(data)
        shown = [parsed.subject, parsed.sender.name, parsed.body, *(b.text for b in lay_out(parsed, 40))]
        assert b"\x1b" not in "".join(shown).encode()
        links(parsed)

    return Target(MAILS, run)


def query(folder: Path) -> Target:
    store = Store(folder / "mailagent.db")
    for text in MAILS:
        Messages(store).add(text.encode(), "work")
    # Python hands a command line's stray bytes over as lone surrogates.
    return Target(
        QUERIES,
        lambda data: search(
            store, data.decode(errors="surrogateescape"), ZONE, typing=len(data) % 2 == 0, now=NOW
        ),
    )


def holidays(folder: Path) -> Target:
    def run(data: bytes) -> None:
        (folder / "days.csv").write_bytes(data)
        read_calendar(folder / "days.csv", "days")

    return Target(HOLIDAY_FILES, run)


TARGETS = {target.__name__: target for target in (times, mail, query, holidays)}


def word_mutator(seeds: list[str]) -> Callable[[bytes, int, int], bytes]:
    """Coverage cannot see into a regular expression, so half of the mutations swap whole words."""
    known = [_WORD.findall(seed.encode()) for seed in seeds]

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        draw, words = random.Random(seed), _WORD.findall(data)
        if not words or draw.random() < 0.5:
            return bytes(atheris.Mutate(data, most))
        numbers = [place for place, word in enumerate(words) if word.isdigit()]
        if numbers and draw.random() < 0.4:
            words[draw.choice(numbers)] = draw.choice(EXTREMES)
        else:
            donor, place = draw.choice(known), draw.randrange(len(words))
            start = draw.randrange(len(donor))
            words[place : place + draw.randrange(3)] = donor[start : start + draw.randint(1, 8)]
        return b"".join(words)[:most]

    return mutate


def finding(target: Target, data: bytes) -> str:
    began = time.process_time()
    try:
        target.run(data)
    except MailagentError as error:
        return "a message of several lines" if "\n" in str(error) else ""
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        frame = next((f for f in reversed(frames) if "mailagent/" in f.filename), frames[-1])
        return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
    return "slow" if time.process_time() - began > SLOW_SECONDS else ""


def main(name: str, seconds: float = 60) -> None:
    """`seconds` are those of the CPU, so that a busy machine does the same work."""
    scratch = tempfile.TemporaryDirectory()
    corpus = Path(scratch.name) / "corpus"
    corpus.mkdir()
    target = TARGETS[name](corpus.parent)
    for number, seed in enumerate(target.seeds):
        (corpus / str(number)).write_text(seed)
    found: set[str] = set()
    inputs, until = 0, time.process_time() + seconds

    def test(data: bytes) -> None:
        nonlocal inputs
        inputs += 1
        if (what := finding(target, data)) and what not in found:
            found.add(what)
            print(f"{what}: {data!r}", flush=True)
        if time.process_time() > until:
            print(f"{name}: {inputs:,} inputs in {seconds:g} s, {len(found)} findings", flush=True)
            scratch.cleanup()
            os._exit(bool(found))  # libFuzzer has no other way out

    options = [sys.argv[0], str(corpus), "-seed=1", "-max_len=2000", "-verbosity=0"]
    atheris.Setup(options, test, custom_mutator=word_mutator(target.seeds))
    atheris.Fuzz()


if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: python -m bench.fuzz {'|'.join(TARGETS)} [SECONDS]")
    main(sys.argv[1], *map(float, sys.argv[2:3]))
