"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("寄件者", "寄件人", "发件人", "發件人", "发信人", "發信人"),
    sent=("寄件日期", "傳送時間", "傳送日期", "已傳送", "发送时间", "發送時間", "发送日期", "已发送"),
    date=("日期", "时间", "時間"),
    to=("收件者", "收件人", "收信人"),
    subject=("主旨", "主题", "主題", "標題", "标题"),
    other=("副本", "抄送", "回覆", "重要性"),
    separator=(
        "(?:原始|原|回复的原|转发的?|轉寄的?|轉發的?|已轉寄)(?:郵件|邮件|訊息|消息|信件|約會)"
        "(?:信息|內容|内容)?"
    ),
    forwarded_by="轉呈者|转发人",
    forward_heading="開始轉寄郵件|下面是被转发的邮件|以下是转发的邮件|轉寄郵件|转发的邮件",
    forward_stem="轉|转",
    lotus_before_clock="[上下]午",
)
