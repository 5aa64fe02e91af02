"""Makes attachments searchable, newest first."""

from collections.abc import Callable
from contextlib import suppress

from mailagent.errors import MailagentError
from mailagent.mail.attachments.extract import can_extract, extract_text
from mailagent.mail.messages import Messages
from mailagent.store.database import StoreError


def index_attachments(messages: Messages, stop: Callable[[], bool]) -> bool:
    """Works until none is left, which it returns, or until `stop`."""
    while waiting := messages.needing_attachment_text(50):
        for message in waiting:
            if stop():
                return False
            messages.set_attachment_text(message, _text_of(messages, message))
    return True


def _text_of(messages: Messages, message: int) -> str:
    try:
        attachments = messages.mail(message).attachments
    except StoreError:
        raise
    except MailagentError:
        return ""
    texts = []
    for attachment in filter(can_extract, attachments):
        # One that cannot be read is still found by its name.
        with suppress(MailagentError):
            texts.append(extract_text(attachment))
    return "\n".join(texts)
