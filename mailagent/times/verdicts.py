"""What the clause around a time says of it: on offer, ruled out, given up, over, or another matter."""

from enum import Enum

from mailagent.times import cues
from mailagent.times.pattern import Pattern, either


class Role(Enum):
    NEW = "new"
    """Where a meeting is moved to."""
    OFFERED = "offered"
    STATED = "stated"
    """Named with no sign either way."""
    OLD = "old"
    BUSY = "busy"
    DEADLINE = "deadline"
    PAST = "past"
    ASIDE = "aside"
    """A flight, office hours, some other appointment."""


LIVE = (Role.NEW, Role.OFFERED, Role.STATED)

_BEFORE = {
    "offered": (
        r"(?:how|what) about|how(?:'s| is| does)|why (?:don't|not)|(?:can|could|shall|should|may|"
        r"might)(?:n't|'t)? (?:we|you|i)|let'?s|let us|(?<!i )(?<!we )would(?!n't| not)|does(?!n't| not)|"
        r"are (?:you|we)(?: busy)?|do you have|(?:i|we)(?: also| only| still)? (?:can|could)(?!'| ?not)|"
        r"(?:i'm|i am|we're|we are)(?: also| only)? (?:free|available|open|around)|propos(?:e|ing)|"
        r"suggest(?:ing)?|alternatively|any chance|can't wait|can offer|(?:i'd|would) rather|preference is|"
        r"earlier than|(?:invit(?:e|ation)|link|hold|room|table) for|(?:could|can) (?:also )?do|"
        r"thinking(?! about| of)|wondering|please (?:join|come|attend|hold|plan)",
        r"(?<![不太])方便|(?<!沒)有空|(?<!不)可以|可否|能否|能不能|是否|要不要|不然|不如|還是|建議|提議|那就",
    ),
    "busy": (
        r"can(?:'|no| no)?t|neither|wish (?:i|we) could(?: do)?|(?:don't|do not) (?:move|book|schedule)|"
        r"couldn't|won't|will not|unable|no longer|unavailable|(?<!not )(?<!too )busy|tied up|"
        r"(?:not|[a-z]+n't)(?: going to| be)* (?:able|free|available|around|work|make|do|"
        r"in(?= (?:on |the office|$)))|(?:i'm|i am|we're|we are|be|is|are|he's|she's)(?: [a-z]+ly| also|"
        r" still| all)? (?:out|away|off|booked(?! for| in)|closed|full|swamped|slammed|stuck)|"
        r"out of (?:the )?(?:office|town)|ooo|on (?:leave|holiday|vacation|pto)|travell?ing(?! to)|"
        r"(?<!no )(?:conflict|clash)(?:e?s)?|(?:double|fully)[- ]booked|back[- ]to[- ]back|"
        r"(?:don't|do not) think|to (?:miss|skip|decline)|c[oa]me up(?= on| for| at| $)|scratch|"
        r"(?<!n't )(?<!not )forget|ignore|disregard",
        r"(?<!能)不能|無法|沒辦法|不克|(?<!有)沒有?空|(?<!方)不方便",
    ),
    "old": (cues.OLD_MEETING, r"取消"),
    "past": (
        r"thank(?:s| you)(?: again| so much| very much)? for(?! (?:agreeing|confirming|offering|suggesting|"
        r"booking))|(?:great|good|nice|lovely|pleasure|enjoyed) (?:meeting|speaking|talking|chatting|seeing|"
        r"catching)|was (?:great|good|nice|lovely|a pleasure)|(?<!if we )(?:met|spoke|talked|chatted)|"
        r"(?:discussed|mentioned)(?= on $)|sent|called(?! for| an? )|"
        r"left(?= (?:you )?(?:an? )?(?:voice|message))|emailed|"
        r"received(?! (?:[a-z]+ ){0,2}confirm)|missed|tried|happened|went|"
        r"crashed|failed|had an?|since|(?:message|mail|email|note) (?:from|of)|following (?:up on|on from)|"
        r"further to|(?:what|who|why|how) (?:did(?! (?:you|we) (?:say|want|have in mind))|happened)",
        r"[感謝]謝(?![^,。]{0,6}[安邀])|上次(?![約說])|剛[才剛]",
    ),
    "aside": (
        r"flights?|fly(?:ing)?|plane|train|land(?:s|ing)?|depart(?:s|ing|ure)?|arriv(?:es|ing|al)|"
        r"(?:i|we|please) arrive|(?:usually|normally)(?: [a-z]+)?|(?:before|after|following|"
        r"ahead of) (?:the|my|your|our|their|an?)(?! $)|leav(?:e|es|ing)|head(?:ing)? (?:out|off|to)|"
        r"(?:office|opening|business|working|support|our|my) hours|hours(?= are)|opens|"
        r"(?:is|are|we're|we) open|(?:we|to) close|clos(?:es|ing)|doors|dentist|doctor'?s?|school run|"
        r"pick(?:ing)? ?up|drop[- ]?off|hard stop|i (?:work|teach)|i (?:have|need|'ve got) to (?:see an?|"
        r"be (?:at|in)|go|take|get|run|collect)|another(?! (?:option|time|slot|possib|go|try|idea))|"
        r"i(?:'ve| have| already have| now have)"
        r"(?: got)? (?:an?|my)(?! (?:slot|gap|opening|window|free|spare|room|"
        r"half|table|few|couple|hold|hour|cancellation))|(?:i'm|i am|i'll be|i will be|we're) (?:in|"
        r"at) (?:an?|(?!the|office)[a-z]{2,}(?:ings?|[lnp]s))|ends|finish(?:es)?|wraps? up|"
        r"(?:i'm|i am|i'll be|i will be) (?:meeting(?: with)?|seeing)(?= (?!(?:you|up|with|at|on|in"
        r"|from)\b)[a-z])|"
        r"gets? (?:in|out)(?= at| on| around| $)|break(?= at| for)|reconvene|send|circulate|submit|upload"
        r"|deliver(?:y|ed)?|goes (?:live|out|down)|"
        r"launch(?:es)?(?= is| on| at| $)|ships|(?:be|am|i'm|is|are|get) back(?= in| on| from| at| $)",
        r"班機|航班|飛機|高鐵|火車|[營上辦服][業班公務]時間",
    ),
    # Words of meeting, which do not undo a refusal before them: "can't meet on Tuesday".
    "stated": (
        r"meet|talk|chat|speak|catch up|get together|sit down|(?:drop|come|stop|swing|pop) (?:by|in|over|"
        r"round)|free|available|availability|prefer|see (?:you|u)|(?:like|love|want|hoping|hope|happy|keen|"
        r"glad) to|invit(?:e|es|ed|ation)|join|confirm(?:ed|ing)?|on for|go (?:with|for)|"
        r"(?:i'll|we'll) take|pencil(?:l?ed)?|either|options?|openings?|slots?|maybe|perhaps|say|in town|"
        r"visiting|possible|look(?:ing)? forward|(?:booked|put) (?:you|us)|works? for|schedule|set up|"
        r"arrange",
        r"希望|想|(?<![合大契])約|[訂定排]在|[訂定]於|邀|[我咱]們|就|選|暫[定訂]|預[計定訂]|確[認定]|安排",
    ),
}
_AFTER = {
    "busy": (
        r"(?:does|do|wo|is|are|would|will)(?:n't| not)(?! (?:a problem|an issue|too|be a problem))|"
        r"no longer|no good|not (?:good|great|possible|ideal|an option|going to|work|ok)|clash(?:es)?|"
        r"conflicts|fell through|(?:is|are|'s|looks?|be)(?: [a-z]+ly| a bit| a little| pretty| all| both|"
        r" already| now| also| too| quite)* (?:out|bad|off|full|packed|booked(?! for| in)|taken|busy|tight|"
        r"tricky|tough|difficult|hard|impossible|gone|blocked|crazy|hectic|early|late|"
        r"a (?:problem|no|mess|write-off|(?:public |bank )?holiday))|i(?:'m| am) (?:out|away|off|busy|"
        r"booked|not|travell?ing|tied|on leave)|(?:i|we) can(?:'|no)t",
        r"(?<!行)不行|(?<!方)不太?方便|(?<!可)不可以|(?<!能)不能|不太行|不ok|(?<!有)沒有?(?:空|時間)|沒辦法|"
        r"沒法|無法|不克|不[了開]|(?<!在)不在|有事(?!情?[想要找])|有約|有課|有(?:別的|其他|另)|另有|"
        r"已經?[有排約]|[出公]差|[請休放]假|外出|[排約]滿|滿[了檔]|衝[突到堂]|撞|卡[到住]|走不開|抽不|趕不|"
        r"來不及|(?:太|有點)[早晚趕緊]|夠嗆|[很較在]忙|臨時[有要得需]|被佔",
    ),
    "old": (
        r"(?:(?:has|have|is|was|needs? to|will|must|be|been|being|got|get|to|had|going) ){1,4}"
        rf"(?:{cues.MOVE}|called off)|(?:{cues.MOVE})(?= to)|cancell?ed|postponed",
        r"取消|改[到至成為在期約個天時]|改一下|延[後期到至遲]|順延|推[遲後到]|挪|調[整到至]|移[到至]|"
        r"換[到成個]|提[前早][到至]|往[前後]",
    ),
    "offered": (
        r"works?|suits?|(?:is|are|'s|be|sounds?|looks?)(?: [a-z]+ly| also| all| both| still| wide)? (?:fine|"
        r"good|great|perfect|ok|okay|best|better|ideal|free|open|clear|possible|convenient|available|"
        r"confirmed|easier)|it is|(?:[a-z]+n't|not) (?:be )?(?:a problem|an issue)|any good|"
        r"(?<=^ )(?:open|free|available)|ok|okay|if (?:that|you|it|this|possible)|"
        r"i(?:'m| am) (?:free|available|open)|(?:i|we) can",
        r"^吧|會不會|方便|可以|有空|有沒有空|有時間|沒問題|如何|怎麼?樣|好嗎|好不好|行嗎|行不行|[都也]行|"
        r"合適|適合|可行|比較好|見(?!客)|ok",
    ),
    "aside": (
        r"(?<=^ )(?:flight|train|plane|deadline|launch|release|delivery)",
        r"有(?:個|場|一[個場])?(?:會|行程|安排)|班機|航班|飛機|高鐵|火車|起飛|落地|抵達|出發|離開|"
        r"上線(?![前後])|出貨|[到送]貨|下班(?!後)|關門|營業|(?<!^)結束|看[診醫牙]|接小孩|才[到回]|"
        r"回[國台來]|寄[出給]|停機|(?<![想需])要(?:去|上課|帶|出[庭門國]|陪)",
    ),
    "past": (r"(?<=^ )was|went well", r"[談聊提]到|[談聊見提]過|收到|寄的|[很真]高興|辛苦"),
}


def _labelled(table: dict[str, tuple[str, str]]) -> Pattern:
    return Pattern("|".join(f"(?P<{role}>{either(*words).source})" for role, words in table.items()))


_JOINT = Pattern(r" we$|^let")
_BEFORE_PATTERN = _labelled(_BEFORE)
_AFTER_PATTERN = _labelled(_AFTER)


def last_clause(text: str) -> str:
    return cues.CLAUSE_END.regex.split(text)[-1]


def verdict_before(clause: str) -> Role | None:
    """By the words that lead up to a time. The nearest count, except that only an offer undoes a refusal.

    `STATED` stands for words of meeting that fall short of an offer, such as "confirmed" or "see you".
    """
    verdict: Role | None = None
    joint = False
    for match in _BEFORE_PATTERN.regex.finditer(clause):
        found = Role(match.lastgroup)
        if found is Role.STATED:
            verdict = found if verdict in (None, Role.ASIDE) else verdict
        elif found is Role.ASIDE and joint and not cues.BESIDE.match(match[0]):
            continue  # In "can we discuss the delivery on Thursday", the delivery is only the subject.
        elif not (verdict in (Role.BUSY, Role.OLD) and found in (Role.ASIDE, Role.PAST)):
            verdict, joint = found, bool(_JOINT.search(match[0]))
    return verdict


def verdict_after(clause: str) -> Role | None:
    """By the words that follow a time, of which the first count."""
    topic = cues.TOPIC.search(clause)
    told = topic.start() if topic else len(clause)
    found = [Role(m.lastgroup) for m in _AFTER_PATTERN.regex.finditer(clause) if m.start() <= told]
    # 可以改到 starts like an offer and ends as a move.
    if Role.OLD in found and not clause.isascii():
        return Role.OLD
    return found[0] if found else None
