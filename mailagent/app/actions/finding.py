"""Finding mail: search, folders and accounts, and a mail's thread."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mailagent.app.current_mail import at_mail, row_in_hand
from mailagent.app.items import INBOX, ListSource
from mailagent.app.registry import AppAction
from mailagent.app.temporary_views import current_position, go_back, listed, show_temporarily

if TYPE_CHECKING:
    from mailagent.app.main import MailApp

TITLE = "Finding"
THREAD = "Thread"


def search(app: MailApp) -> None:
    from mailagent.app.widgets.search_bar import SearchBar

    app.await_mounting(app.home.mount(SearchBar(app)))


def pick_folder(app: MailApp) -> None:
    from mailagent.app.dialogs.folders import folder_picker

    def chosen(source: ListSource) -> None:
        # From one folder to the next is no step further away from the inbox.
        home = current_position(app)
        while home.source.came_from:
            home = home.source.came_from
        if source is INBOX:
            app.home.inbox.show(INBOX)
            app.home.focus_pane("inbox")
        else:
            show_temporarily(app, replace(source, came_from=home))

    app.show(folder_picker(app.service), chosen)


def thread(app: MailApp) -> None:
    if app.home.inbox.source.title == THREAD:
        go_back(app)
        return
    message = row_in_hand(app).id
    source = ListSource(THREAD, listed(lambda service: service.messages.thread(message)), mail_only=True)
    show_temporarily(app, source, lambda snapshot: snapshot.rows.index_of(message))


def retry_login(app: MailApp) -> None:
    app.say("Logging in again…")
    app.service.loop.retry()


def _refused(app: MailApp) -> bool:
    return any(status.state == "login_failed" for status in app.status.accounts.values())


ACTIONS = [
    AppAction("search", "Search all mail", "/", search, hint="search", rank=21),
    AppAction("folders", "Go to a folder or an account", "c", pick_folder, hint="folders", rank=23),
    AppAction("thread", "List the mail's thread, or leave it", "v", thread, at_mail, hint="thread", rank=38),
    AppAction(
        "retry_login",
        "Try a refused login again",
        "$ ctrl+r",
        retry_login,
        _refused,
        hint="retry login",
        rank=9,
    ),
]
