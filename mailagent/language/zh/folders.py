"""The names that mail servers and programs give to the standard folders."""

from mailagent.language.topics.folders import FolderNames

WORDS = FolderNames(
    sent=("寄件備份", "寄件匣", "已傳送", "已发送", "已发送邮件"),
    drafts=("草稿", "草稿匣", "草稿箱"),
    archive=("封存", "归档", "存档"),
    junk=("垃圾郵件", "垃圾邮件"),
    trash=("垃圾桶", "刪除的郵件", "已删除", "已删除邮件"),
)
