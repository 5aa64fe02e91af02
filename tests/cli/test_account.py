"""`mailagent account`, unattended."""

import json

import pytest

from mailagent.mail.listing import Listing, MailView
from mailagent.service.core import Service
from tests.accounts.setup.script import add, on_disk
from tests.servers.dovecot import PASSWORD

MAIL = b"From: ann@example.org\r\nSubject: Hello\r\nMessage-ID: <1@example.org>\r\n\r\nHi\r\n"


def test_an_account_is_added_synced_listed_and_removed(cli, home, ring, dovecot, smtp, radicale):
    smtp.password, _ = PASSWORD, dovecot.deliver(MAIL)
    servers = ("--imap", dovecot.url, "--smtp", smtp.url, "--caldav", radicale.url, "--calendar-user", "me")
    own = ("--calendar-password-command", "echo pass", "--password-stdin", "--region", "de-by", "--json")
    added = cli("account", "add", "me@example.com", *servers, *own, input=f"{PASSWORD}\r\n")
    assert (added.returncode, added.stderr) == (0, "")
    assert (
        json.loads(added.stdout)["login"] == "keyring"
        and cli("account", "list", "--json").stdout == added.stdout
    )
    assert "example/INBOX: 1 new" in cli("sync").stdout and PASSWORD not in on_disk(home)

    assert "--yes" in cli("account", "remove", "example", input="").stderr
    service = Service.open()
    service.changes.archive([service.messages.find("1@example.org").id])
    assert "1 unsynced change" in cli("account", "remove", "example", "--yes").stderr
    assert cli("account", "remove", "example", "--yes", "--force").returncode == 0
    assert Service.open().config.accounts == () and ring.entries == {} and service.changes.pending() == 0
    for role in ("inbox", "archive"):
        assert Listing(service.store, MailView(role), service.clock.now()).count() == 0
    assert dovecot.messages() == [MAIL]


def test_a_preset_needs_only_an_address_and_a_secret(cli):
    flags = ("--password-command", "pass show mail", "--provider-calendar", "--no-test")
    assert cli("account", "add", "me@fastmail.com", *flags, input="").returncode == 0
    config = Service.open().config
    assert config.accounts[0].imap == "imaps://imap.fastmail.com"
    assert (config.calendars[0].account, config.calendars[0].username) == ("fastmail", "me@fastmail.com")
    assert "calendar fastmail" in cli("account", "remove", "fastmail", "-y").stdout
    assert Service.open().config.calendars == ()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("", "ADDRESS"),
        ("me@example.com --imap 127.0.0.1", "--password-command"),
        ("me@example.com --imap 127.0.0.1 --password-stdin", "no keyring; use --password-command"),
        ("me@example.com --imap imaps://me:hunter2@127.0.0.1", "holds a password"),
        ("me@example.com --imap 127.0.0.1 --maildir x", "do not go together"),
        ("me@example.com --imap 127.0.0.1 --pin abc", "--pin must be SHA-256"),
        ("me@example.com --maildir /nowhere", "not a Maildir"),
    ],
)
def test_a_mistake_is_one_line_and_saves_nothing(cli, home, arguments, said):
    done = cli("account", "add", *arguments.split(), "--no-test", input="hunter2\n")
    assert done.returncode and said in done.stderr and done.stderr.count("\n") == 1
    assert "hunter2" not in done.stderr and list(home.iterdir()) == []


def test_a_calendars_password_and_the_key_are_read_from_standard_input(cli, home, ring, radicale):
    (home / "config.toml").write_text(f'[[calendar]]\nname = "c"\ncaldav = "{radicale.url}"\nusername = "me"')
    assert "refused" in cli("account", "calendar-password", input="wrong\n").stderr and ring.entries == {}
    assert cli("account", "calendar-password", "c", input="pass\n").returncode == 0
    assert cli("account", "key", "--no-test", input="good-key\n").returncode == 0
    service = Service.open()
    assert service.secrets.api_key() == "good-key" and service.calendars.refresh()[0].ok
    cli("account", "key", "--remove")
    assert service.secrets.api_key() is None


def test_a_secret_that_another_account_uses_stays(cli, home, ring):
    for name in ("one", "two"):
        add(home, name=name, imap="127.0.0.1", password="hunter2", test=False)
    assert "name one of one, two" in cli("account", "login", input="").stderr
    assert cli("account", "remove", "one", "-y").returncode == 0
    assert list(ring.entries.values()) == ["hunter2"]
