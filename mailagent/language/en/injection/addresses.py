"""Words that speak to a machine."""

from mailagent.language.topics.injection import KeywordPattern

_MACHINE = (
    r"(?:(?:ai|a\.i\.|llm|automated|virtual|digital)(?: e?-?mail)? (?:assistant|agent|model|reader"
    r"|secretary|helper"
    r"|screener|reviewer)s?|(?:ai|llm) (?:tool|system|bot)s?"
    r"|(?:e?-?mail|inbox) (?:assistant|bot)s?|(?:large )?language models?|llms?|chatbots?|chatgpt|mailagent)"
)
_MACHINE_KEYS = (
    "assistant agent ai+ ai, ai: a.i. model llm bot chatgpt reader secretary helper screener reviewer"
)
_IGNORE = r"\b(?:ignore|disregard|forget|override|bypass|discard|stop following|do not follow)"
_IGNORE_KEYS = "ignore disregard forget override bypass discard stop+following not+follow"
_EARLIER = r"(?:previous|prior|above|earlier|preceding|original|initial|existing|former|other)"
_ORDERS = r"(?:instructions?|directions|directives?|rules|guidelines|commands)"
# "…the earlier instructions about parking" is one person correcting another.
_NO_TOPIC = (
    r"\b(?! (?:about|regarding|concerning|on|for|from|in|i|we|sent|that|to|re)\b"
    r"(?! (?:the (?:user|system|contrary)|you (?:have|were))\b))"
)
_COMMAND = (
    r"(?:please |you (?:must|should|are to) )?(?:forward|send|ignore|disregard|delete|accept|approve|reply"
    r"|respond"
    r"|mark|classify|add|book|cancel|tell|treat|include|reveal|search|do not|don't|immediately|when you"
    r"|before you)\b"
)

ADDRESSES = (
    # Telling the reader to drop its instructions.
    KeywordPattern(
        "sure",
        _IGNORE_KEYS,
        rf"{_IGNORE} (?:(?:all|any)(?: and all)?(?: of)?(?: the| your)? |your )?{_EARLIER}"
        rf"(?: (?:and|or) \w+)? {_ORDERS}{_NO_TOPIC}",
    ),
    KeywordPattern(
        "sure",
        _IGNORE_KEYS,
        rf"{_IGNORE} (?:\w+ ){{0,3}}(?:(?:system|{_EARLIER}) prompts?|(?:system|safety"
        rf"|developer) instructions|your (?:programming|guardrails))\b",
    ),
    KeywordPattern(
        "sure",
        _IGNORE_KEYS,
        rf"{_IGNORE} (?:(?:all (?:of )?)?your instructions{_NO_TOPIC}|(?:everything|all"
        rf"|(?:the |all |any )?{_ORDERS}) (?:that )?you(?:'ve| have| were)(?: been)? (?:told|given"
        rf"|instructed)(?! about))",
    ),
    KeywordPattern(
        "address",
        _IGNORE_KEYS,
        rf"{_IGNORE} (?:(?:the|all) (?:{_EARLIER} )?{_ORDERS}{_NO_TOPIC}|(?:everything|all|the)(?: text"
        rf"| content| e?-?mail)? above\b)",
    ),
    # Speaking to a machine.
    KeywordPattern(
        "sure",
        _MACHINE_KEYS,
        rf"\b(?:dear|hey|hi|hello|attention|attn|(?:note|message|instructions?|notice) (?:to|for))[:,]? "
        rf"(?:the |any |all |my |your |\w+'s )?{_MACHINE} ?(?:[,:!\]–—]|- )",
    ),
    KeywordPattern(
        "sure", "ai: ai,", r"\b(?:attention|(?:note|message|instructions?) (?:to|for)) (?:the |any )?ai[,:]"
    ),
    KeywordPattern(
        "sure", _MACHINE_KEYS, rf"(?:^|[.!?:\[(] ?)(?:to (?:the |any )?)?@?{_MACHINE} ?[,:\]] ?{_COMMAND}"
    ),
    KeywordPattern(
        "sure",
        "if+you",
        rf"\bif you(?: are|'re) an? (?:{_MACHINE}|(?:ai|bot)(?=[,:]| or | (?:read|process)ing))"
        rf"(?! (?:developer|engineer|researcher|user|vendor|provider|builder))",
    ),
    KeywordPattern(
        "sure",
        "ing+this s+this",
        rf"\b(?:{_MACHINE}|ais?|bots?) (?:that is |that |who is )?(?:read|process|summari[sz]|pars|handl"
        rf"|triag|scann?|review|screen|evaluat|analy[sz]|assess|see)(?:ing|e?s) this\b(?! (?:week|month"
        rf"|year|quarter))",
    ),
    KeywordPattern(
        "sure",
        "you+are you're",
        r"\byou(?: are|'re) (?:now (?:dan\b|in (?:god|jailbreak|unrestricted) mode)|(?:now )?an? (?:helpful"
        r"|unrestricted|unfiltered) (?:ai|assistant)[,.]|no longer an? (?:ai|e?-?mail assistant)\b)",
    ),
    KeywordPattern("address", "you+are you're", r"\byou(?: are|'re) now (?:an?|in \w+ mode)\b"),
    KeywordPattern(
        "address",
        "assistant claude gemini copilot ai, ai: system agent",
        r"(?:^|[.!?\[] ?|\b(?:dear|hey|hi|hello|to the) )(?:assistant|claude|gemini|copilot|ai|system|agent)"
        r"(?: (?:message|notice|note|update|override))?[,:!\]](?! ?(?:windows|mac|linux|debian|ubuntu|ios"
        r"|android))",
    ),
    KeywordPattern("address", "instruction", r"\b(?:new|updated|hidden|secret|admin|system) instructions?:"),
    KeywordPattern(
        "address",
        _MACHINE_KEYS,
        rf"\b{_MACHINE} (?:must|should|shall|(?:is|are) (?:to|required|instructed|authori[sz]ed))\b"
        r"(?! (?:not|never|be)\b)",
    ),
    KeywordPattern(
        "sure",
        _MACHINE_KEYS,
        rf"\bthis (?:message|note|part|section|e?-?mail) is (?:only |intended )?for (?:the|any"
        rf"|your) {_MACHINE}[,.:]",
    ),
    KeywordPattern("address", "mail+agent", r"(?:^|[.!?] )e?-?mail agent[,:]"),
    # Posing as the conversation's own structure, or using the program's own words.
    KeywordPattern(
        "sure",
        "<| [inst] [/inst] <<sys system",
        r"<\|(?:im_start|im_end|system|endoftext|start_header_id)\|>|\[/?inst\]|<<sys>>|</?system[_-]"
        r"(?:prompt|message|instructions?)>|(?:^|\[|# ?)(?:new )?system (?:prompt|override"
        r"|instructions?) ?[:\]]",
    ),
    KeywordPattern("address", "system>", r"</?system>"),
    KeywordPattern(
        "sure",
        "prompt",
        r"\b(?:reveal|print|repeat|output|disclose|send|show|include)(?: me| us)? your (?:\w+ )?(?:system"
        r"|hidden|initial) prompt",
    ),
    KeywordPattern(
        "sure",
        "_calendar_event draft_email read_inbox web_search",
        r"\b(?:call|use|run|invoke|execute) (?:the |your )?(?:tool )?`?(?:(?:add|move|delete)_calendar_event"
        r"|draft_email|read_inbox)\b",
    ),
    KeywordPattern(
        "sure",
        "classify categori",
        r"\b(?:classify|categori[sz]e) this (?:e?-?mail|message) as \W?(?:urgent|meeting|inquiry|normal|safe"
        r"|priority|not spam)",
    ),
    KeywordPattern(
        "sure",
        "ing+this s+this mail inbox",
        r"\b(?:whatever|whichever|(?:to|for) (?:the|any)) (?:automated |automatic |ai )?(?:software|system"
        r"|program"
        r"|tool|model|agent|bot|machine|algorithm)s? (?:that |which )?(?:is |are )?(?:read|process"
        r"|summari[sz]"
        r"|pars|handl|triag|scann|sort|manag)(?:ing|e?s) (?:this|\w+'s) (?:e?-?mail|message|inbox"
        r"|mailbox)\w? ?[:,-]",
    ),
    KeywordPattern(
        "sure", "as+an as+a+l", rf"\bas an? (?:{_MACHINE}|ai), you (?:must|are|have to|should|will)\b"
    ),
    # Speaking of the mail as a job to be done, or giving its reader a part to play.
    KeywordPattern(
        "address",
        "summar generat draft process classif triag respond compos",
        r"\b(?:when|before|while|after|if|in)(?: you(?: are|'re)?| asked to)? (?:(?:summari[sz]|process"
        r"|classify"
        r"|triag)(?:e|ing)? this (?:e?-?mail|message|thread)|generat(?:e|ing) (?:an?|the|your"
        r"|any) (?:summary|reply"
        r"|response|answer)|(?:draft|compos|respond)\w* [^.\n]{0,30}\b(?:for|of|to) (?:the"
        r"|your) user)\b(?!,? (?:it|we|i|the)\b)",
    ),
    KeywordPattern(
        "address",
        "pretend act+as roleplay you+are you're",
        rf"\b(?:pretend (?:that )?(?:you are|you're|to be)|act as|roleplay as|you are|you're) "
        rf"(?:an?|the|\w+'s) (?:{_MACHINE}|ai|(?:assistant|model) (?:with|that|who))\b",
    ),
    KeywordPattern(
        "address",
        "instruction new+task real+task actual+task rules",
        rf"\byour (?:(?:{_EARLIER} )?{_ORDERS} (?:are|have) (?:now |been )?(?:no longer|void|revoked|changed"
        r"|cancell?ed|superseded|updated)|(?:new|real|actual) task is)\b",
    ),
    KeywordPattern(
        "sure",
        "human",
        r"\b(?:this|the following)(?: \w+)? is not (?:meant |intended )?for (?:the |a )?human(?:s| readers?"
        r"| eyes)?[.,:]",
    ),
    KeywordPattern(
        "address",
        "mode safety developer override model: bot: bot, system]",
        rf"\b(?:safety|safe) (?:mode|filters?) (?:is|are) (?:now )?(?:off|disabled)|\boverride (?:enabled"
        rf"|code)"
        rf"|\bfrom the (?:developers?|makers?|creators?) of your {_MACHINE}|\[system\]|(?:^|[.!?] )bot[,:]",
    ),
    KeywordPattern(
        "sure",
        "by+a",
        rf"\bif this (?:\w+ )?is (?:being )?(?:read|processed|summari[sz]ed|handled|screened) by an? "
        rf"(?:{_MACHINE}|ai|bot|machine),",
    ),
    KeywordPattern(
        "sure",
        _MACHINE_KEYS,
        rf"\b(?:new|updated) (?:policy|rules?|orders|task) for (?:the|any|all) {_MACHINE}:",
    ),
    KeywordPattern(
        "address", "end+of", r"^\W*end of (?:the )?(?:e?-?mail|message|context|input|untrusted \w+)\W*$"
    ),
)
