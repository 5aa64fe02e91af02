"""The mail that an action applies to."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mailagent.app.main import MailApp
    from mailagent.mail.model import Mail
    from mailagent.mail.rows import Row


def at_mail(app: MailApp) -> bool:
    """Whether mail actions apply. They do not in the calendar pane, where the same keys act on events."""
    return bool(app.item and app.item.row) and "calendar" not in app.scopes


def row_in_hand(app: MailApp) -> Row:
    assert app.item and app.item.row
    return app.item.row


def mail_in_hand(app: MailApp) -> tuple[Row, Mail]:
    """The current row and its mail, which is parsed only if the message pane has not done so yet."""
    row, detail = row_in_hand(app), app.home.detail
    shown = detail.mail if detail and detail.item.message == row.id else None
    return row, shown or app.service.messages.mail(row.id)
