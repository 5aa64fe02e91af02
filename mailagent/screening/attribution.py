"""Works out who really wrote a mail, where its headers and the user's sent mail show that From misleads."""

from dataclasses import replace

from mailagent.config.model import Config
from mailagent.mail.authorship import own_addresses, with_author
from mailagent.mail.messages import Messages
from mailagent.mail.model import Mail
from mailagent.mail.parse.automatic import is_no_reply, list_names, may_be_an_auto_reply

_DISCUSSION_HEADERS = ("list-post", "mailing-list", "x-mailing-list", "x-mailman-version")
_REFERENCES_TRIED = 5


def attributed(mail: Mail, config: Config, messages: Messages) -> Mail:
    """A form's mail gets its visitor as the sender, and a person's answer to the user stops being bulk."""
    if mail.sender.key in config.addresses and _sent(mail.message_id, messages):
        return mail
    if mail.automatic == "bulk" and _answers_the_user(mail, config, messages):
        return replace(mail, automatic=None)
    return with_author(mail, config.addresses)


def _sent(message_id: str, messages: Messages) -> Mail | None:
    """Only a Sent folder shows that the user wrote a mail, since anyone can put their address in From."""
    return next((messages.mail(id) for id in messages.sent_with_id(message_id)), None)


def _answers_the_user(mail: Mail, config: Config, messages: Messages) -> bool:
    parents = (mail.in_reply_to, *reversed(mail.references[-_REFERENCES_TRIED:]))
    mine = next(filter(None, (_sent(parent, messages) for parent in parents)), None)
    if mine is None or is_no_reply(mail.sender) or may_be_an_auto_reply(mail):
        return False
    own = own_addresses(mail, config.addresses, config.user.name)
    return any(person.key in own for person in (*mail.to, *mail.cc)) and not _is_list_post(mail, mine)


def _is_list_post(mail: Mail, mine: Mail) -> bool:
    """A list's own address is among the recipients, or its post comes from someone who was not written to."""
    written_to = {person.key for person in (*mine.to, *mine.cc, *mine.bcc)}
    addressed = written_to | {person.key for person in (*mail.to, *mail.cc, *mail.reply_to)}
    # The id of talk@lists.example is talk.lists.example.
    names = {name.replace("@", ".") for name in list_names(mail)}
    if any(key.replace("@", ".") in names for key in addressed):
        return True
    if mail.sender.key in written_to:
        return False
    same_firm = mail.sender.key.rpartition("@")[2] in {key.rpartition("@")[2] for key in written_to}
    return any(map(mail.header, _DISCUSSION_HEADERS)) or (bool(names) and not same_firm)
