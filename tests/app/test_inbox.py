"""The list, the open message, and what marks mail as seen."""

from dataclasses import replace

import pytest
from rich.cells import cell_len

from mailagent.app.items import PAGE, FixedRows, ListSource
from mailagent.app.widgets.message import TIME_WORDS
from mailagent.service.events import MailTriaged, Notice
from tests.app.driver import add_mail, drive, make_service, raw_mail
from tests.app.scene import add_draft, add_run, furnish, propose, step

HOSTILE = "[bold red]x[/] [@click=app.quit]y[/] [/nope] $z"


@pytest.fixture
def service(home):
    return make_service(home)


async def test_only_opening_marks_mail_seen(service):
    drafts = [add_draft(service, subject) for subject in ("First", "Second", "Third")]
    messages = [service.proposal_service.proposals.get(draft).message for draft in drafts]
    async with drive(service) as ui:
        await ui.press("x", "j", "k")
        assert [service.messages.get(message).seen for message in messages] == [False] * 3
        await ui.press("enter")
        assert [service.messages.get(message).seen for message in messages] == [False, True, False]
        await ui.press("x")
        assert ui.subject == "Third" and not service.messages.get(messages[2]).seen


async def test_an_untouched_cursor_goes_to_a_draft_made_after_launch(service):
    add_mail(service, "Old news", minutes_ago=1)
    async with drive(service) as ui:
        assert ui.subject == "Old news"
        add_draft(service, "Late", "A late draft.")
        await ui.refresh()
        assert ui.subject == "Late" and "A late draft." in ui.text


async def test_with_the_real_loop_new_mail_is_fetched_read_and_landed_on_unseen(service, home):
    asks = raw_mail("Meeting", "Hi Sam,\n\nCan we meet on 23 January at 14:00?\n\nAnn", minutes_ago=60)
    (home / "mail/new/1").write_bytes(asks)
    (home / "mail/new/2").write_bytes(raw_mail("Newsletter", List_Id="<news.example.org>"))
    async with drive(service, background=True) as ui:
        await ui.until(lambda: "waits for you" in ui.text and "hold:" in ui.text, seconds=60)
        assert ui.subject == "Meeting" and not ui.app.item.row.seen


async def test_the_cursor_stays_on_its_mail_when_more_arrives(service):
    for n in range(60):
        add_mail(service, f"Mail {n}", minutes_ago=100 + n)
    async with drive(service, (80, 24)) as ui:
        await ui.press("pagedown", "pagedown", "k")
        subject = ui.subject
        row = next(y for y, line in enumerate(ui.text.splitlines()) if "▌" in line)
        add_mail(service, "Newer", minutes_ago=1)
        add_draft(service, "Urgent", priority=5)
        await ui.refresh()
        assert ui.subject == subject and subject in ui.text.splitlines()[row]


async def test_a_long_list_is_read_only_near_the_view(service):
    row = service.messages.get(add_mail(service, "Template"))
    asked = []

    class Endless:
        def count(self):
            return 200_000

        def page(self, offset, limit):
            asked.append(limit)
            return [replace(row, subject=f"Number {n}") for n in range(offset, min(offset + limit, 200_000))]

        def index_of(self, id):
            return None

    async with drive(service) as ui:
        ui.home.inbox.show(ListSource("Many", lambda service, pinned: Endless()))
        await ui.settle()
        await ui.press("G")
        assert "Number 199999" in ui.text and "200,000/200,000" in ui.text
        assert sum(asked) <= 5 * PAGE


async def test_another_source_can_be_listed_and_escape_returns(service):
    add_mail(service, "Plain")
    hit = service.messages.get(add_mail(service, "Hit", minutes_ago=90))
    async with drive(service) as ui:
        ui.home.inbox.show(ListSource("Hits", lambda service, pinned: FixedRows([hit])))
        await ui.settle()
        assert "Plain" not in ui.text and ui.subject == "Hit"
        await ui.press("escape")
        assert "Plain" in ui.text


async def test_rows_read_without_colour_and_wide_text_keeps_its_columns(service):
    furnish(service)
    add_mail(service, "👨‍👩‍👧 ❤️ 全形文字" * 9, sender="長長長長長長長長長長長長 <long@example.org>")
    async with drive(service) as ui:
        rows = [ui.home.inbox.line_at(y).plain for y in range(7)]
        assert rows[0].split()[1:3] == ["meeting", "Ann"] and "4" in rows[0] and "✎ decline" in rows[0]
        assert "? asks" in rows[2]
        assert len({cell_len(row) for row in rows}) == 1
        assert {cell_len(strip.text) for strip in ui.strips} == {160}


async def test_the_words_that_a_time_came_from_are_highlighted_across_a_line_break(service):
    furnish(service)
    async with drive(service, (80, 24)) as ui:
        lines = ui.home.message.lines
        marked = [line.plain[s.start : s.end] for line in lines for s in line.spans if s.style == TIME_WORDS]
        assert len(marked) == 2 and " ".join(marked) == "Friday, 3:30 to 6 pm"


async def test_a_long_quote_is_folded_until_asked_for(service):
    quote = "".join(f"> old line {n}\n" for n in range(8))
    add_mail(service, "Re: x", f"Agreed.\n\nOn Mon, 12 Jan 2026, Sam Lee <me@example.com> wrote:\n{quote}")
    async with drive(service) as ui:
        assert "quoted lines" in ui.text and "old line 5" not in ui.text
        await ui.press('"')
        assert "old line 5" in ui.text


async def test_a_strangers_text_is_never_markup_or_an_escape(service):
    message = add_mail(service, HOSTILE, f"{HOSTILE} \x1b[2J", sender='"[i]Eve[/i]" <eve@example.org>')
    steps = [step("draft_email", HOSTILE, f"\x1b]0;{HOSTILE}", input={HOSTILE: HOSTILE})]
    run = add_run(service, message, "reply", steps=steps, answer=HOSTILE)
    propose(service, run, message, HOSTILE)
    async with drive(service, (200, 60), toasts=True) as ui:
        assert ui.text.count(HOSTILE) >= 6 and "\x1b" not in ui.text
        service.emit(MailTriaged(message, 5, "[u]Eve", "[/urgent] now"))
        service.emit(Notice("[/broken] \x1b[31mnotice", "error"))
        await ui.until(lambda: "[/urgent] now" in ui.text and "[/broken] [31mnotice" in ui.text)
        assert "Urgent, from [u]Eve" in ui.text
        await ui.press("y", "q")
        assert HOSTILE in ui.text
        await ui.press("escape", "t")
        assert ui.text.count(HOSTILE) >= 4


async def test_toasts_never_cover_the_draft(service):
    furnish(service)
    async with drive(service, (80, 24), toasts=True) as ui:
        for number in range(4):
            service.emit(Notice(f"Trouble {number} " + "with many words " * 6, "error"))
        await ui.until(lambda: "Trouble 3" in ui.text)
        assert all(line in ui.text for line in ui.home.review.plain.splitlines())


async def test_the_mouse_selects_opens_and_presses_keys_in_the_bar(service):
    furnish(service)
    async with drive(service) as ui:
        await ui.pilot.click(ui.home.inbox, offset=(20, 5))
        await ui.settle()
        assert ui.subject == "Your receipt" and not ui.app.item.row.seen
        await ui.pilot.double_click(ui.home.inbox, offset=(20, 1))
        await ui.settle()
        assert ui.subject == "Product review" and ui.app.item.row.seen
        await ui.pilot.click(ui.home.key_bar, offset=(ui.home.key_bar.content.plain.index("discard"), 0))
        await ui.settle()
        assert "2 to decide" in ui.text
