"""What a folder is for, and how to tell from its name where the server does not say."""

import unicodedata

from mailagent.language.merged import merged
from mailagent.language.topics.folders import FolderNames

ROLES = ("inbox", "other", "sent", "drafts", "archive", "junk", "trash")
"""Of the folders that hold one message, the one whose role comes first stands for it."""

DEFAULT_NAMES = {
    "inbox": "INBOX",
    "sent": "Sent",
    "drafts": "Drafts",
    "archive": "Archive",
    "junk": "Junk",
    "trash": "Trash",
}

_TOP_LEVELS = ("inbox", "[gmail]", "[google mail]")


def guess_role(name: str, delimiter: str) -> str:
    """Only a top folder has a role: "Clients/Archive" is not where mail is archived."""
    plain = unicodedata.normalize("NFC", name).lower()
    if plain == "inbox":
        return "inbox"
    for top in _TOP_LEVELS:
        plain = plain.removeprefix(top + delimiter)
    return next((role for role, names in vars(merged(FolderNames)).items() if plain in names), "other")
