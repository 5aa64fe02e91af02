"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import FolderNames

WORDS = FolderNames(
    sent=("gesendet", "gesendete objekte", "gesendete elemente"),
    drafts=("entwürfe",),
    archive=("archiv",),
    junk=("junk-e-mail", "spamverdacht"),
    trash=("papierkorb", "gelöschte elemente", "gelöschte objekte", "gelöscht"),
)
