"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import Folders

WORDS = Folders(
    sent=("gesendet", "gesendete objekte", "gesendete elemente"),
    drafts=("entwürfe",),
    archive=("archiv",),
    trash=("papierkorb", "gelöschte elemente"),
)
