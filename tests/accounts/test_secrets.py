"""Secrets from commands and the keyring."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mailagent.accounts import probe
from mailagent.accounts import secrets as module
from mailagent.accounts.secrets import Secrets
from mailagent.accounts.system_keyring import Keyring, account_entry
from mailagent.config.account import Account
from mailagent.config.calendar import CalendarConfig
from mailagent.config.model import Config
from mailagent.errors import MailagentError
from mailagent.mail.mailbox import LoginRefused

WORK = Account("work", "me@example.com", "imaps://imap.example.com")


class Command:
    def __init__(self, folder):
        self.file, self._log = folder / "secret", folder / "runs"
        self.file.write_text("first\n")
        self.line = f"echo >> {self._log}; cat {self.file}"

    @property
    def runs(self):
        return len(self._log.read_text())


@pytest.fixture
def command(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def secrets(home):
    return Secrets(Config(), home)


def test_a_password_command_runs_once_for_all_connections(secrets, command):
    account = replace(WORK, password_command=command.line)
    with ThreadPoolExecutor(4) as pool:
        got = list(pool.map(secrets.of_account, [account] * 8))
    assert {secret.value for secret in got} == {secrets.of_smtp(account).value} == {"first"}
    assert command.runs == 1 and "first" not in repr(got)


def test_a_password_that_dovecot_refuses_is_read_again(secrets, command, dovecot):
    account = replace(WORK, imap=dovecot.url, password_command=command.line)
    with pytest.raises(LoginRefused):
        probe.folders(account, secrets)
    command.file.write_text(dovecot.password)
    assert probe.folders(account, secrets) and probe.folders(account, secrets)
    assert command.runs == 2


def test_a_refused_password_is_not_kept_for_good_when_it_comes_again(secrets, command, monkeypatch):
    account = replace(WORK, password_command=command.line)
    secrets.of_account(account).refused()
    assert secrets.of_account(account).value == "first"
    command.file.write_text("mended")
    later = time.time() + module.BRIEF_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert secrets.of_account(account).value == "mended"


def test_a_token_command_is_asked_again_after_a_minute(secrets, command, monkeypatch):
    account = replace(WORK, token_command=command.line)
    assert secrets.of_account(account).kind == secrets.of_account(account).kind == "token"
    later = time.time() + module.BRIEF_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    secrets.of_account(account)
    assert command.runs == 2


def test_only_the_first_line_counts_and_its_spaces_do(secrets, command):
    command.file.write_bytes("\ufeff 密碼 x \r\nuser: me\r\n".encode())
    assert secrets.of_account(replace(WORK, password_command=command.line)).value == " 密碼 x "


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("echo hunter2; echo hunter2 >&2; exit 3", "exit status 3"),
        ("no-such-program hunter2", "not found"),
        ("echo; echo hunter2", "printed nothing"),
        ("echo hunter2; exec sleep 60", "did not finish"),
    ],
)
def test_a_failing_command_shows_neither_itself_nor_its_output(secrets, line, said, monkeypatch, capfd):
    monkeypatch.setattr(module, "COMMAND_SECONDS", 0.3 if "sleep" in line else 60)
    with pytest.raises(MailagentError, match=said) as caught:
        secrets.of_account(replace(WORK, password_command=line))
    assert "hunter2" not in f"{caught.value}{capfd.readouterr()}"


def test_a_stored_password_does_not_follow_the_account_to_another_server(secrets, ring):
    Keyring().set(account_entry(WORK), "hunter2")
    assert secrets.of_account(replace(WORK, name="renamed")).value == "hunter2"
    with pytest.raises(MailagentError, match="mailagent account login work"):
        secrets.of_account(replace(WORK, imap="imaps://imap.example.net"))


def test_without_a_keyring_the_error_names_the_setting(secrets):
    with pytest.raises(MailagentError, match=r"no keyring.*password_command"):
        secrets.of_account(WORK)
    assert secrets.api_key() is None


def test_a_keyring_error_does_not_quote_the_secret(ring):
    ring.takes_writes = False
    with pytest.raises(MailagentError, match="unlock") as caught:
        Keyring().set("entry", "hunter2")
    assert "hunter2" not in str(caught.value)


def test_a_calendar_shares_the_login_of_its_account(home, command):
    account = replace(WORK, password_command=command.line, smtp_password_command="echo other")
    config = Config(
        accounts=(account,), calendars=(CalendarConfig("c", "https://d.example", account="work"),)
    )
    secrets = Secrets(config, home)
    assert config.calendars[0].username == "me@example.com"
    assert secrets.of_calendar(config.calendars[0]) == secrets.of_account(account) != secrets.of_smtp(account)
    assert command.runs == 1
