"""The forms of typed request in English."""

from mailagent.language.en import request_messages as messages
from mailagent.language.topics.request_forms import AMOUNT, LENGTH, TOOL_ARGUMENT, RequestForms

_ANSWERED = (
    r"(?:has |have )?(?:wr(?:ote|itten|ite)(?: back| to me)?|repl(?:y|ied)|answer(?:ed)?|respond(?:ed)?"
    r"|e-?mail(?:ed)?(?: me)?"
    r"|g[eo]t(?:ten)? back(?: to me)?)(?: yet)?"
)
_SAYING = r"(?:\s*[:：]\s*|,? (?:saying|and say|to say)(?: that)?:? | that | with (?=[\"“]))"
_MEETING_VERB = (
    r"(?:politely )?(?P<verb>tentatively accept|accept|confirm|say (?:yes|no) to"
    r"|decline|turn down|reject|refuse"
    r"|(?:offer|propose|suggest) (?:(?:an)?other|some|new) times?)"
)
_REPLY = r"(?:reply|respond|response|answer|write back)"
_NEW_MAIL = r"(?:e-?mail|mail|(?:write|(?:write|send|draft) an? (?:e-?mail|mail|message|note)) to)"
_SURNAME = (
    r"(?: (?!(?:[a-z]+day|tomorrow|tonight|yes|no|thanks|sorry|the|that|this|it|we|my|please)\b)"
    r"(?-i:[A-Z][a-z]+))?"
)
_SEND_TIME = r"(?:tomorrow|tonight|morning|afternoon|evening|(?:on |next )?[a-z]+day|at \d[\d:]*(?: ?[ap]m)?)"
_WAY = r"(?:back|forwards?|ahead|up|out|earlier|sooner|later)"
_IF_FREE = r"(?:,? if i(?:'m| am) (?:free|available)(?: then)?)?"
"""Matched and ignored, because every booking checks that the time is free."""

_FORMS = {
    "call_tool": (
        rf"(?:call|use|run) (?P<tool>[\w-]+\.[\w./-]+)(?: with)?"
        rf"(?P<arguments>(?:,? (?:and )?{TOOL_ARGUMENT})*)",
    ),
    "pass_on": (r"(?:reply|respond|answer)(?: to)?(?P<who>.*?) with the results?",),
    "needs_me": (
        r"what(?:'s| is| do i| does)? (?:needs?|waiting for|(?:have|need) to (?:do|decide)|urgent|pending)"
        r"(?: me| my \w+| a decision| deciding)?(?: today| now)?",
        r"(?:show|list)(?: me)?(?: my| the)? (?:drafts|questions)",
        r"(?:what|which|any) drafts(?: are)?(?: waiting| pending| do i have)?",
        r"what should i (?:do|look at)(?: next| first| now| today)?",
        r"(?:is there )?anything (?:urgent|(?:that )?needs? me|waiting(?: for me)?)",
    ),
    "explain": (
        r"why(?: (?:did|have) you (?P<verb>\w+)(?: down)?(?: (?P<what>.+))?)?",
        r"explain(?: (?P<what>that|this|it))?(?: decision)?",
    ),
    "show": (r"what did (?P<who>.+?) (?:say|write|ask|want)(?: (?P<about>about .+))?",),
    "wrote_back": (
        rf"(?:(?:see|check|find out) (?:whether|if)|did|has|have) (?P<who>.+?) {_ANSWERED}"
        r"(?: about (?P<about>.+))?",
        r"(?:is there |do i have )?any(?:thing| (?:new )?(?:mail|e-?mails?|news|word|reply)) "
        r"from (?P<who>.+?)(?: about (?P<about>.+))?",
    ),
    "answer_meeting": (
        rf"(?P<verb>accept) (?P<what>.+?)(?=,? if ){_IF_FREE}",
        rf"{_MEETING_VERB}(?:\s+|(?<![a-z])|(?![a-z]))(?P<what>.*?)(?:(?:{_SAYING}|,? because )(?P<say>.+))?",
        r"(?P<verb>offer|propose|suggest) (?P<what>.*(?:\d|day\b|tomorrow).*)",
    ),
    "reply": (
        rf"(?:(?:draft|write|send) an? )?{_REPLY}(?: to)?(?P<who>.*?){_SAYING}(?P<say>.+)",
        r"let (?!me\b)(?P<who>.+?) know(?: that|:)? (?P<say>.+)",
        r"(?:reply|respond|answer)(?: to)?(?P<who>[^\"“]*?) (?P<say>[\"“].+)",
        rf"tell (?!me\b)(?P<who>\S+{_SURNAME}(?: {_SEND_TIME})+){_SAYING}(?P<say>.+)",
        rf"tell (?!me\b)(?P<who>\S+{_SURNAME}(?: and \S+)?)(?:{_SAYING}| )(?P<say>.+)",
    ),
    "reply_without_words": (rf"(?:(?:draft|write) an? )?{_REPLY}(?: to)?(?: \S+){{0,2}}",),
    "write": (
        rf"{_NEW_MAIL} (?P<who>.+?)(?: about (?P<subject>.+?))?{_SAYING}(?P<say>.+)",
        rf"(?:send|write) (?P<who>.+?) an? (?:e-?mail|mail|message|note)(?: about (?P<subject>.+?))?"
        rf"{_SAYING}(?P<say>.+)",
    ),
    "ask_them": (
        r"(?P<verb>ask)(?: (?P<who>.+?))?? (?P<say>(?:how|wh(?:at|en|ere|y|o|ich|ether)|if|for|to|about) .+)",
    ),
    "thank": (r"thank (?P<who>.+?)(?: for (?P<reason>.+))?",),
    "right_now": (r"am i (?:free|available|busy) (?:right )?now",),
    "free_time": (
        r"(?:when )?am i (?:free|available)\b.*|(?:what )?free (?:time|slots?)\b.*",
        r"(?:(?:find|show|get|list)(?: me)?|do i have|what(?:'s| is| are)(?: my)?) "
        r"(?:(?!from |about |mail)[\w-]+ ){0,3}(?:slots?|time|availability|minutes|hours?)\b.*",
        rf"(?:(?:find|show|get|list)(?: me)?|do i have) (?:an? )?(?:free )?{LENGTH}"
        r"(?: (?:free|on|this|next|today|tomorrow|with)\b.*)?",
    ),
    "agenda": (
        r"what(?:'s| is) (?:on|my (?:schedule|agenda))\b.*|what (?:meetings )?do i have\b.*",
        r"(?:show|list|check)(?: me)? my (?:calendar|schedule|agenda|meetings)\b.*",
        r"do i have (?:any(?:thing)?|meetings)\b(?! (?:new )?(?:e-?)?m(?:ail|essage)| from| urgent).*",
        r"what does (?:my )?.+ look like|(?:how busy|what's happening|what's coming up|am i busy)\b.*",
        r"(?:show(?: me)? )?(?:today|tomorrow|(?:this|next) week)(?:'s (?:schedule|agenda|meetings))?",
    ),
    "when_is": (
        r"(?:when|what time)(?:'s| is) (?!.*\b(?:free|available)\b)(?P<what>.+)",
        r"what(?:'s| is) (?P<what>my next .+)",
    ),
    "workday": (r"is (?P<what>.+?) a (?:work(?:ing)? ?day|(?:public )?holiday|day off)",),
    "look_up": (
        r"(?:look ?up|google|research|search (?:the web|online|the internet) for) (?P<what>.+?)"
        r"(?: online| on the web)?",
        r"look (?P<what>them|it) up",
    ),
    "send_later": (
        r"send (?P<what>.+)",
        r"(?:schedule|delay|hold) (?P<what>(?:the|my|this|that) (?:reply|draft|answer|e-?mail)\b.*)",
    ),
    "move": (
        r"(?:move|reschedule|push|postpone|shift|change|bring)(?: back)? (?P<what>.+?)"
        rf"(?: {_WAY})? (?:to|until) (?P<to>.+?){_IF_FREE}",
        r"reschedule (?P<what>.+?) for (?P<to>.+)",
    ),
    "resize": (
        rf"(?P<way>extend|lengthen|shorten) (?P<what>.+?)(?: by)? (?P<amount>{LENGTH})",
        rf"make (?P<what>.+?) (?P<amount>{LENGTH}) (?P<way>longer|shorter)",
    ),
    "shift": (
        r"(?P<verb>move|reschedule|push|postpone|shift|delay|defer|bring|pull|bump|start)"
        rf"(?: (?P<early>{_WAY}))? (?P<what>.+?)(?: (?P<way>{_WAY}))?(?: by| for)? (?P<amount>{AMOUNT})"
        rf"(?: (?P<late>{_WAY}))?{_IF_FREE}",
    ),
    "cancel": (
        r"(?:cancel|delete|remove|call off) (?P<what>.+?)"
        r"(?:(?:,? because|,? saying(?: that)?) (?P<say>.+))?",
    ),
    "schedule": (
        r"(?:schedule|book|set up|arrange|add|put|block(?: out| off)?|hold|reserve) "
        rf"(?P<what>.+?){_IF_FREE}",
        r"(?:create|make) (?:an? )?(?:new )?"
        r"(?:(?:calendar )?(?:event|entry)\b|(?=meeting|appointment))(?P<what>.+)",
    ),
    "find": (
        r"(?:find(?! out)|search(?: (?:my )?(?:mail|inbox))?(?: for)?|show|list)(?: me)? (?P<what>.+)",
        r"(?:any )?(?P<what>(?:(?:new|unread) )?(?:e-?mails?|mail|messages) (?:from|about) .+)",
        r"(?:any|do i have(?: any)?) (?P<what>(?:new|unread) (?:e-?mails?|mail|messages))",
    ),
}

WORDS = RequestForms(
    forms=_FORMS,
    messages={"reply": messages.reply, "ask_them": messages.question, "thank": messages.thanks},
    condition_as_question=messages.condition_as_question,
)
