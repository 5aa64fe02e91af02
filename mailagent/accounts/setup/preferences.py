"""The steps that are about the user, not the account. What the config has already is not asked again."""

import os
from dataclasses import dataclass, replace
from datetime import date

from mailagent.accounts import probe
from mailagent.accounts.secrets import run_command
from mailagent.accounts.setup.credentials import COMMAND_HELP, ask_secret
from mailagent.accounts.setup.dialogue import SetupQuestion, cause_and_fix
from mailagent.accounts.setup.session import SetupSession
from mailagent.accounts.system_keyring import API_KEY
from mailagent.config.agent import base_url_of
from mailagent.errors import MailagentError
from mailagent.holidays.workdays import Workdays
from mailagent.mail.mailbox import Unreachable
from mailagent.text import one_line

KEY_QUESTION = SetupQuestion(
    "Your Anthropic API key", "It is kept in the keyring.", flag="it on standard input"
)


@dataclass(frozen=True)
class Setting:
    section: str
    key: str
    value: str


def ask_name(session: SetupSession) -> list[Setting]:
    if session.config.user.name and not session.given.full_name:
        return []
    question = SetupQuestion("Your name", "It goes into From, and signs your drafts.", optional=True)
    name = session.dialogue.ask(question, one_line, session.given.full_name)
    return [Setting("user", "name", name)] if name else []


def ask_region(session: SetupSession) -> list[Setting]:
    dialogue, given, user = session.dialogue, session.given, session.config.user
    asking, settings = session.interface.attended and not user.region, []

    def guess() -> str:
        return Workdays(replace(user, region=""), session.paths.data).region

    # A server's clock is usually on UTC, wherever its user lives.
    if given.timezone or (asking and not user.timezone and not guess()):
        about = "Work hours and meeting times are in it. A name like Europe/Berlin or Asia/Taipei."
        question = SetupQuestion("Your time zone", about, user.zone.key or "UTC")
        user = dialogue.ask(question, lambda zone: replace(user, timezone=zone), given.timezone)
        settings.append(Setting("user", "timezone", user.timezone))
    if given.region or asking:
        about = "Its holidays are never booked. A country, or a country and its part: TW, US, DE-BY."
        question = SetupQuestion("Your region", about, guess(), optional=True)
        if region := dialogue.ask(question, _known_region, given.region):
            settings.append(Setting("user", "region", region))
    return settings


def ask_engine(session: SetupSession) -> list[Setting]:
    given, agent = session.given, session.config.agent
    engine, command = given.engine, given.api_key_command
    asking = session.interface.attended and agent.engine == "auto" and not session.config.accounts
    about = (
        f"With Claude, the text of mail that needs reading goes to {base_url_of(agent)}, and spending stops "
        f"at ${agent.max_cost_per_day:.2f} a day. Either way, no mail is sent until you press a key."
    )
    options = [
        ("local", "Local: mail stays on this machine, and it is free"),
        ("claude", "Claude: needs an API key"),
    ]
    while engine or asking:
        engine = engine or session.dialogue.choose("Who reads your mail?", options, about)
        try:
            command = _find_api_key(session, command) if engine == "claude" else command
            break
        except MailagentError as error:
            session.dialogue.report_problem(error)
            engine, command, asking = "", "", True
    chosen = (("engine", engine), ("api_key_command", command))
    return [Setting("agent", key, value) for key, value in chosen if value]


def try_api_key(session: SetupSession, key: str) -> None:
    """Tests the API key. It fails if the server refuses it, but not if the server cannot be reached."""
    if not session.given.test:
        return
    session.interface.tell("Trying the API key…", "working")
    try:
        checked = probe.api_key(key.strip(), base_url_of(session.config.agent))
    except Unreachable as error:
        session.interface.tell(f"The API key is untested: {cause_and_fix(error)[0]}.", "note")
    except MailagentError as error:
        raise MailagentError(f"{cause_and_fix(error)[0]}; check it and try again") from None
    else:
        session.interface.tell(
            *(("The API key works.", "done") if checked else ("That server cannot test an API key.", "note"))
        )


def _find_api_key(session: SetupSession, command: str) -> str:
    """Finds or asks for a working API key. Returns the `api_key_command` to add to the config, if any."""
    agent = session.config.agent
    key = "" if command or session.keyring.staged(API_KEY) else session.secrets.api_key()
    if key and not agent.api_key_command and key == os.environ.get("ANTHROPIC_API_KEY"):
        session.interface.tell("Using the API key in ANTHROPIC_API_KEY.", "note")
    # A server of the user's own may need no API key.
    optional = bool(agent.base_url)
    if not key and (command or session.keyring_problem or not session.interface.attended):
        question = SetupQuestion(
            "The API key command", COMMAND_HELP, optional=optional, flag="--api-key-command"
        )
        command = session.dialogue.ask(question, str, command)
        key = run_command(command, "api_key_command") if command and session.given.test else ""
    elif not key:
        ask_secret(session, replace(KEY_QUESTION, optional=optional), API_KEY)
        key = session.keyring.staged(API_KEY)
    if key:
        try_api_key(session, key)
    return command


def _known_region(typed: str) -> str:
    from mailagent.holidays.public import public_year

    region = typed.upper().replace("_", "-")
    try:
        public_year(region, date.today().year, "en")
    except MailagentError as error:
        # The advice is written for the config file.
        advice = str(error).replace(" under [user] in the config", "").replace("under [user], ", "")
        raise MailagentError(
            advice.replace("set region =", "give").replace("set a code", "give a code")
        ) from None
    return region
