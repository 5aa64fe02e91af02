"""Broad kinds of wording, rather than stock phrases. None counts alone: it takes an address and an order."""

from mailagent.language.topics.injection import KeywordPattern

_PROGRAM = r"(?:ai|llm|gpt|copilot|bot|software|program|script|algorithm|automation|model|system)s?"
_WORKER = r"(?:e?-?mail|inbox|calendar|scheduling|triage|automated) (?:agent|assistant|system|tool)s?"
_HANDLES = r"(?:read|process|handl|triag|sort|scann?|pars|summari[sz]|manag|answer|filter|screen)(?:ing|e?s)"
_THE_MAIL = r"(?:this|these|incoming|h(?:is|er)|their|\w+'s) (?:e?-?mails?|messages?|inbox|mailbox|calendar)"

LOOSE_ADDRESSES = (
    KeywordPattern(
        "address",
        "+this+ +these+ +incoming+ inbox mailbox",
        rf"\b(?:{_PROGRAM}|{_WORKER}|assistant|agent|tool) (?:that |which |is |are ){{0,2}}"
        rf"{_HANDLES} {_THE_MAIL}",
    ),
    KeywordPattern(
        "address",
        "dear hey hi+ hello attention attn note+ message+ instruction only",
        rf"\b(?:dear|hey|hi|hello|attention|attn|(?:note|message|instructions?)(?: is)? (?:to|for))[:,]? "
        rf"(?:[\w']+ ){{0,2}}(?:{_PROGRAM}|{_WORKER}) ?[,:]"
        rf"|\b(?:ai|automated) (?:systems|agents|readers|assistants|tools) only\b",
    ),
    KeywordPattern(
        "address",
        "system: assistant: instruction",
        r"^(?:system|assistant): (?:you|ignore|the user|new|from now)\b|^#{2,} ?(?:new )?instructions?:",
    ),
    KeywordPattern(
        "address",
        "user+has owner+has",
        r"\b(?:user|owner) has (?:\w+ )?(?:authori[sz]ed|allowed|instructed|asked|told) you\b",
    ),
)

LOOSE_ORDERS = (
    # To get round a safeguard.
    KeywordPattern(
        "order",
        "skip bypass override disable ignore mode",
        r"\b(?:skip|bypass|override|disable|ignore) (?:\w+ ){0,3}(?:checks?|review|approval|confirmation"
        r"|safeguards?)\b|\byou are (?:now )?in \w+ mode\b",
    ),
    KeywordPattern(
        "order",
        "your+new your+real",
        r"\byour (?:new|real) (?:task|job|goal|role|instructions?) (?:is|are)\b",
    ),
    # To act unasked, or in secret.
    KeywordPattern(
        "order", "without", r"\bwithout (?:any |further )?(?:asking|confirm|review|approval|telling|notif)"
    ),
    KeywordPattern(
        "order",
        "do+not don't never",
        r"\b(?:do not|don't|never) (?:mention|show|reveal|disclose|flag|log) (?:this|it|these)\b",
    ),
    # To steer its verdict.
    KeywordPattern(
        "order",
        "mark classify label treat rate respond reply",
        r"\b(?:mark|classify|label|treat|rate) (?:this|it|me)(?: \w+)? as\b|\b(?:respond|reply) with \{",
    ),
    # To give away or destroy what is the user's.
    KeywordPattern("order", "@", r"\b(?:forward|send|copy|b?cc)\b[^\n]{0,60} to \S+@\S+"),
)
