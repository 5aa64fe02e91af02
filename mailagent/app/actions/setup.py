"""The first run, and confirming the guessed region."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mailagent.app.consent import ask_consent
from mailagent.app.registry import AppAction
from mailagent.service.core import Service

if TYPE_CHECKING:
    from mailagent.app.main import MailApp

TITLE = "Setting up"


def open_sample(app: MailApp) -> None:
    from mailagent.service.demo import open_demo

    app.exit(open_demo)


def confirm_region(app: MailApp) -> None:
    from mailagent.app.dialogs.prompt import Prompt

    service, guess = app.service, app.status.guessed_region or ""

    def save(typed: str) -> str:
        from mailagent.config.write import set_value
        from mailagent.holidays.workdays import Workdays

        region = typed.upper() or guess
        # Raises for a region that is unknown.
        Workdays(replace(service.config.user, region=region), service.paths.data).status(app.now.date())
        set_value(service.paths.config, "user", "region", region)
        return region

    def saved(region: str) -> None:
        app.status.guessed_region = None
        if region == guess:
            app.say(f"Holidays are those of {region}.")
        else:
            app.exit(lambda: Service(service.paths, service.clock))

    about = "Days off are never booked. Give a country, or a country and its part."
    app.show(
        Prompt(
            "Which region's holidays apply to you?", save, about=about, value=guess, example="TW, US, DE-BY"
        ),
        saved,
    )


ACTIONS = [
    AppAction(
        "demo",
        "Try it on a sample mailbox: no account, API key or network",
        "enter d",
        open_sample,
        where="welcome",
        hint="try the demo",
        rank=1,
    ),
    AppAction(
        "skip_welcome",
        "Look around without an account",
        "escape",
        lambda app: app.pop_screen(),
        where="welcome",
        rank=9,
    ),
    AppAction(
        "consent",
        "Choose whether Claude reads your mail",
        "",
        lambda app: ask_consent(app, app.refresh_engine),
        lambda app: app.service.config.agent.engine == "auto" and not app.service.sample,
    ),
    AppAction(
        "region",
        "Confirm or change the holiday region",
        "W",
        confirm_region,
        lambda app: app.status.guessed_region is not None,
    ),
]
