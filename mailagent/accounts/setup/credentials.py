"""The step that settles how an account logs in. A secret is staged for the keyring, never for the config."""

from dataclasses import replace

from mailagent.accounts import providers
from mailagent.accounts.setup.dialogue import SetupQuestion, cause_and_fix
from mailagent.accounts.setup.session import SetupFlags, SetupSession
from mailagent.accounts.setup.signing_in import sign_in
from mailagent.accounts.system_keyring import account_entry
from mailagent.config.account import Account
from mailagent.errors import MailagentError

COMMAND_HELP = (
    "Its first line of output is used. For example:\n"
    "  pass show mail\n"
    "  gpg --quiet --decrypt ~/.mail.gpg\n"
    "  cat ~/.mail-password   (a file that only you can read)\n"
    "The command is saved in the config, so do not write the secret into it."
)
_TOKEN_HELP = (
    "A program that keeps an OAuth sign-in and prints its access token, such as oama or mutt_oauth2.py."
)


def ask_login(session: SetupSession, account: Account, given: SetupFlags, way: str = "") -> Account:
    """Asks until there is a secret to try. An account that logs in already is offered its own way first."""
    while True:
        way = way or _method_from_flags(given) or _choose_method(session, account)
        try:
            return _take(session, account, way, given)
        except MailagentError as error:
            session.dialogue.report_problem(error)
            given, way = SetupFlags(), ""


def ask_secret(session: SetupSession, question: SetupQuestion, entry: str, given: str = "") -> None:
    def stage(secret: str) -> None:
        if not secret.isprintable():
            raise MailagentError("that holds a tab or a control character; paste it again")
        session.stage(entry, secret)

    if session.keyring_problem:
        raise session.keyring_problem
    session.dialogue.ask(replace(question, secret=True), stage, given)


def _method_from_flags(given: SetupFlags) -> str:
    ways = {
        "password": given.password,
        "command": given.password_command,
        "token": given.token_command,
        "oauth": given.oauth or given.client_id or given.sign_in or given.client_secret,
    }
    return next((way for way, value in ways.items() if value), "")


def _choose_method(session: SetupSession, account: Account) -> str:
    provider = providers.of_account(account)
    options = {
        "password": "A password, kept in the keyring",
        "command": "A command that prints the password",
        "oauth": "Sign in with OAuth, on a client id of my own",
        "token": "A command that prints an OAuth token",
    }
    if account.maildir:
        options["none"] = "The SMTP server asks for no login"
    about, hidden = "", set()
    if provider and not provider.password_help:
        hidden |= {"password", "command"}
    if provider and not provider.oauth:
        hidden |= {"oauth", "token"}
    if provider and provider.caldav_needs_token:
        about = f"An app password is quickest. {provider.title}'s calendar needs OAuth."
    if session.keyring_problem:
        hidden |= {"password", "oauth"}
        cause = cause_and_fix(session.keyring_problem)[0]
        about = f"{cause[0].upper()}{cause[1:]}, so the secret has to come from a command."
    usual = login_method(account)
    if account.maildir and usual == "password" and not session.interface.attended:
        usual = "none"
    offered = sorted(
        (o for o in options.items() if o[0] not in hidden), key=lambda option: option[0] != usual
    )
    if len(offered) == 1 and about:
        session.interface.tell(about, "note")
    return session.dialogue.choose("How do you log in?", offered, about)


def login_method(account: Account) -> str:
    ways = {"command": account.password_command, "token": account.token_command, "oauth": account.oauth}
    return next((way for way, value in ways.items() if value), "password")


def _take(session: SetupSession, before: Account, way: str, given: SetupFlags) -> Account:
    account = replace(
        before, password_command="", token_command="", oauth="", oauth_client_id="", oauth_scope=""
    )
    provider = providers.of_account(account)
    advice = provider.password_help if provider else ""
    if way in ("password", "oauth") and session.keyring_problem:
        flag = "--password-command" if way == "password" else "--token-command"
        raise MailagentError(f"{cause_and_fix(session.keyring_problem)[0]}; use {flag}")
    if way == "none":
        return account
    if way == "oauth":
        return sign_in(session, account, before, given)
    if way == "password":
        question = SetupQuestion(
            f"The password of {account.login}", advice, flag="--password-stdin or --password-command"
        )
        ask_secret(session, question, account_entry(account), given.password)
        return account

    def tried(command: str) -> Account:
        changed = (
            replace(account, token_command=command)
            if way == "token"
            else replace(account, password_command=command)
        )
        if session.given.test:
            session.interface.tell("Running the command…", "working")
            session.secrets.of_account(changed)
        return changed

    if way == "token":
        question = SetupQuestion(
            "The token command", _TOKEN_HELP, before.token_command, flag="--token-command"
        )
        return session.dialogue.ask(question, tried, given.token_command)
    about = f"{advice}\n{COMMAND_HELP}".strip()
    question = SetupQuestion(
        "The password command", about, before.password_command, flag="--password-command"
    )
    return session.dialogue.ask(question, tried, given.password_command)
