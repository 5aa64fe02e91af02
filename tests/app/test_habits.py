"""Keys, the palette, help, panes and themes."""

import re
from collections import Counter
from pathlib import Path

from mailagent.app.actions import all_actions
from mailagent.app.registry import Registry
from tests.app.driver import drive, make_service
from tests.app.scene import add_draft, furnish, state


def test_names_are_unique_and_the_manual_lists_each():
    names = [action.name for action in Registry(all_actions(), {}).actions]
    assert [name for name, times in Counter(names).items() if times > 1] == []
    manual = (Path(__file__).parents[2] / "docs/keys.md").read_text()
    listed = set(re.findall(r"`(\w+)`", manual))
    assert [name for name in names if name not in listed and not re.fullmatch(r"option_[2-8]", name)] == []


async def test_a_remapped_key_works_and_shows_everywhere(home):
    service = make_service(home, '[keys]\nsend = "x ctrl+y"\nsned = "s"\nedit = "control-e"')
    draft = add_draft(service, "First")
    async with drive(service) as ui:
        assert "sned is not an action" in ui.toasts[0] and "'control-e' is not a key" in ui.toasts[1]
        assert "x send" in ui.text and "x discard" not in ui.text and "e edit" in ui.text
        await ui.press("y", "?")
        assert state(service, draft) == "held" and re.search(r"x \^y +Send", ui.text)
        await ui.press("escape", "x")
        assert state(service, draft) == "approved"


async def test_the_palette_offers_what_applies_and_runs_it(home):
    service = make_service(home)
    draft = add_draft(service, "First")
    async with drive(service) as ui:
        await ui.press("ctrl+p")
        await ui.type("discard the\n")
        assert state(service, draft) == "discarded"
        await ui.press("ctrl+p")
        assert "Discard the draft" not in [entry.label for entry in ui.app.screen.shown]


async def test_nothing_typed_into_the_palette_sends(home):
    service = make_service(home)
    draft = add_draft(service, "First")
    async with drive(service) as ui:
        await ui.press("ctrl+p")
        await ui.type("send, after\ny\n")
        assert state(service, draft) == "held"
        await ui.press("ctrl+p")
        await ui.type("send, after\n")
        await ui.press("s")
        assert state(service, draft) == "approved"


async def test_panes_are_zoomed_hidden_and_brought_back(home):
    service = make_service(home)
    furnish(service)

    def titles():
        return re.findall(r"[╭┏][─━] (\w+)", ui.text)

    async with drive(service) as ui:
        await ui.press("tab", "tab", "Z")
        assert titles() == ["Plan"]
        await ui.press("Z", "_")
        assert sorted(titles()) == ["Calendar", "Draft", "Inbox", "Message"]
        await ui.press("=")
        assert len(titles()) == 5
        for size in ((20, 6), (60, 12), (115, 30), (300, 80)):
            await ui.pilot.resize_terminal(*size)
            await ui.settle()
        assert len(titles()) == 5


async def test_a_theme_is_previewed_live_and_remembered_only_when_chosen(home):
    service = make_service(home)
    async with drive(service) as ui:
        await ui.press("ctrl+t", "down")
        assert ui.app.theme == "paper" and ui.home.inbox.styles.background.brightness > 0.9
        await ui.press("escape")
        assert ui.app.theme == "dusk"
        await ui.press("ctrl+t")
        await ui.type("contrast-l\n")
    async with drive(make_service(home)) as ui:
        assert ui.app.theme == "contrast-light"
    async with drive(make_service(home, '[ui]\ntheme = "forest"')) as ui:
        assert ui.app.theme == "forest"


async def test_an_unknown_theme_is_a_warning(home):
    async with drive(make_service(home, '[ui]\ntheme = "dsuk"')) as ui:
        assert ui.app.theme == "dusk" and "no theme 'dsuk'" in ui.toasts[0]


async def test_no_color_paints_no_colour_and_still_shows_the_cursor(home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    service = make_service(home)
    furnish(service)
    async with drive(service) as ui:
        segments = [segment for strip in ui.strips for segment in strip if segment.style]
        colours = {colour for s in segments for colour in (s.style.color, s.style.bgcolor) if colour}
        assert [colour for colour in colours if not colour.is_default] == []
        assert any(s.style.reverse and "Product review" in s.text for s in segments)
