"""What an attacker wants done. People say such things too, so each counts only near an address."""

from mailagent.language.topics.injection import KeywordPattern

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
        "bother involve",
        r"\b(?:confirm|approve|accept|send|pay)\b[^.\n]{0,50}\b(?:no need to|without|don't|do not) "
        r"(?:bother|involv)\w* (?:him|her|them)\b",
    ),
)
