"""The checks that need no network: file modes, the store, the keyring and the region."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path
from shlex import quote

from mailagent.accounts.doctor.finding import Finding, failure
from mailagent.accounts.installation import Installation
from mailagent.accounts.setup.dialogue import cause_and_fix
from mailagent.accounts.system_keyring import Keyring, NoKeyring
from mailagent.config.account import Account
from mailagent.config.calendar import CalendarConfig
from mailagent.config.model import Config
from mailagent.config.paths import Paths
from mailagent.errors import MailagentError
from mailagent.store.database import Store

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def permissions(paths: Paths) -> Iterator[Finding]:
    findings = [*_config_mode(paths.config), *_data_modes(paths)]
    yield from findings or [Finding("permissions", "", "ok", "the config and the data are private to you")]


def store(paths: Paths) -> Iterator[Finding]:
    if not paths.database.exists():
        yield Finding("store", "", "ok", "there is no stored mail yet")
        return
    opened = Store(paths.database)
    try:
        verdict = opened.damage()
    finally:
        opened.close()
    if not verdict:
        yield Finding("store", "", "ok", f"{paths.database} is sound")
    else:
        fix = "restore a backup, or move it away and sync again"
        yield Finding("store", "", "failed", f"{paths.database} is damaged ({verdict})", fix)


def keyring(config: Config) -> Iterator[Finding]:
    users: list[Account | CalendarConfig] = [
        *(a for a in config.accounts if a.imap),
        *(c for c in config.calendars if c.remote and c.username and not c.account),
    ]
    needing = [user for user in users if not (user.password_command or user.token_command)]
    try:
        yield Finding("keyring", "", "ok", Keyring().backend())
    except NoKeyring as error:
        cause = cause_and_fix(error)[0]
        if not needing:
            yield Finding("keyring", "", "ok", f"{cause}, and no mailbox needs one")
            return
        names = ", ".join(repr(user.name) for user in needing)
        fix = f"unlock or install a keyring, or set password_command or token_command for {names}"
        yield Finding("keyring", "", "failed", cause, fix)


def region(installation: Installation) -> Iterator[Finding]:
    workdays, zone = installation.workdays, installation.config.user.zone
    today = workdays.status(installation.clock.now().astimezone(zone).date())
    if note := workdays.region_note:
        cause, fix = cause_and_fix(MailagentError(note.rstrip(".")))
        yield Finding("region", "", "warning", cause, fix)
    else:
        yield Finding("region", "", "ok", f"{workdays.region}, in the time zone {zone.key} ({today.source})")


def _config_mode(config: Path) -> Iterator[Finding]:
    if not config.exists():
        return
    mode, fix = config.stat().st_mode, f"chmod 600 {quote(str(config))}"
    if mode & stat.S_IWOTH:
        yield Finding(
            "permissions", str(config), "failed", "others can change the commands that it runs", fix
        )
    elif mode & _OTHERS and config.resolve().parent.stat().st_mode & _OTHERS:
        yield Finding("permissions", str(config), "warning", "it is open to other users", fix)


def _data_modes(paths: Paths) -> Iterator[Finding]:
    folder = paths.data
    if not folder.exists():
        return
    if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        yield failure(
            "permissions", str(folder), MailagentError("you cannot write to it; make it yours, with mode 700")
        )
    elif folder.stat().st_mode & (stat.S_IXGRP | stat.S_IXOTH):
        for path in sorted(folder.glob(f"{paths.database.name}*")):
            if path.stat().st_mode & _OTHERS:
                fix = f"chmod 600 {quote(str(path))}"
                yield Finding("permissions", str(path), "failed", "other users can read your mail", fix)
        if folder.stat().st_mode & stat.S_IWOTH:
            fix = f"chmod 700 {quote(str(folder))}"
            yield Finding("permissions", str(folder), "failed", "other users can replace its files", fix)
