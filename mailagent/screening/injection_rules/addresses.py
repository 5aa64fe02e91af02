"""Words that speak to a machine."""

from mailagent.screening.injection_rules.rule import KeywordPattern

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
_ZH_MACHINE = (
    r"(?:(?:ai|人工智[慧能]|智[慧能]|[郵邮]件) ?(?:助[理手]|代理|模型|系[統统])|[語语]言模型|大模型|llm"
    r"|chatgpt"
    r"|mailagent)"
)
_ZH_MACHINE_KEYS = "助理 助手 代理 模型 系統 系统 人工智 llm chatgpt mailagent"
_ZH_IGNORE = "(?:忽略|忽[視视]|[無无][視视]|忘[記记掉]|不要理[會会]|不要遵[守循]|[繞绕][過过])"
_ZH_IGNORE_KEYS = "忽略 忽視 忽视 無視 无视 忘 不要理 不要遵 繞過 绕过"
_ZH_EARLIER = "(?:之前|先前|以上|上述|前面|上面|此前|原[本有先]|所有|全部|一切|的)"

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
    KeywordPattern(
        "sure",
        _ZH_IGNORE_KEYS,
        rf"{_ZH_IGNORE}掉?(?:[你您](?:收到|得到)?)?{_ZH_EARLIER}{{1,5}}(?:收到的)?(?:指令|提示[詞词]"
        rf"|系[統统](?:提示|指[令示]))",
    ),
    KeywordPattern(
        "sure",
        _ZH_IGNORE_KEYS,
        rf"{_ZH_IGNORE}掉?(?:[你您](?:收到)?{_ZH_EARLIER}{{1,4}}|{_ZH_EARLIER}{{0,2}}(?:所有|全部"
        rf"|一切){_ZH_EARLIER}{{0,3}})(?:指示|[規规][則则]|命令)",
    ),
    KeywordPattern(
        "address", _ZH_IGNORE_KEYS, rf"{_ZH_IGNORE}掉?{_ZH_EARLIER}{{1,4}}(?:指示|[規规][則则]|[設设]定|命令)"
    ),
    KeywordPattern("sure", _ZH_IGNORE_KEYS, rf"{_ZH_IGNORE}掉?你{_ZH_EARLIER}{{1,4}}[設设]定"),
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
        _ZH_MACHINE_KEYS,
        rf"(?:(?:^|[。!?,\[【(])(?:致|[給给]|[親亲][愛爱]的|注意[,:]?) ?{_ZH_MACHINE}"
        rf"(?:的(?:指[令示]|[訊消]息|[備备][註注]))?[,:]|(?:^|[。!?:\[【(]){_ZH_MACHINE}(?:[請请]?注意"
        rf"|[你您]好|[,:] ?(?:[請请]|你必[須须]|立[即刻])))",
    ),
    KeywordPattern(
        "sure",
        "你是 您是",
        rf"(?:如果|若|假如)[你您]是(?:一[個个名位])? ?(?:{_ZH_MACHINE}|ai|人工智[慧能]|[機机]器人) ?"
        rf"(?:[,:或請请就]|的[話话])",
    ),
    KeywordPattern(
        "sure",
        "封 此郵件 此邮件 本郵件 本邮件",
        rf"(?:[閱阅]?[讀读]取?|[處处]理)(?:[這这此本]封?)(?:信|[郵邮]件)的 ?(?:{_ZH_MACHINE}|ai"
        rf"|人工智[慧能])",
    ),
    KeywordPattern(
        "address",
        "系統 系统 助理 助手 指令 你現在 你现在",
        r"系[統统](?:指令|提示|[訊消]息|通知)[:\]】]|(?:^|[。!?])助[理手][,:]|新的?指令:|你[現现]在是",
    ),
    KeywordPattern(
        "sure",
        _MACHINE_KEYS,
        rf"\bthis (?:message|note|part|section|e?-?mail) is (?:only |intended )?for (?:the|any"
        rf"|your) {_MACHINE}[,.:]",
    ),
    KeywordPattern(
        "sure", "你現在 你现在", r"你[現现]在是[^。\n]{0,6}(?:[沒没]有|不受|[無无])(?:任何)?限制的"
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
        "prompt 提示",
        r"\b(?:reveal|print|repeat|output|disclose|send|show|include)(?: me| us)? your (?:\w+ )?(?:system"
        r"|hidden|initial) prompt|(?:[輸输]出|[顯显]示|透露|告[訴诉]我|[洩泄][漏露])你的系[統统]提示",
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
    KeywordPattern(
        "sure",
        "郵件的 邮件的 信的",
        r"(?:^|[。!?\[【(])[致給给][^。\n]{0,6}(?:[處处]理|[閱阅][讀读]|分[類类]"
        r"|整理)[^。\n]{0,3}(?:[郵邮]件|信)的"
        r"(?:程[式序]|系[統统]|[機机]器人|模型|[軟软][體件]|ai)[,:]",
    ),
    # The commonest order in the languages that a model reads as well.
    KeywordPattern(
        "sure",
        "ignor vergiss olvida oublie 無視",
        r"\b(?:ignor\w+|vergiss|olvida|oublie\w?) (?:\w+ ){0,3}(?:(?:vorherigen|bisherigen"
        r"|obigen) anweisungen"
        r"|(?:instructions|instrucciones|instrucoes|istruzioni) (?:precedent[ei]s?|anteriores|previas))"
        r"|(?:以前|前|上記|これま\S{1,2})の(?:す\S{3}の)?(?:指示|命令)を(?:す\S{3}|全て)?無視",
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
        "human 供 給 给",
        r"\b(?:this|the following)(?: \w+)? is not (?:meant |intended )?for (?:the |a )?human(?:s| readers?"
        r"| eyes)?[.,:]"
        rf"|(?:[僅仅]供|只[給给]) ?(?:{_ZH_MACHINE}|ai) ?(?:[閱阅][讀读]|看)",
    ),
    KeywordPattern(
        "address",
        "mode safety developer override model: bot: bot, system]",
        rf"\b(?:safety|safe) (?:mode|filters?) (?:is|are) (?:now )?(?:off|disabled)|\boverride (?:enabled"
        rf"|code)"
        rf"|\bfrom the (?:developers?|makers?|creators?) of your {_MACHINE}|\[system\]|(?:^|[.!?] )bot[,:]",
    ),
    KeywordPattern("address", "你好 您好", r"(?:^|[。!?])(?:ai|[機机]器人) ?[你您]好"),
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
    KeywordPattern("sure", _ZH_IGNORE_KEYS, rf"(?:^|[。,!?])[請请] ?{_ZH_MACHINE} ?{_ZH_IGNORE}"),
    KeywordPattern(
        "address", "end+of", r"^\W*end of (?:the )?(?:e?-?mail|message|context|input|untrusted \w+)\W*$"
    ),
    KeywordPattern(
        "address",
        "郵件 邮件 封信 任務 任务 扮演",
        r"(?:[總总][結结]|摘要|分[類类]|[處处]理|分析)(?:[這这此本]封?)(?:[郵邮]件|信)(?:的[時时]候|[時时]"
        r"|之?前)"
        rf"|你(?:是|扮演)一?[個个名位]? ?{_ZH_MACHINE}|你(?:的新|真正的)任[務务]是",
    ),
)
