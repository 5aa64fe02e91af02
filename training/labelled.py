"""Joins the labels in `labels/` to the real mail that they describe."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal
from zlib import crc32
from zoneinfo import ZoneInfo

from mailagent.config.user import UserConfig
from mailagent.engines.base import Case
from mailagent.engines.local.labels import MEETING, Kind
from mailagent.kinds import Category
from mailagent.mail.parse.message import parse
from mailagent.times.context import earlier_in_quote, time_context
from training.real_mail import RealMail, read_real_mail

FOLDER = Path(__file__).with_name("labels")
# The Enron corpus dates all mail in Pacific time.
_ZONES = {"enron": "America/Los_Angeles", "german": "Europe/Berlin"}
_UNDATED = datetime(2002, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Ask:
    """Points at a sentence without holding its text: by the checksum of its first letters and digits."""

    kind: Literal["yes_no", "choice", "action", "question", "meeting"]
    letters: int
    crc32: int

    def is_in(self, text: str) -> bool:
        plain = re.sub(r"[\W_]+", "", text.lower())
        starts = range(len(plain) - self.letters + 1)
        return any(crc32(plain[at : at + self.letters].encode()) == self.crc32 for at in starts)


@dataclass(frozen=True)
class LabelledMail:
    real: RealMail
    case: Case
    kind: Kind
    needs_reply: bool
    needs_me: bool
    close_call: bool
    starts: tuple[datetime, ...]
    asks: tuple[Ask, ...]

    @property
    def category(self) -> Category:
        if self.kind in ("spam", "urgent", "inquiry"):
            return self.kind
        return "meeting" if self.kind in MEETING else "normal"

    @property
    def intent(self) -> str | None:
        return self.kind if self.kind in MEETING else None


def read_labelled(data: Path, part: Literal["training", "held-out", "second"]) -> list[LabelledMail]:
    mails = {mail.id: mail for mail in read_real_mail(data)}
    return [_labelled(mails[row["id"]], row) for row in label_rows(part)]


def label_rows(name: str) -> list[dict[str, Any]]:
    return list(map(json.loads, (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()))


def _labelled(real: RealMail, row: dict[str, Any]) -> LabelledMail:
    mail = parse(real.raw)
    region = "DE" if real.source == "german" else "US"
    user = UserConfig(name=real.user_name, timezone=_ZONES.get(real.source, "UTC"), region=region)
    earlier = earlier_in_quote(mail, user, _UNDATED)
    times = time_context(mail, user, _UNDATED, earlier)
    starts = (
        datetime.fromisoformat(clock).replace(tzinfo=ZoneInfo(zone) if zone else times.sender_zone)
        for clock, _, zone in (start.partition(" ") for start in row.get("starts", ()))
    )
    return LabelledMail(
        real,
        Case(mail, times, frozenset([real.user_address]), user.name, about_meeting=bool(earlier)),
        row["kind"],
        row["needs_reply"],
        row["needs_me"],
        row.get("close_call", False),
        tuple(starts),
        tuple(Ask(**ask) for ask in row.get("asks", ())),
    )
