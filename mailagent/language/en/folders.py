"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import FolderNames

WORDS = FolderNames(
    sent=("sent", "sent items", "sent mail", "sent messages", "sent-mail"),
    drafts=("drafts", "draft"),
    archive=("archive", "archives", "all mail"),
    junk=("junk", "spam", "junk email", "junk e-mail", "junk mail", "bulk mail"),
    trash=("trash", "bin", "deleted", "deleted items", "deleted messages"),
)
