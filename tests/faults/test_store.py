"""A store that is full, locked, damaged or too new: one line that says so, and nothing lost."""

import contextlib
import gc
import io
import os
import sqlite3
import subprocess
import sys

import pytest
from mcp.shared.exceptions import MCPError

from mailagent.cli.launch import open_app
from mailagent.cli.main import run
from mailagent.store import database
from mailagent.store.database import StoreError
from tests.app.driver import drive
from tests.faults.troubles import damage, full_disk, write_lock
from tests.office import make_mail
from tests.tools.mcp.test_server import connect

WRITERS = ["sync", "triage", "ask what is on tomorrow"]
READERS = ["search lunch", "drafts", "brief", "stats", "trace", "calendar list"]


@pytest.fixture
def busy_office(office, monkeypatch):
    """One draft waits, one mail is to be triaged, and one to be synced."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    office.receive("Could we meet on 22 January at 10:00?")
    office.deliver(make_mail("Could we meet on 23 January at 10:00?"))
    office.sync()
    office.deliver(make_mail("Could we meet on 26 January at 10:00?"))
    office.service.store.close()
    return office


def last_words(start):
    with pytest.raises(SystemExit) as ended:
        start()
    words = ended.value.code
    assert isinstance(words, str) and words.startswith("mailagent: ") and "\n" not in words, words
    return words


def failure_of(command, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["mailagent", *command.split()])
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        return last_words(run)


def trouble_of(kind, path):
    return full_disk() if kind == "full" else write_lock(path)


@pytest.mark.parametrize(("kind", "words"), [("full", "disk"), ("locked", "locked by another program")])
def test_a_command_that_cannot_write_says_why_and_works_later(busy_office, monkeypatch, kind, words):
    for command in WRITERS:
        with trouble_of(kind, busy_office.service.paths.database):
            said = failure_of(command, monkeypatch)
        assert words in said, command
    assert [done.decision.outcome for done in busy_office.triage()] == ["accept"] * 2
    assert len(busy_office.proposal_service.proposals.open()) == 3


def make_newer(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (damage, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "is damaged"),
        (lambda path: path.write_bytes(b"\0" * 100 + path.read_bytes()[100:]), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE runs", b"T\xffBLE runs")),
            "is damaged",
        ),
        (make_newer, "newer mailagent"),
    ],
    ids=["pages", "cut short", "header", "schema", "newer"],
)
def test_a_store_that_cannot_be_read_is_named_and_left_alone(busy_office, monkeypatch, spoil, words):
    path = busy_office.service.paths.database
    spoil(path)
    before = path.read_bytes()
    for command in WRITERS + READERS:
        said = failure_of(command, monkeypatch)
        assert words in said and str(path) in said, command
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(sys, stream, type("Terminal", (io.StringIO,), {"isatty": lambda _: True})())
    assert words in last_words(open_app)
    gc.unfreeze()
    assert path.read_bytes() == before


@pytest.mark.parametrize(("kind", "words"), [("full", "disk"), ("locked", "locked by another program")])
async def test_the_app_stays_open_and_the_key_works_later(busy_office, kind, words):
    [proposal] = busy_office.proposal_service.proposals.open()
    async with drive(busy_office.service) as ui:
        with trouble_of(kind, busy_office.service.paths.database):
            await ui.press("y")
        assert words in " ".join(ui.toasts)
        assert busy_office.proposal_service.proposals.get(proposal.id) == proposal
        await ui.press("g", "g", "y")
        assert busy_office.proposal_service.proposals.get(proposal.id).state == "approved"


def test_watch_names_the_damage(busy_office):
    damage(busy_office.service.paths.database)
    command = [sys.executable, "-m", "mailagent", "watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watch:
        said = watch.stdout.readline()
        watch.terminate()
    assert "is damaged" in said


@pytest.mark.parametrize("garbled", [b'{"subject\x01', b"\xff\xfe"])
def test_a_garbled_value_is_called_damage(busy_office, monkeypatch, garbled):
    busy_office.service.store.execute("UPDATE proposals SET draft = CAST(? AS TEXT)", [garbled])
    assert "is damaged" in failure_of("drafts", monkeypatch)


def test_a_database_that_cannot_grow_blames_the_disk(busy_office):
    store = busy_office.service.store
    busy_office.deliver(make_mail(os.urandom(100_000).hex()))
    store.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        busy_office.sync()
    store.close()
    assert len(busy_office.triage()) == 3


async def test_damage_that_the_open_app_runs_into_is_one_line(busy_office):
    async with drive(busy_office.service) as ui:
        busy_office.service.store.execute("UPDATE proposals SET draft = '{'")
        await ui.refresh()
        assert ui.app.is_running and "is damaged" in ui.toasts[0]


async def test_an_mcp_client_is_told_of_the_damage(busy_office):
    damage(busy_office.service.paths.database)
    async with connect() as client:
        for request in (client.list_tools, lambda: client.call_tool("read_inbox", {})):
            with pytest.raises(MCPError, match="is damaged"):
                await request()
