"""Reads a mail as triage would, without storing it or acting on it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from mailagent.agent.understanding import read, sift
from mailagent.clock import Clock
from mailagent.config.paths import Paths
from mailagent.engines.base import Case, Meter
from mailagent.engines.reading import Reading
from mailagent.mail.authorship import own_addresses
from mailagent.mail.model import Mail
from mailagent.mail.parse.message import parse
from mailagent.screening.attribution import attributed
from mailagent.service.core import Service
from mailagent.times.context import earlier_in_quote, time_context


@dataclass(frozen=True)
class Preview:
    mail: Mail
    reading: Reading
    quarantined: bool


@contextmanager
def previewing() -> Iterator[Service]:
    """The user's service, for their corrections and budgets. If they have no store yet, none is made."""
    paths = Paths.from_environment()
    with tempfile.TemporaryDirectory(prefix="mailagent-") as scratch:
        yield Service(
            paths if paths.database.exists() else replace(paths, data=Path(scratch)), Clock.from_environment()
        )


def preview(service: Service, raw: bytes) -> Preview:
    config, now, engines = service.config, service.clock.now(), service.engines
    mail = attributed(parse(raw), config, service.messages)
    earlier = earlier_in_quote(mail, config.user, now)
    context = time_context(mail, config.user, now, earlier)
    own = own_addresses(mail, config.addresses, config.user.name)
    case = Case(mail, context, own, config.user.name, about_meeting=bool(earlier))
    sifted = sift(mail, config)
    reading = read(
        case, sifted, config, engines.for_mail(_account_of(service, mail), mail), engines.local, Meter()
    )
    return Preview(mail, reading, sifted is not None and sifted.kind == "quarantine")


def _account_of(service: Service, mail: Mail) -> str:
    """The account that the mail was sent to, since that may keep it from a hosted model."""
    written_to = {address.key for address in (*mail.to, *mail.cc)}
    for account in service.config.accounts:
        if written_to & own_addresses(mail, {own.lower() for own in (account.address, *account.aliases)}):
            return account.name
    return ""
