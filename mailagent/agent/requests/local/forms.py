"""The forms of request that the local planner knows. A clause takes the first form that matches it whole."""

import re
from collections.abc import Callable

from mailagent.agent.requests.local import calendar_requests as calendar
from mailagent.agent.requests.local import event_requests as event
from mailagent.agent.requests.local import mail_requests as mail
from mailagent.agent.requests.local import tool_requests as tools
from mailagent.agent.requests.local.amounts import AMOUNT, MINUTES
from mailagent.agent.requests.local.builder import Builder

Form = Callable[[Builder, re.Match[str]], None]

_ANSWERED = (
    r"(?:has |have )?(?:wr(?:ote|itten|ite)(?: back| to me)?|repl(?:y|ied)|answer(?:ed)?|respond(?:ed)?"
    r"|e-?mail(?:ed)?(?: me)?"
    r"|g[eo]t(?:ten)? back(?: to me)?)(?: yet)?"
)
_SAYING = r"(?:\s*[:：]\s*|,? (?:saying|and say|to say)(?: that)?:? | that | with (?=[\"“]))"
_MEETING_VERB = (
    r"(?:politely )?(?P<verb>tentatively accept|accept|confirm|say (?:yes|no) to"
    r"|decline|turn down|reject|refuse"
    r"|(?:offer|propose|suggest) (?:(?:an)?other|some|new) times?"
    r"|暫定接受|暂定接受|接受|答應|答应|婉拒|拒絕|拒绝)"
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
"""A booking runs the checks anyway."""

_PATTERNS: dict[Form, tuple[str, ...]] = {
    tools.call_tool: (tools.CALL,),
    tools.pass_on: (tools.PASS_ON,),
    mail.needs_me: (
        r"what(?:'s| is| do i| does)? (?:needs?|waiting for|(?:have|need) to (?:do|decide)|urgent|pending)"
        r"(?: me| my \w+| a decision| deciding)?(?: today| now)?",
        r"(?:show|list)(?: me)?(?: my| the)? (?:drafts|questions)",
        r"(?:what|which|any) drafts(?: are)?(?: waiting| pending| do i have)?",
        r"what should i (?:do|look at)(?: next| first| now| today)?",
        r"(?:is there )?anything (?:urgent|(?:that )?needs? me|waiting(?: for me)?)",
        r"有?什[麼么]事?(?:需要|要|等)我.{0,4}",
    ),
    mail.explain: (
        r"why(?: (?:did|have) you (?P<verb>\w+)(?: down)?(?: (?P<what>.+))?)?|[為为]什[麼么].{0,4}",
        r"explain(?: (?P<what>that|this|it))?(?: decision)?",
    ),
    mail.show: (r"what did (?P<who>.+?) (?:say|write|ask|want)(?: (?P<about>about .+))?",),
    mail.wrote_back: (
        rf"(?:(?:see|check|find out) (?:whether|if)|did|has|have) (?P<who>.+?) {_ANSWERED}"
        r"(?: about (?P<about>.+))?",
        r"(?:is there |do i have )?any(?:thing| (?:new )?(?:mail|e-?mails?|news|word|reply)) "
        r"from (?P<who>.+?)(?: about (?P<about>.+))?",
        r"(?:看看?|查一?下|確認|确认)?(?P<who>.+?)(?:(?:有[沒没]有|是否)回[信覆复]|有回[信覆复][嗎吗]|回[信覆复]了[嗎吗沒没]有?)",
    ),
    mail.answer_meeting: (
        rf"(?P<verb>accept) (?P<what>.+?)(?=,? if ){_IF_FREE}",
        rf"{_MEETING_VERB}(?:\s+|(?<![a-z])|(?![a-z]))(?P<what>.*?)(?:(?:{_SAYING}|,? because )(?P<say>.+))?",
        r"(?P<verb>offer|propose|suggest) (?P<what>.*(?:\d|day\b|tomorrow).*)",
    ),
    mail.reply: (
        rf"(?:(?:draft|write|send) an? )?{_REPLY}(?: to)?(?P<who>.*?){_SAYING}(?P<say>.+)",
        r"let (?!me\b)(?P<who>.+?) know(?: that|:)? (?P<say>.+)",
        r"(?:reply|respond|answer)(?: to)?(?P<who>[^\"“]*?) (?P<say>[\"“].+)",
        rf"tell (?!me\b)(?P<who>\S+{_SURNAME}(?: {_SEND_TIME})+){_SAYING}(?P<say>.+)",
        rf"tell (?!me\b)(?P<who>\S+{_SURNAME}(?: and \S+)?)(?:{_SAYING}| )(?P<say>.+)",
        r"(?:回[覆复]|回信[給给]|告[訴诉]|跟)(?P<who>.*?)(?:[說说][:：，]?|[:：，]|(?=我))(?P<say>.+)",
    ),
    mail.reply_without_words: (rf"(?:(?:draft|write) an? )?{_REPLY}(?: to)?(?: \S+){{0,2}}",),
    mail.write: (
        rf"{_NEW_MAIL} (?P<who>.+?)(?: about (?P<subject>.+?))?{_SAYING}(?P<say>.+)",
        rf"(?:send|write) (?P<who>.+?) an? (?:e-?mail|mail|message|note)(?: about (?P<subject>.+?))?"
        rf"{_SAYING}(?P<say>.+)",
    ),
    mail.ask_them: (
        r"(?P<verb>ask)(?: (?P<who>.+?))?? (?P<say>(?:how|wh(?:at|en|ere|y|o|ich|ether)|if|for|to|about) .+)",
        r"(?P<verb>詢問|询问|問|问)(?P<who>他們|他们|他|她|對方|对方)(?P<say>.+)",
    ),
    mail.thank: (r"thank (?P<who>.+?)(?: for (?P<reason>.+))?",),
    calendar.right_now: (r"am i (?:free|available|busy) (?:right )?now|我?[現现]在有空[嗎吗]?",),
    calendar.free_time: (
        r"(?:when )?am i (?:free|available)\b.*|(?:what )?free (?:time|slots?)\b.*",
        r"(?:(?:find|show|get|list)(?: me)?|do i have|what(?:'s| is| are)(?: my)?) "
        r"(?:(?!from |about |mail)[\w-]+ ){0,3}(?:slots?|time|availability|minutes|hours?)\b.*",
        r"(?!告[訴诉]|回[覆复]|跟|[詢询]?[問问]|[a-z]|[他她]).*(?:有空|有[沒没]有空|空[檔档閒闲]).*",
    ),
    calendar.agenda: (
        r"what(?:'s| is) (?:on|my (?:schedule|agenda))\b.*|what (?:meetings )?do i have\b.*",
        r"(?:show|list|check)(?: me)? my (?:calendar|schedule|agenda|meetings)\b.*",
        r"do i have (?:any(?:thing)?|meetings)\b(?! (?:new )?(?:e-?)?m(?:ail|essage)| from| urgent).*",
        r"what does (?:my )?.+ look like|(?:how busy|what's happening|what's coming up|am i busy)\b.*",
        r"(?:show(?: me)? )?(?:today|tomorrow|(?:this|next) week)(?:'s (?:schedule|agenda|meetings))?",
        r".*有(?:什[麼么]|哪些)(?:行程|安排|會議?|会议?)[嗎吗呢]?",
    ),
    event.when_is: (
        r"(?:when|what time)(?:'s| is) (?!.*\b(?:free|available)\b)(?P<what>.+)",
        r"what(?:'s| is) (?P<what>my next .+)",
        r"(?P<what>.+?)是?(?:什[麼么][時时]候|[幾几][點点])",
    ),
    calendar.workday: (
        r"is (?P<what>.+?) a (?:work(?:ing)? ?day|(?:public )?holiday|day off)",
        r"(?P<what>.+?)(?:要上班|放假|是工作日|是假日)[嗎吗]",
    ),
    mail.look_up: (
        r"(?:look ?up|google|research|search (?:the web|online|the internet) for) (?P<what>.+?)"
        r"(?: online| on the web)?",
        r"look (?P<what>them|it) up",
        r"上[網网](?:查|搜尋|搜索)(?:一下)?(?P<what>.+)",
        r"查一?下(?P<what>.+(?:是做什[麼么]的|在做什[麼么]))",
    ),
    mail.send_later: (
        r"send (?P<what>.+)",
        r"(?:schedule|delay|hold) (?P<what>(?:the|my|this|that) (?:reply|draft|answer|e-?mail)\b.*)",
        r"(?!.*(?:不要|[別别]))(?P<what>.+?)再?(?:寄出|發送|发送|送出)",
        r"(?!.*(?:不要|[別别]))(?P<what>.+?(?:寄出|發送|发送|送出).*(?:草稿|回[覆复信]))",
    ),
    event.move: (
        r"(?:move|reschedule|push|postpone|shift|change|bring)(?: back)? (?P<what>.+?)"
        rf"(?: {_WAY})? (?:to|until) (?P<to>.+?){_IF_FREE}",
        r"reschedule (?P<what>.+?) for (?P<to>.+)",
        r"[把將将]?(?P<what>.+?)(?:[改移挪延]|延[後后]|提[前早])[到至成](?P<to>.+)",
    ),
    event.resize: (
        rf"(?P<way>extend|lengthen|shorten) (?P<what>.+?)(?: by)? (?P<amount>{MINUTES})",
        rf"make (?P<what>.+?) (?P<amount>{MINUTES}) (?P<way>longer|shorter)",
        rf"[把將将]?(?P<what>.+?)(?P<way>延[長长]|[縮缩]短)(?P<amount>{MINUTES})",
    ),
    event.shift: (
        r"(?P<verb>move|reschedule|push|postpone|shift|delay|defer|bring|pull|bump|start)"
        rf"(?: (?P<early>{_WAY}))? (?P<what>.+?)(?: (?P<way>{_WAY}))?(?: by| for)? (?P<amount>{AMOUNT})"
        rf"(?: (?P<late>{_WAY}))?{_IF_FREE}",
        r"[把將将]?(?P<what>.+?)(?P<way>提[前早]|延[後后遲迟期]|[順顺]延|推[遲迟後后]|往[前後后][挪移延推調调]?)"
        rf" ?(?P<amount>{AMOUNT})",
    ),
    event.cancel: (
        r"(?:(?:cancel|delete|remove|call off) |取消|刪除|删除)(?P<what>.+?)"
        r"(?:(?:,? because|,? saying(?: that)?) (?P<say>.+))?",
        r"[把將将](?P<what>.+?)(?:取消|[刪删][除掉])(?P<say>)",
    ),
    calendar.schedule: (
        r"(?:(?:schedule|book|set up|arrange|add|put|block(?: out| off)?|hold) "
        rf"|reserve |安排|[預预][約约]|新增)(?P<what>.+?){_IF_FREE}",
        r"(?P<what>[和跟與与].+?[約约].+)",
        r"(?:create|make) (?:an? )?(?:new )?"
        r"(?:(?:calendar )?(?:event|entry)\b|(?=meeting|appointment))(?P<what>.+)",
    ),
    mail.find: (
        r"(?:find(?! out)|search(?: (?:my )?(?:mail|inbox))?(?: for)?|show|list)(?: me)? (?P<what>.+)",
        r"(?:any )?(?P<what>(?:(?:new|unread) )?(?:e-?mails?|mail|messages) (?:from|about) .+)",
        r"(?:any|do i have(?: any)?) (?P<what>(?:new|unread) (?:e-?mails?|mail|messages))",
        r"(?:找|搜尋|搜索|查找)(?:一下)?(?P<what>.+)",
    ),
}
FORMS = [(pattern, form) for form, patterns in _PATTERNS.items() for pattern in patterns]
