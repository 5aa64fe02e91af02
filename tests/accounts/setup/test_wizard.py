"""The wizard, against Dovecot, aiosmtpd and Radicale."""

import http.client
from dataclasses import replace
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest

from mailagent.accounts import providers
from mailagent.accounts.setup.dialogue import Cancelled
from mailagent.accounts.setup.manage import log_in_again
from mailagent.accounts.setup.session import SetupFlags
from mailagent.config.load import load_config
from mailagent.config.paths import Paths
from mailagent.errors import MailagentError
from mailagent.service.core import Service
from tests.accounts.setup.script import User, add, on_disk
from tests.servers.dovecot import PASSWORD
from tests.servers.issuer import CLIENT_ID, Certificate
from tests.servers.radicale import Radicale
from tests.servers.smtp import SmtpServer

NO_CALENDAR = ("calendar", "none")
BY_PASSWORD = (("How do you log in", "password"), ("password", PASSWORD))
COMMAND = f"echo {PASSWORD}"


@pytest.fixture
def maildir(tmp_path):
    (tmp_path / "Mail" / "cur").mkdir(parents=True)
    return {"maildir": str(tmp_path / "Mail"), "smtp": "none"}


def test_from_an_address_to_a_config_with_every_answer_mended_on_the_way(
    home, ring, dovecot, smtp, monkeypatch
):
    monkeypatch.setattr("tzlocal.get_localzone", lambda: ZoneInfo("UTC"))
    smtp.password = PASSWORD
    user = User(
        ("address", "me at example.com"),
        ("address", " Sam <me@example.com> "),
        ("name for this account", ""),
        ("Your name", "Sam Lee"),
        ("Where", "enter"),
        ("IMAP server", "imap+insecure://mail.example.com"),
        ("IMAP server", dovecot.url),
        ("SMTP server", smtp.url),
        ("How do you log in", "password"),
        ("password", "hunter2"),
        ("What now", "again"),
        ("password", "hunter3"),
        ("What now", "login"),
        *BY_PASSWORD,
        NO_CALENDAR,
        ("time zone", "Taipei"),
        ("time zone", "Asia/Taipei"),
        ("region", "Taiwan"),
        ("region", "tw"),
        ("Who reads", ""),
    )
    add(home, user, address="", name="", full_name="", timezone="", region="", engine="")
    config = load_config(home / "config.toml")
    assert (config.user.name, config.user.timezone, config.user.region) == ("Sam Lee", "Asia/Taipei", "TW")
    assert (config.accounts[0].name, config.accounts[0].imap, config.agent.engine) == (
        "example",
        dovecot.url,
        "local",
    )
    assert list(ring.entries.values()) == smtp.logins == [PASSWORD] and smtp.received == []
    assert not [secret for secret in (PASSWORD, "hunter2") if secret in on_disk(home) + user.seen]


def test_leaving_half_way_saves_nothing(home, ring, dovecot):
    with pytest.raises(Cancelled):
        add(home, User(*BY_PASSWORD), imap=dovecot.url)
    assert ring.entries == {} and list(home.iterdir()) == []


def test_without_a_keyring_only_commands_are_offered(home, dovecot):
    user = User(("How do you log in", ""), ("command", "exit 1"), ("command", COMMAND), NO_CALENDAR)
    assert add(home, user, imap=dovecot.url).account.password_command == COMMAND
    assert [option.value for option in user.questions[0].options] == ["command", "token"]
    assert "no keyring" in user.questions[0].about and "pass show" in user.questions[1].about


def test_each_certificate_is_pinned_only_after_its_fingerprint_was_shown(
    home, tls_dovecot, certificate, tmp_path
):
    other = Certificate(tmp_path)
    user = User(("What now", "pin"), ("What now", "pin"), NO_CALENDAR)
    with SmtpServer("smtp", tls_context=other.context) as smtp:
        smtp.password = PASSWORD
        added = add(home, user, imap=f"127.0.0.1:{tls_dovecot.port}", smtp=smtp.url, password_command=COMMAND)
    assert added.account.pins == [certificate.pin, other.pin] and smtp.logins == [PASSWORD]
    for question, pin in zip(user.questions, added.account.pins, strict=False):
        assert pin.upper() in "".join(question.about.split()).replace(":", "")
        assert question.default != "pin"


def test_an_unusual_port_is_asked_whether_it_starts_with_tls(home, tls_dovecot, certificate):
    given = {"password_command": COMMAND, "ca_file": certificate.ca_file}
    for port, security in ((tls_dovecot.tls_port, "tls"), (tls_dovecot.port, "starttls")):
        account = add(home, name=security, imap=f"127.0.0.1:{port}", **given).account
        assert account.imap_server.security == security


def test_unattended_nothing_is_pinned_but_the_error_gives_the_fingerprint(home, tls_dovecot, certificate):
    given = {"imap": f"imaps://127.0.0.1:{tls_dovecot.tls_port}", "password_command": COMMAND}
    with pytest.raises(MailagentError, match="--pin") as caught:
        add(home, **given)
    assert list(home.iterdir()) == []
    assert add(home, pins=(str(caught.value).split()[-1],), **given).account.pins == [certificate.pin]


def test_no_pin_is_offered_where_a_big_provider_shows_an_untrusted_certificate(
    home, tls_dovecot, certificate, monkeypatch
):
    here = replace(providers.named("fastmail"), imap=f"imaps://127.0.0.1:{tls_dovecot.tls_port}", smtp="")
    monkeypatch.setattr(providers, "PROVIDERS", (here,))
    user = User(("What now", "ca"), ("PEM", "/nowhere"), ("PEM", certificate.ca_file), NO_CALENDAR)
    assert (
        add(home, user, provider="fastmail", password_command=COMMAND).account.ca_file == certificate.ca_file
    )
    assert "pin" not in [option.value for option in user.questions[0].options]


def test_a_typed_password_goes_along_when_the_server_is_corrected(home, ring, dovecot):
    user = User(*BY_PASSWORD, ("What now", "servers"), ("IMAP", dovecot.url), ("SMTP", ""), NO_CALENDAR)
    add(home, user, imap=f"imaps://127.0.0.1:{dovecot.port}")
    assert ring.entries == {f"mail:{dovecot.user}@127.0.0.1": PASSWORD}


@pytest.mark.parametrize(
    ("answers", "sends", "command"),
    [
        ([("What now", "own"), ("SMTP password", "echo pass")], True, "echo pass"),
        ([("What now", "read_only")], False, ""),
        ([("What now", "keep")], True, ""),
    ],
)
def test_a_refused_smtp_login_can_be_mended_or_left(home, dovecot, smtp, answers, sends, command):
    user = User(*answers, NO_CALENDAR)
    account = add(home, user, imap=dovecot.url, smtp=smtp.url, password_command=COMMAND).account
    assert (bool(account.smtp), account.smtp_password_command) == (sends, command)


@pytest.mark.parametrize("way", ["browser", "device", "paste"])
def test_oauth_logs_in_to_imap_and_smtp_and_leaves_no_trace_outside_the_keyring(
    home, ring, issuer, dovecot, smtp, way
):
    def last_address():
        link = urlsplit(user.links[0])
        connection = http.client.HTTPConnection(link.netloc)
        connection.request("GET", f"{link.path}?{link.query}")
        return connection.getresponse().headers["Location"]

    issuer.mint, issuer.client_secret, smtp.accepts_token = dovecot.token, "s3cr3t-of-client", issuer.accepts
    pasting = [("last address", "nonsense"), ("last address", last_address)] * (way == "paste")
    user = User(
        ("How do you log in", "oauth"),
        ("Who signs", issuer.url),
        ("client id", CLIENT_ID),
        ("client secret", "s3cr3t-of-client"),
        ("Where do you sign in", way),
        *pasting,
        NO_CALENDAR,
        on_link=(lambda link: None) if pasting else None,
    )
    account = add(home, user, imap=dovecot.url, smtp=smtp.url).account
    assert [Service.open().secrets.of_account(account).value] == smtp.logins
    assert not [
        secret for secret in ("s3cr3t-of-client", *issuer.issued) if secret in on_disk(home) + user.seen
    ]


def test_one_of_several_caldav_calendars_is_picked_by_name(home, ring, maildir, radicale):
    radicale.make_calendar("family")
    user = User(
        ("calendar", "caldav"),
        ("CalDAV address", radicale.root),
        ("How do you log in", "password"),
        ("login name", "me"),
        ("password", "pass"),
        (
            "Which of your calendars",
            lambda: next(o.value for o in user.questions[-1].options if "family" in o.value),
        ),
    )
    add(home, user, name="mine", **maildir)
    assert [status.ok for status in Service.open().calendars.refresh()] == [True]
    assert radicale.requests[-1][1].startswith("/me/family")


def test_a_calendar_on_a_private_server_is_given_its_ca(home, maildir, certificate, tmp_path):
    server = Radicale(tmp_path / "dav", certificate.context)
    own = {"caldav": server.url, "calendar_user": "me", "calendar_password_command": "echo pass"}
    try:
        added = add(home, User(("PEM file", certificate.ca_file)), **own, **maildir)
    finally:
        server.stop()
    assert (added.calendar.ca_file, added.calendar.collection) == (certificate.ca_file, "")


def test_a_relay_that_asks_for_no_login_needs_no_secret(home, maildir):
    with SmtpServer(auth_exclude_mechanism=["LOGIN", "PLAIN", "XOAUTH2"]) as relay:
        added = add(home, maildir=maildir["maildir"], smtp=relay.url)
    assert added.account.smtp == relay.url and relay.logins == []


def test_a_bare_smtp_host_takes_the_imap_login_name(home):
    servers = {"imap": "imaps://sam@mail.example.com", "smtp": "mail.example.com:587"}
    account = add(home, password_command="true", test=False, **servers).account
    assert account.smtp == "smtp://sam@mail.example.com"


def test_a_calendar_that_does_not_work_can_be_left_out(home, maildir, tmp_path):
    (tmp_path / "page.ics").write_text("<html>")
    user = User(("calendar", "feed"), (".ics", str(tmp_path / "page.ics")), NO_CALENDAR)
    assert add(home, user, **maildir).calendar is None and "not iCalendar" in user.seen


def test_only_a_claude_key_that_works_is_kept(home, ring, maildir, issuer):
    (home / "config.toml").write_text(f'[agent]\nbase_url = "{issuer.url}"\n')
    claude = ("Who reads", "claude")
    user = User(NO_CALENDAR, claude, ("API key", "bad-key"), claude, ("API key", "good-key"))
    add(home, user, engine="", **maildir)
    assert ring.entries == {"anthropic": "good-key"} and Service.open().engines.status() == "claude"
    assert issuer.url in user.questions[1].about


def test_a_second_account_is_asked_nothing_about_the_user(home, maildir):
    add(home, **maildir)
    user = User(("name for this account", "work"), ("name for this account", "home"), NO_CALENDAR)
    add(
        home,
        user,
        address="me@example.org",
        name="",
        full_name="",
        timezone="",
        region="",
        engine="",
        **maildir,
    )
    assert [account.name for account in Service.open().config.accounts] == ["work", "home"]


def test_a_wrong_new_password_does_not_replace_the_good_one(home, ring, dovecot):
    add(home, imap=dovecot.url, password=PASSWORD)
    with pytest.raises(MailagentError, match="refused the login"):
        log_in_again(Paths.under(home), User(attended=False), SetupFlags(password="wrong"))
    assert list(ring.entries.values()) == [PASSWORD]


def test_changing_to_a_command_takes_the_password_out_of_the_keyring(home, ring, dovecot):
    add(home, imap=dovecot.url, password=PASSWORD)
    log_in_again(Paths.under(home), User(attended=False), SetupFlags(password_command=COMMAND))
    assert ring.entries == {} and Service.open().config.accounts[0].password_command == COMMAND
    log_in_again(Paths.under(home), User(attended=False), SetupFlags(password=PASSWORD))
    assert "password_command" not in (home / "config.toml").read_text()
