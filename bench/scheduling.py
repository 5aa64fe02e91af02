"""Scores the start time read from labelled scheduling mail: right, wrong, or left to the user.

    python -m bench.scheduling bench/data/scheduling-dev.jsonl [--faults]

Each case becomes a real message, which is parsed and then read twice: by the whole `local` engine, and by the
time grammar alone, given the labelled intent. A case labelled with no start is right when no slot is read.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from pathlib import Path

from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.mail.model import Mail
from mailagent.mail.parse.message import parse
from mailagent.times.context import time_context
from mailagent.times.model import Intent, TimeContext, Times
from mailagent.times.read import read_times

USER = "user@example.org"


@dataclass(frozen=True)
class Labelled:
    id: str
    mail: Mail
    context: TimeContext
    intent: Intent
    start: datetime | None
    minutes: int | None


def load(line: str) -> Labelled:
    case = json.loads(line)
    message = EmailMessage()
    message["From"], message["To"] = "sender@example.com", USER
    message["Date"], message["Subject"] = datetime.fromisoformat(case["date"]), case["subject"]
    message["Message-ID"] = f"<{case['id']}@example.com>"
    message.set_content(case["body"])
    mail = parse(message.as_bytes())
    user = UserConfig(timezone=case["zone"], region=case["region"])
    context = time_context(mail, user, datetime.now(user.zone))
    start = datetime.fromisoformat(case["start"]) if case["start"] else None
    if start and start.tzinfo is None:
        start = start.replace(tzinfo=user.zone)
    return Labelled(case["id"], mail, context, case["intent"], start, case.get("minutes"))


def by_grammar(case: Labelled) -> Times:
    return read_times(case.mail.subject, case.mail.body, case.context, case.intent)


def by_engine(case: Labelled) -> Times:
    from mailagent.engines.local.engine import LocalEngine

    reading = LocalEngine().read(Case(case.mail, case.context, frozenset({USER})), Meter())
    return reading.meeting.times if reading.meeting else Times(doubt=f"Read as {reading.category}.")


def verdict(case: Labelled, times: Times) -> str:
    if not times.slots:
        return "asked" if case.start else "right"
    return "right" if case.start and times.slots[0].start.timestamp() == case.start.timestamp() else "wrong"


def score(name: str, cases: list[Labelled], read: Callable[[Labelled], Times], faults: bool) -> None:
    counts: Counter[str] = Counter()
    for case in cases:
        times = read(case)
        counts[outcome := verdict(case, times)] += 1
        measured = outcome == "right" and bool(times.slots and case.minutes)
        bad_length = measured and times.slots[0].minutes != case.minutes
        counts["lengths"] += measured
        counts["bad lengths"] += bad_length
        if faults and (outcome != "right" or bad_length):
            got = [f"{slot.start:%a %F %R} {slot.minutes} min" for slot in times.slots] or times.doubt
            print(f"{case.id} {outcome}, {case.intent}, sent {case.context.sent:%a %F %R %z}")
            print(
                f"  {case.mail.subject!r} {case.mail.body!r}\n  wanted {case.start} {case.minutes}, got {got}"
            )
    shares = ", ".join(
        f"{key} {counts[key]} ({counts[key] / len(cases):.1%})" for key in ("right", "wrong", "asked")
    )
    lengths = counts["lengths"]
    print(f"{name}: {shares}; length right in {lengths - counts['bad lengths']} of {lengths}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--faults", action="store_true", help="print each case that is not right")
    args = parser.parse_args()
    if args.faults and "heldout" in args.file.name:
        parser.error("a held-out set gives totals only")
    cases = [load(line) for line in args.file.read_text(encoding="utf-8").splitlines() if line.strip()]
    print(f"{len(cases)} mails, {sum(case.start is None for case in cases)} of them labelled with no start")
    score("grammar alone", cases, by_grammar, args.faults)
    score("local engine", cases, by_engine, args.faults)


if __name__ == "__main__":
    main()
