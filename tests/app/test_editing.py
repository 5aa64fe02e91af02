"""Editing a draft, in place and in the user's own editor."""

import pytest

from mailagent.calendar.model import Change
from mailagent.proposals.model import Basis
from tests.app.driver import drive, make_service
from tests.app.scene import add_draft, slot, state


@pytest.fixture
def service(home):
    return make_service(home)


def draft_of(service, proposal):
    return service.proposal_service.proposals.get(proposal).draft


async def test_keys_typed_right_after_e_go_into_the_text_and_send_nothing(service):
    draft = add_draft(service, "First", "Thanks.")
    async with drive(service, (80, 24)) as ui:
        await ui.type("eyes, x y q ")
        await ui.press("ctrl+s")
        assert draft_of(service, draft).body == "yes, x y q Thanks."
        assert state(service, draft) == "held" and "edited" in ui.text
        await ui.press("y")
        assert state(service, draft) == "approved"


async def test_a_bad_address_keeps_the_editor_open(service):
    draft = add_draft(service, "First")
    async with drive(service) as ui:
        await ui.press("e", "shift+tab", "shift+tab", "shift+tab")
        await ui.type("bob")
        await ui.press("ctrl+s")
        assert "is not a mail address" in ui.text
        await ui.type("@example.org")
        await ui.press("ctrl+s")
        assert [person.address for person in draft_of(service, draft).cc] == ["bob@example.org"]


@pytest.mark.parametrize(("key", "body"), [("k", "No. Thanks."), ("d", "Thanks.")])
async def test_leaving_with_changes_asks(service, key, body):
    draft = add_draft(service, "First", "Thanks.")
    async with drive(service) as ui:
        await ui.type("eNo. ")
        await ui.press("escape", key)
        assert draft_of(service, draft).body == body
        assert ui.app.screen is ui.home


async def test_an_edit_outlives_the_draft_being_withdrawn_meanwhile(service):
    draft = add_draft(service, "First", "Thanks.")
    async with drive(service) as ui:
        await ui.type("eMine. ")
        service.proposal_service.withdraw(draft, "a newer mail came")
        await ui.refresh()
        await ui.press("ctrl+s")
        assert state(service, draft) == "stale" and "Mine. Thanks." in ui.home.review.plain


async def test_visual_wins_over_editor_and_may_carry_arguments(service, monkeypatch):
    monkeypatch.setenv("VISUAL", "printf 'P.S. 你好\\r\\n' >>")
    monkeypatch.setenv("EDITOR", "false")
    draft = add_draft(service, "First", "Thanks.\n")
    async with drive(service) as ui:
        await ui.press("e")
        assert draft_of(service, draft).body == "Thanks.\nP.S. 你好\n"
        await ui.press("u")
        assert draft_of(service, draft).body == "Thanks.\n"


async def test_keys_typed_while_the_editor_starts_send_nothing(service, monkeypatch):
    monkeypatch.setenv("EDITOR", "true")
    draft = add_draft(service, "First")
    async with drive(service) as ui:
        await ui.type("ey")
        assert state(service, draft) == "held"


@pytest.mark.parametrize("editor", ["false", "no-such-editor", "rm"])
async def test_a_failing_editor_leaves_the_draft_alone(service, monkeypatch, editor):
    monkeypatch.setenv("EDITOR", editor)
    draft = add_draft(service, "First", "Thanks.")
    async with drive(service) as ui:
        await ui.press("e")
        assert "the draft is as it was" in ui.toasts[0]
        assert not service.proposal_service.proposals.get(draft).edited


async def test_an_edited_time_is_checked_against_the_calendar_change(service, monkeypatch):
    monkeypatch.setenv("EDITOR", "echo 'See you on 23 January at 16:00.' >")
    add_draft(
        service,
        "Meet",
        "See you on 23 January at 10:00.",
        change=Change("add", "u", "Meet", slot(23, 10)),
        basis=Basis(brief="{}"),
    )
    async with drive(service) as ui:
        assert "⚠" not in ui.home.review.plain
        await ui.press("e")
        assert "⚠" in ui.home.review.plain
