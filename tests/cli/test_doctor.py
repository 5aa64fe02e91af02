"""`mailagent doctor`."""

import json

import pytest

from mailagent.accounts.doctor.checks import run_checks
from mailagent.accounts.setup.manage import log_in_again
from mailagent.accounts.setup.session import SetupFlags
from mailagent.config.paths import Paths
from mailagent.config.write import set_value
from mailagent.service.core import Service
from mailagent.store.database import Store
from tests.accounts.setup.script import User, add
from tests.servers.dovecot import PASSWORD


@pytest.fixture
def trouble(home, clock):
    """What is not ok, by check."""
    paths = Paths.under(home)
    return lambda: {f.check: f for f in run_checks(paths, lambda: Service(paths, clock)) if f.status != "ok"}


@pytest.fixture
def sound(home, ring, dovecot, smtp, radicale):
    smtp.password = PASSWORD
    calendar = {"caldav": radicale.url, "calendar_user": "me", "calendar_password_command": "echo pass"}
    add(home, imap=dovecot.url, smtp=smtp.url, password=PASSWORD, **calendar)


def test_a_sound_installation_passes_and_sends_nothing(cli, sound, smtp):
    done = cli("doctor", "--json")
    findings = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, {finding["status"] for finding in findings}, smtp.received) == (0, {"ok"}, [])
    checks = "config permissions store keyring imap sent smtp region calendar engine"
    assert [finding["check"] for finding in findings] == checks.split()
    assert list(findings[0]) == ["check", "subject", "status", "detail", "fix"]


def test_every_refused_login_is_named_with_its_fix_and_the_exit_is_not_zero(cli, sound, ring, radicale):
    ring.set_password("mailagent", next(iter(ring.entries)), "hunter2")
    radicale.before = lambda method: "503 Down"
    done = cli("doctor")
    assert done.returncode == 1 and "imap work, smtp work, calendar work" in done.stderr
    assert done.stdout.count("fix: run `mailagent account login work`") == 2 and "hunter2" not in done.stdout


def test_a_certificate_that_no_longer_matches_its_pin_is_mended_as_advised(
    home, trouble, tls_dovecot, certificate
):
    server = f"imaps://127.0.0.1:{tls_dovecot.tls_port}"
    add(home, imap=server, password_command=f"echo {PASSWORD}", pins=("0" * 64,), test=False)
    assert certificate.pin in trouble()["imap"].detail and "account login work" in trouble()["imap"].fix
    log_in_again(Paths.under(home), User(("How", ""), ("command", ""), ("What now", "pin")), SetupFlags())
    assert "imap" not in trouble()


def test_a_broken_config_is_named_by_line_and_the_files_are_still_checked(home, trouble, store):
    (home / "config.toml").write_text("[user]\nregoin = 'TW'\n")
    home.chmod(0o755)
    store.path.chmod(0o644)
    found = trouble()
    assert "line 2" in found["config"].detail and "region" in found["config"].fix
    assert (found["permissions"].status, found["permissions"].fix) == ("failed", f"chmod 600 {store.path}")


def test_a_fresh_machine_has_only_advice(trouble):
    found = trouble()
    assert {check: finding.status for check, finding in found.items()} == {
        "config": "warning",
        "region": "warning",
    }
    assert "account add" in found["config"].fix and "region =" in found["region"].fix


@pytest.mark.parametrize("offset", [0, 5 * 4096])
def test_a_damaged_store_fails_and_is_not_written_to(home, trouble, offset):
    path = home / "mailagent.db"
    Store(path).close()
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 4096)
    before = path.read_bytes()
    assert "damaged" in trouble()["store"].detail and path.read_bytes() == before


def test_a_missing_keyring_fails_only_where_one_is_needed(home, trouble, dovecot):
    add(home, imap=dovecot.url, password_command=f"echo {PASSWORD}")
    assert list(trouble()) == ["smtp"]
    config = home / "config.toml"
    config.write_text(config.read_text().replace("password_command", "# password_command"))
    assert "password_command" in trouble()["keyring"].fix and trouble()["imap"].status == "failed"


def test_no_sent_folder_is_a_warning_and_an_unknown_region_a_failure(home, trouble, tmp_path):
    (tmp_path / "Mail" / "cur").mkdir(parents=True)
    add(home, maildir=str(tmp_path / "Mail"), smtp="none")
    set_value(home / "config.toml", "user", "region", "Taiwan")
    found = trouble()
    assert (found["sent"].status, found["region"].status) == ("warning", "failed") and "TW" in found[
        "region"
    ].fix


def test_the_claude_key_is_tried_only_once_claude_is_chosen(home, trouble, issuer, monkeypatch):
    set_value(home / "config.toml", "agent", "base_url", issuer.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "bad-key")
    assert trouble()["engine"].status == "warning" and issuer.paths == []
    set_value(home / "config.toml", "agent", "engine", "claude")
    assert "refused the API key" in trouble()["key"].detail
    monkeypatch.setenv("ANTHROPIC_API_KEY", "good-key")
    assert not {"key", "engine"} & set(trouble())
