"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import FolderNames

WORDS = FolderNames(
    sent=(
        "envoyés", "éléments envoyés", "messages envoyés", "enviados", "posta inviata", "verzonden",
        "отправленные", "送信済み", "送信済みメール", "보낸편지함",
    ),
    drafts=("brouillons", "rascunhos", "bozze", "concepten", "черновики", "下書き", "임시보관함"),
    archive=("arquivo", "archivio", "archief", "архив", "アーカイブ"),
    junk=("indésirables", "courrier indésirable", "спам", "迷惑メール", "스팸편지함"),
    trash=("corbeille", "lixeira", "cestino", "prullenbak", "корзина", "удаленные", "ゴミ箱", "휴지통"),
)  # fmt: skip
