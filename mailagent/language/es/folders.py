"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import FolderNames

WORDS = FolderNames(
    sent=("enviados", "elementos enviados"),
    drafts=("borradores",),
    archive=("archivo",),
    junk=("correo no deseado",),
    trash=("papelera", "elementos eliminados"),
)
