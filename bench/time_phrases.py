"""Scores the grammar on the phrases of Microsoft's Recognizers-Text that name a clock time.

    python -m bench.time_phrases DATA [--faults]

DATA holds time-phrases/LANGUAGE/DateTimeModel.json. A phrase counts where its label is a time, a
date with a time or a range of those, and it names a clock time rather than "now", "tonight" or "in five
minutes". It is right when the mention at its place has one of the labelled readings: the start, and the date
and end where the label has them. Labels list both readings of "at 7" or a bare weekday; either is accepted.
"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from mailagent.times.find import FoundTime, find_times
from mailagent.times.model import TimeContext

_TYPES = ("time", "datetime", "timerange", "datetimerange")
_CLOCK = re.compile(r"T\d\d")
_FROM_NOW = re.compile(
    r"\b(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r)s?\b|\d ?h\b|\bnow\b|end of|\beod\b|小时|分钟|秒|钟头|"
    r"\b(?:minut(?:en?|os?)|stunden?|segundos?|(?:proxima|próxima|\d) horas?(?! del)|ahora|fin(?:al)?)\b",
    re.I,
)
_NAMES_CLOCK = re.compile(
    r"\d:\d\d|\d ?[ap]\.?m|o'? ?clock|\bpast (?!\d+ ?[mhs]|h|m)\w+\b(?! [mhs])|点", re.I
)


@dataclass(frozen=True)
class Phrase:
    sentence: str
    words: str
    offset: int
    reference: datetime
    readings: tuple[tuple[str, str], ...]
    """Each a start and an end, as "HH:MM:SS" or with the date before it; the end may be empty."""


def load(path: Path) -> Iterator[Phrase]:
    for case in json.loads(path.read_text(encoding="utf-8-sig")):
        for result in case["Results"]:
            values = (result.get("Resolution") or {}).get("values", [])
            values = [v for v in values if v.get("type") in _TYPES and _CLOCK.search(v.get("timex", ""))]
            if not values or (_FROM_NOW.search(result["Text"]) and not _NAMES_CLOCK.search(result["Text"])):
                continue
            readings = tuple(
                (v.get("value") or v.get("start") or v["end"], v.get("end", "") if "start" in v else "")
                for v in values
            )
            # A few cases name a full date, and so give no reference time.
            written = case.get("Context", {}).get("ReferenceDateTime", "2016-11-07")
            reference = datetime.fromisoformat(written[:19])
            yield Phrase(case["Input"], result["Text"], result.get("Start", 0), reference, readings)


def _agrees(moment: datetime | None, label: str) -> bool:
    """To the minute, since a meeting has no seconds."""
    return moment is not None and f"{moment:%Y-%m-%d %H:%M}".endswith(label[:-3])


def _found(phrase: Phrase, region: str) -> list[FoundTime]:
    zone = ZoneInfo("UTC")
    context = TimeContext(phrase.reference.replace(tzinfo=zone), zone, zone, region)
    start = phrase.sentence.lower().find(phrase.words.lower(), max(0, phrase.offset - 3))
    end = start + len(phrase.words)
    return [
        m for m in find_times(phrase.sentence, context) if m.start and m.span[0] < end and start < m.span[1]
    ]


def _is_right(phrase: Phrase, found: list[FoundTime]) -> bool:
    if not found:
        return False
    end = found[0].end or (found[-1].start if len(found) > 1 else None)
    return any(
        _agrees(found[0].start, first) and (not last or _agrees(end, last)) for first, last in phrase.readings
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--faults", action="store_true", help="print each phrase that is not right")
    args = parser.parse_args()
    for language, region in (("English", "US"), ("Chinese", "CN"), ("German", "DE"), ("Spanish", "ES")):
        phrases = list(load(args.data / "time-phrases" / language / "DateTimeModel.json"))
        right = 0
        for phrase in phrases:
            found = _found(phrase, region)
            right += (good := _is_right(phrase, found))
            if args.faults and not good:
                got = [f"{m.words}: {m.start:%F %R}" + (f" to {m.end:%F %R}" if m.end else "") for m in found]
                print(f"  {phrase.sentence[:90]!r} on {phrase.reference:%a %F}")
                print(f"    wanted {phrase.readings[-1]}, got {got}")
        print(f"{language}: {right} of {len(phrases)} right ({right / len(phrases):.1%})")


if __name__ == "__main__":
    main()
