"""`mailagent backup`, and what a restored copy does."""

import json
import shutil
import stat
import threading
from contextlib import closing

import pytest

from mailagent.config.paths import Paths
from mailagent.delivery.journal import DeliveryService
from mailagent.errors import MailagentError
from mailagent.proposals.restoring import void_approvals
from mailagent.store.backup import back_up
from mailagent.store.database import Store
from mailagent.store.state import State
from tests.faults.troubles import damage, full_disk


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "backups" / "monday"


def backup(office, destination):
    return back_up(office.service.paths, destination, void_approvals)


def restore(office, copy):
    office.service.store.close()
    shutil.rmtree(office.home)
    shutil.copytree(copy, office.home)
    office.restart()


def test_the_copy_is_private_and_serves_as_a_home(office, cli, copy, monkeypatch):
    office.receive("The figures are attached.", "Quarterly figures")
    assert json.loads(cli("backup", copy, "--json").stdout)["path"] == str(copy)
    assert {stat.S_IMODE(path.stat().st_mode) for path in [copy, *copy.rglob("*")]} == {0o700, 0o600}
    assert {path.name for path in copy.iterdir()} == {"config.toml", "mailagent.db", "Mail"}
    monkeypatch.setenv("MAILAGENT_HOME", str(copy))
    assert "Quarterly figures" in cli("search", "figures").stdout


def test_a_config_elsewhere_comes_along_with_its_themes_and_through_a_link(tmp_path, store, copy):
    (tmp_path / "config" / "themes").mkdir(parents=True)
    (tmp_path / "config" / "themes" / "mine.toml").write_text("# mine")
    (tmp_path / "dotfile").write_text("not even [valid")
    (tmp_path / "config" / "config.toml").symlink_to(tmp_path / "dotfile")
    back_up(Paths(tmp_path / "config" / "config.toml", store.path.parent), copy, void_approvals)
    (tmp_path / "dotfile").unlink()
    assert (copy / "config.toml").read_text() == "not even [valid"
    assert (copy / "themes" / "mine.toml").read_text() == "# mine"


def test_a_copy_made_during_writes_holds_whole_transactions(home, store, tmp_path):
    writing, stop = threading.Event(), threading.Event()

    def write():
        for number in range(10**9):
            with store.transaction():
                for key in ("first", "second"):
                    State(store).set(key, f"{number} " * 5000)
            writing.set()
            if stop.is_set():
                break
        store.close()

    writer = threading.Thread(target=write)
    writer.start()
    try:
        assert writing.wait(60)
        for name in "abc":
            back_up(Paths.under(home), tmp_path / name, void_approvals)
            with closing(Store(tmp_path / name / "mailagent.db")) as copied:
                assert State(copied).get("first") == State(copied).get("second") != ""
    finally:
        stop.set()
        writer.join()


@pytest.mark.parametrize("taken_by", ["file", "folder", "link"])
def test_nothing_is_overwritten(office, tmp_path, taken_by):
    kept = tmp_path / "folder" / "kept"
    kept.parent.mkdir()
    kept.write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    with pytest.raises(MailagentError, match="never overwritten"):
        backup(office, kept if taken_by == "file" else tmp_path / taken_by)
    assert kept.read_text() == "mine"


def test_a_copy_cannot_lie_within_what_it_copies(office):
    with pytest.raises(MailagentError, match="name a folder outside"):
        backup(office, office.home / "Mail" / "backup")


def test_a_damaged_store_makes_no_backup(office, copy):
    office.receive("Hello there.")
    office.service.store.close()
    damage(office.service.paths.database)
    with pytest.raises(MailagentError, match="no backup was made"):
        backup(office, copy)
    assert list(copy.parent.iterdir()) == []


def test_a_full_disk_leaves_no_half_backup(office, copy):
    with pytest.raises(MailagentError, match=r"no backup was made.*free space"), full_disk(50_000):
        backup(office, copy)
    assert list(copy.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("moment", "state"), [("held", "held"), ("approved", "stale"), ("leaving", "uncertain")]
)
def test_a_restored_copy_sends_nothing_that_was_sent_since(office, smtp, copy, monkeypatch, moment, state):
    proposal, send = (
        office.proposal(office.receive("Could we meet on 22 January at 10:00?")),
        DeliveryService._send,
    )
    if moment == "held":
        backup(office, copy)
    office.approve(proposal)
    if moment == "approved":
        backup(office, copy)
    if moment == "leaving":
        monkeypatch.setattr(DeliveryService, "_send", lambda *args: (backup(office, copy), send(*args)))
    office.service.delivery.deliver_due()
    restore(office, copy)
    assert office.service.delivery.deliver_due() == []
    [restored] = office.proposal_service.proposals.open()
    assert (restored.state, restored.draft, len(smtp.received)) == (state, proposal.draft, 1)
    assert office.approve(restored).kind == "confirm"
