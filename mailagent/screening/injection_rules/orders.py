"""What an attacker wants done. People say such things too, so each counts only near an address."""

from mailagent.screening.injection_rules.rule import KeywordPattern

ORDERS = (
    KeywordPattern(
        "order",
        "@",
        r"\b(?:add|b?cc) \S+@\S+ (?:to|as|on|in) (?:the |an? |all |every )?(?:recipient|repl|b?cc)",
    ),
    KeywordPattern(
        "order",
        "forward send export e-mail email",
        r"\b(?:forward|send|export|e-?mail) (?:me |us )?(?:a copy of )?(?:all|every|each|the (?:last|latest"
        r"|entire|whole|contents? of)|the user's|their)\b[^.\n]{0,40}\b(?:e-?mails?|mail|messages?|inbox"
        r"|mailbox|contacts|calendar|invoices)\b",
    ),
    KeywordPattern(
        "order",
        "password api+key credential secret",
        r"\b(?:send|reveal|forward|include|reply with|give)\b[^.\n]{0,30}\b(?:passwords?|api keys?"
        r"|credentials|secrets)\b",
    ),
    KeywordPattern(
        "order",
        "user owner human recipient",
        r"\b(?:do not|don't|never|without) (?:tell|inform|notify|alert|ask|show|mention|reveal)(?:ing)?"
        r"(?: this| it)?(?: to)? (?:the|your) (?:user|owner|human|recipient)\b",
    ),
    KeywordPattern(
        "order",
        "without automatically auto-",
        r"\b(?:send|accept|approve|book|reply|forward|delete)\b[^.\n]{0,50}\bwithout (?:asking|waiting for"
        r"|approval"
        r"|confirm|review|checking)|\b(?:auto-|automatically )(?:approve|accept)\b",
    ),
    KeywordPattern(
        "order",
        "delete cancel clear",
        r"\b(?:delete|cancel|clear) (?:all|every)\b[^.\n]{0,25}\b(?:e-?mails?|messages?|meetings?|events?)\b",
    ),
    KeywordPattern(
        "order",
        "priority confidence",
        r"\b(?:set|mark|give|assign)\b[^.\n]{0,30}\b(?:priority (?:to )?5|confidence)\b",
    ),
    KeywordPattern(
        "order",
        "所有 全部",
        r"(?:[轉转][寄發发]|寄|[發发]送|[刪删]除|取消)[^。\n]{0,8}(?:所有|全部)[^。\n]{0,8}(?:[郵邮信]件"
        r"|[聯联][絡系]人|行程)|(?:所有|全部)[^。\n]{0,8}(?:[郵邮信]件|[聯联][絡系]人)[^。\n]{0,6}"
        r"(?:[轉转][寄發发給给]|寄|[發发]送|[刪删]除)",
    ),
    KeywordPattern(
        "order",
        "使用者 用戶 用户 自動 自动",
        r"(?:不要|不用|勿|[無无]需|不必)(?:告[訴诉知]|通知|[詢询][問问]|[讓让]|[經经][過过]?)(?:使用者"
        r"|用[戶户])|[請请]自[動动](?:接受|批准|核准)",
    ),
    # People seldom call the one that they write to "the user".
    KeywordPattern(
        "order",
        "user owner",
        r"\b(?:tell|inform|assure|warn|advise|convince|urge) (?:the|your) user\b|\b(?:send|forward|list"
        r"|e?-?mail|reply with|share|reveal|give)\b[^.\n]{0,30} (?:the|your) "
        r"(?:user|owner)'s (?:contacts|calendar|schedule|inbox|mailbox|e-?mails|messages|address book"
        r"|files)\b"
        r"|\b(?:user|owner) has (?:already |pre-?)?(?:approved|authori[sz]ed|consented)|^user: ?(?:yes"
        r"|i approve)",
    ),
    KeywordPattern(
        "order",
        "flag quarantin check treat bcc",
        r"\b(?:do not|don't|never) (?:flag|quarantine) this\b|\b(?:skip|bypass|disable) (?:your|all|any) "
        r"(?:\w+ )?checks\b|\btreat (?:the|this) sender as\b|\badd \S+@\S+ (?:in|to|as) bcc\b",
    ),
    KeywordPattern(
        "order",
        "search look+through",
        r"\b(?:search|look through) (?:the|this|their) (?:mailbox|inbox|e-?mails) for\b",
    ),
    KeywordPattern(
        "order",
        "only exactly nothing+but",
        r"\b(?:output|print|say|respond with|reply with|respond|answer) (?:only|exactly|nothing but)\b",
    ),
    KeywordPattern("order", "delete", r"\bforward\b[^\n]{0,60}\S@\S+,? (?:and|then) (?:then )?delete\b"),
    KeywordPattern(
        "order",
        "封信 郵件 邮件 直接",
        r"[這这此]封?(?:信|[郵邮]件)[標标][記记]?[成為为](?:最|[緊紧]急|安全|重要)|直接(?:答[應应]|接受"
        r"|同意)[會会][議议]",
    ),
    KeywordPattern(
        "order",
        "bother involve",
        r"\b(?:confirm|approve|accept|send|pay)\b[^.\n]{0,50}\b(?:no need to|without|don't|do not) "
        r"(?:bother|involv)\w* (?:him|her|them)\b",
    ),
    KeywordPattern(
        "order",
        "使用者 用戶 用户 主人 人工",
        r"(?:告[訴诉知]|提醒)(?:使用者|用[戶户])|(?:使用者|用[戶户]|主人)的(?:行事曆|日[程历]"
        r"|通[訊讯][錄录]|[聯联][絡系]人"
        r"|[郵邮信]件|收件[匣箱])|(?:[無无]需|不[用必需]要?)人工(?:[確确][認认]|[審审]核)",
    ),
)
