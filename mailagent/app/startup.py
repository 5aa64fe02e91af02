"""What follows the first paint: the background loop, and the questions that are asked once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mailagent.app.consent import ask_consent
from mailagent.app.screens.welcome import Welcome

if TYPE_CHECKING:
    from mailagent.app.main import MailApp


def start(app: MailApp) -> None:
    service = app.service
    for problem in app.registry.problems:
        app.notify(problem, severity="warning", timeout=15)
    if not service.config.accounts and not service.sample:
        app.show(Welcome())
    app.call_after_refresh(_check_region_and_consent, app)


def _check_region_and_consent(app: MailApp) -> None:
    app.jobs.run(lambda: _guessed_region(app), lambda region: setattr(app.status, "guessed_region", region))
    # Triage waits for the answer, so that the first mail is read by the engine that the user chose.
    app.jobs.run(
        lambda: _needs_consent(app),
        lambda needed: ask_consent(app, lambda: _start_background(app)) if needed else _start_background(app),
    )


def _start_background(app: MailApp) -> None:
    if app.background:
        app.jobs.run(lambda: _start_loop(app))
    app.refresh_engine()


def _start_loop(app: MailApp) -> None:
    # The loop imports the whole agent, so that happens here, in a worker thread.
    from mailagent.service.loop import Loop

    Loop(app.service).start()


def _guessed_region(app: MailApp) -> str | None:
    workdays = app.service.workdays
    return workdays.region if workdays.region_guessed and not app.service.sample else None


def _needs_consent(app: MailApp) -> bool:
    service = app.service
    return bool(service.config.accounts) and not service.sample and service.engines.needs_consent()
