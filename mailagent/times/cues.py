"""The words that tell what a time is said for. Each pattern is run on one sentence at most."""

from mailagent.times.pattern import Pattern, either

_MEETINGS = (
    r"meet(?:ing|ings|up)?|mtg|call|chat|catch[- ]?up|sync|talk|interview|demo|review|session|appointment|"
    r"stand-?up|kick-?off|workshop|lunch|coffee|dinner|breakfast|drinks?|visit|walk-?through|1:1|"
    r"one[- ]on[- ]one|check-?in|discuss(?:ion)?|retro|briefing|presentation|training|zoom|slot|invite|"
    r"huddle|reception|luncheon|held|takes? place|consultation|viewing|"
    r"tour|lesson|rehearsal|conference|calendars?|attend|presence"
)
_HAN_MEETINGS = (
    r"會議|開[^,。]{0,8}會|[例週月晨早個場的]會|見|碰|討論|聊|談|面試|拜訪|來訪|約|通話|電話|視[訊頻]|簡報|"
    r"訓練|培訓|評審|聚|[吃頓]飯|舉[行辦]|召開|同步|演示|溝通|參加|出席|工作坊|覆盤"
)
_ALWAYS_MOVES = r"re-?schedul(?:e|ed|ing)|re-?arrang(?:e|ed|ing)|re-?book(?:ed)?|postpon(?:e|ed|ing)"
MOVE = (
    rf"{_ALWAYS_MOVES}|mov(?:e|ed|es|ing)|push(?:ed|ing)?|shift(?:ed|ing)?|bump(?:ed|ing)?|chang(?:e|ed|ing)|"
    r"switch(?:ed|ing)?|swap(?:ped)?|delay(?:ed)?|defer(?:red)?|slid(?:e|ing)|slip(?:ped)?|nudge|prepone|"
    r"(?:bring|bringing|brought|pull(?:ed)?|put)(?=[^.?!]{0,50} (?:forward|earlier|back|off|in to|up to)\b)"
)
_HAN_MOVE = r"改|延[後期到至遲]|順延|推[遲後到至]|挪|調[整到至成]|移[到至]|換|提[前早]|變更|往[前後]"

FORWARD = Pattern(r" ?(?:fwd?|轉[寄發]|转发) ?[:：]")
"""Opens the subject of a forward."""
MOVES = either(MOVE, _HAN_MOVE)
MEETING = either(_MEETINGS, _HAN_MEETINGS)
SENTENCE_END = Pattern(
    r"[?!;。\n]+|(?<!\bmr)(?<!\bms)(?<!\bdr)(?<!\bmtg)(?<!\bapprox)(?<!\bconf)(?<!\brm)(?<!\be\.g)\.+(?=\s|$|[^\x00-\x7f])"
)
CLAUSE_END = Pattern(
    r"[,()]|:(?!\d)| -+ |--|\b(?:but|so|however|because|since|though|although|unless|otherwise|whereas|"
    r"while|as(?= (?:i|we|my|the)\b)|(?:and|or)(?= (?:i|we|then|can|could|would|was|is|do|wondered|hope|"
    r"let's)\b))\b|但是?|不過|可是|所以|因為|否則|而是"
)
TOPIC = Pattern(
    r"\b(?:about|regarding|re|to (?:discuss|go|talk|review|see|figure|work|sort)|why|what|which|who|before|"
    r"after)\b|(?<!的)(?:討論|聊|談|說明|過一下|看看|研究|處理)"
)
"""What follows is the meeting's subject, and no verdict on its time."""
COORDINATES = Pattern(
    r"[ ,)]{0,3}(?:or|nor|and|&|/|、|或者?是?|還是|和|跟|與|及|以及)(?: (?:else|maybe|perhaps|alternatively|"
    r"possibly|even))?(?:[ ,]{1,2}(?:on|at|from|between|in|the|around|after|before|any ?time))*[ ,]{0,2}"
)
COMMA = Pattern(r"\)?, ?(?:on |at )?")
RESTATES = Pattern(
    r"\b(?:that'?s|that(?: is| would be| should be|'d be)|which (?:is|would be|should be)|i\.e\.?,?) $|"
    r"(?:也就是|即|相當於) ?$"
)
THROUGH = Pattern(r" ?(?:-|to|through|thru|until|till|到|至) ?")

# These end right where the time starts.
_FILLER = (
    r"(?: (?:the|our|my|on|at|for|to|in|from|between|this|around|about|say|be|it|been|set|planned|scheduled|"
    r"booked|meeting|as))* ?$"
)
TO_NEW = Pattern(
    rf"\b(?:{MOVE})\b[^?!]{{0,90}}\b(?:to|until|till)(?: (?:the|say|around|about|early|late|later|earlier|"
    rf"sometime|start|begin|a|be|on|at|either|maybe|after))*[,:]? $|"
    rf"\b(?:{_ALWAYS_MOVES})(?: (?:it|this|that|us|"
    r"you))? (?:for|on|at):? (?:the )?$|\b(?:make (?:it|that)|meant|i mean|should (?:have (?:said|been|read)|"
    r"read)|correction:|now(?! ha[sv]e? an? | is an? )(?: [a-z]+){0,3}?|instead,?(?! of)(?: [a-z]+){0,3}|"
    r"(?:new|updated|revised|correct)(?: [a-z/]+){0,3}?(?: is| will be|:)|(?:new|now|to):)(?: (?:on|at|"
    r"for))? $(?<!for now )|(?:->|=>|→) ?$|(?:改|[延挪調移換推]|延[後期遲]|推[遲後]|調整|提[前早]|變更|"
    r"更[動正改]|改[期約]|往[前後].)(?:一下)?(?:[到至成為在約]|:) ?$|改約? ?$|"
    r"(?:新的?|正確的?|[更調][改整正]後的?)(?:會議)?時[間段][是為:]? ?$|(?:而|應該|,)是 ?$"
)
FROM_OLD = Pattern(
    r"\b(?:instead of|(?<!earlier )(?<!later )(?<!more )(?<!less )(?<!sooner )(?<!other )than|in place of|"
    r"as opposed to|originally|previously|currently|initially|formerly|(?:was|were) (?:supposed|meant|"
    rf"going|due) to [a-z]+|(?:old|original|previous|current)(?: [a-z]+)?(?: was| is)?:?|was:?){_FILLER}|"
    r"(?:原[定訂本來先約計]|原時間|本來)[^,。\0]{0,8}$|(?:而不是|而非|取代|原) ?$"
)
NOT = Pattern(
    r"\b(?:(?<!why )(?<!if )not|except|other than|apart from|anything but|any (?:day|time) but|avoid|"
    rf"excluding){_FILLER}|(?:(?<!是)不是|除了|避開|(?<!要)不要)[在約排]? ?$"
)
_DUE = Pattern(
    r"\b(?:by|due(?! to)(?: date)?(?: is|:)?|deadline(?: [a-z]+){0,4}:?|no later than|expires?|"
    rf"(?:valid|good|open) (?:until|till|through)){_FILLER}|(?:截止|期限|最[晚遲]|到期)[^,。]{{0,5}}$"
)
_CALLS_IN = Pattern(r"\b(?:stop|come|drop|swing|pop|pass)(?:s|ping|ing)? by(?: [a-z]+){0,3} $")
DUE_AFTER = Pattern(r" ?(?:deadline|cut-?off|at the latest|[之以]?前(?![往來去台端])|為?截止|到期)")
DELIVERS = either(
    r"let (?:me|us) know|reply|respond|confirm|send|rsvp|submit|get back|need|finish|complete|sign|pay|"
    r"return|ready|done",
    r"回[覆信傳]|告[知訴]|確認|提[供交]|[繳寄交給傳發]|完成|報名|通知|付款",
)
ENDS = Pattern(
    r"(?:\b(?:end(?:s|ing)?|adjourn\w*|conclud\w+|finish\w*|wrap\w* up|(?:last|extend|run)\w*(?= until| to))"
    r"(?: [a-z]+ly)? (?:at|by|around|until|to))(?: about| around| approx[a-z]*\.?)? $"
)
"""Ends right where the time at which the meeting is over starts."""
STARTS = either(r"start\w*|begin\w*|commenc\w+|scheduled", r"開始")
FROM_A_SLIP = Pattern(r"\bfrom \d[\d:.]* to $")
"""The start of the range could not be read, as in "from 10:300 to 12"."""
PLACE_CHANGES = Pattern(r"\b(?:location|room|venue|place|dial-in)(?: change)? (?:for|of)\b[^,]*$")
INSTEAD = Pattern(r"(?: [a-z]+){0,3} instead\b(?! of)")

ABOUT = Pattern(
    r"(?:(?<!how )(?<!what )\babout|\bregarding|\bprep(?:are)? for)(?: the| our)? $|"
    r"(?:關於|針對|有關) ?$"
)
OWNS = Pattern(
    r"'s (?!(?:fine|good|great|ok|okay|perfect|best|better|free|open|clear|no|not|out|a|an|all|the|looking|"
    r"going|filling|getting|been|got|pretty|too|wide|[a-z]+ly)\b)[a-z]"
)
NOUN = Pattern(
    r" (?!(?:at|is|in|on|or|and|to|for|if|would|works|then|but|so|as|instead|option|one|date|time|start|"
    r"slot|suits?|sounds|work|be|you|i|we)\b)[a-z]"
)
EVENT = either(
    r"launch|release|invoice|deadline|order|report|shipment|delivery|offsite|event|issue|outage",
    r"上線|發布|發票|訂單|報告|出貨|活動",
)
NEXT_TO = either(r"(?:before|after|following|ahead of) (?:the|my|your|our|their|an?)")
BESIDE = Pattern(rf"{NEXT_TO.source}|\bi(?:'ve| have)\b")
WISHES = either(
    r"(?:like|love|want|hoping|hope|keen) to|prefer|maybe|perhaps|free|available|either", r"希望|想"
)
APOLOGY = either(r"(?:sorry|apolog\w+) (?:for|about|to)|hope (?:the|this)|thanks for", r"不便|見諒")
AWAY = either(r"out|away|off|leave|holiday|vacation|pto|ooo|travell?ing|closed", r"[出公]差|[請休放]假|不在")
OURS = either(r"i|we|our|us|let's|you", r"[我你您咱]")
JOINTLY = either(r"we|our|us|let's|it|this|you", r"我們|咱")
STILL_IS = either(r"is|it's|currently|now|scheduled|planned|set", r"目前|現在是")
LEADS_TO = either(r"so", r"所以|因此")
HAS_MOVED = either(r"moved|rescheduled|changed|updated?", r"更新|變更|異動|更正")
PREPARES = either(r"prep(?:are|aration)?|beforehand|before (?:then|that|it)|ahead of", r"準備|事先|先")
CONTRAST = either(r"but|however|though", r"但|不過|可是")
FORMER_OR_LATTER = either(r"the (?:former|latter)", r"[前後]者")
SUPPOSES = either(r"if|in case", r"如(?![何下期])|若|假如|萬一|要是")
ASKS = Pattern(r"\?|[嗎呢]|如何|好不好|是否|[能可]否")
ASKS_TO_COME = either(
    r"(?:can|could|will|would) you (?:[a-z]+ ){0,3}(?:join|attend|come|make|be there|sit in)|"
    r"(?:please|able to|free to|(?:like|want|need) you to|want to|you can) (?:join|attend|come|make it)|"
    r"(?:does|would|will|if|hope) (?:that|this)(?: time| slot)?(?: still)? (?:works?|suits?|be ok)|"
    r"(?:is|if) (?:that|this)(?: time| is|'s)? (?:ok|okay|alright|all right|convenient|good)|"
    r"are you (?:free|available|around|in)(?: then)?\?|work for you|sound good",
    r"(?<![法克])(?<!不能)(?:參加|出席)|[能可要空]以?(?:一起|過)?來|(?:可以|方便|有空|行|好|ok ?)嗎|"
    r"是否(?:方便|有空|可以)|方不方便|有沒有空",
)
ASKS_FOR_ANOTHER = either(
    r"(?:can|could|shall|should) (?:we|you and i)(?! (?:use|also|cover|add|invite|include|record|dial))|"
    r"let'?s (?:find|set|schedule)|when (?:are|would|is|can|could|works|suits|do)|what (?:time|day|works)|"
    r"(?:meet|talk|chat|speak|call|sync|catch up|time|together|minutes|word|free|available|around|coffee)\b"
    r"[^.?!]{0,30} before(?:hand| then| that| it)|your availability|find (?:a|some) time"
    r"|do you have (?:some )?time|when you (?:want|would like|'d like) to",
    r"哪天|[什甚]麼時[候間]|何時|幾點|[找約另]個?時間|另約|[那此會]之?[前後]|先[碰聊討約]",
)
RETRACTS = either(
    r"scratch that|actually|wait|on second thoughts?|sorry|oops|typo|correction|make (?:it|that)|meant?",
    r"更正|[寫打說記]錯|不對|等等|抱歉|不好意思",
)
CORRECTS = Pattern(
    r"(?:^\W*(?:sorry|oops|edit|correction|wait|i mean)|我[是說指]{1,2}的?是?|更正|[寫打說]錯了?|"
    r"不對)[ ,:!-]*(?:是|on |at )?$"
)
"""Ends right where the corrected time starts."""
BACKS_OUT = either(
    r"(?:but|unfortunately|afraid|sadly|however),? (?:i'm|i am|we're|we are|i'll be)(?: already|"
    r" now)? (?:out|away|off|booked|busy|tied up|travell?ing|on leave|unavailable|"
    r"not (?:free|available|around|in))|(?:have|need) to (?:pass|decline)|not for (?:me|us)|"
    r"is (?:now |already )?(?:taken|gone)|no, sorry|sorry, no|(?:i|we)(?: [a-z]+ly| just|"
    r" now)? (?:can(?:'|no)t|won't be able to|can no longer|(?:am|are) (?:unable|not able) to) (?:make|do|"
    r"attend|join)(?: it| that| this| then)?(?= ?[.,;!]| any| after all| now|$)|"
    r"but [a-z]+(?: and [a-z]+)? (?:can(?:'|no)t|isn't|is not|doesn't)(?= ?[.,;!]|$)|which (?:clashes"
    r"|conflicts)|"
    r"(?:that|this|it|which)(?: time| slot| day)? (?:doesn't|does not|won't|will not|no longer|"
    r"isn't going to) (?:works?|suits?)|something(?:'s| has)?(?: urgent)? c[oa]me up|"
    r"(?:i|we)(?: now)?(?:'ve| have)(?: got)? an? (?:conflict|clash)|double[- ]booked",
    r"臨時[有要得需]|(?:那|這|該)個?時[間段]我?們?(?:不|沒|有)|我們?(?:剛好|正好|恐怕|可能)?(?:有事|沒辦法|"
    r"無法[出參]|不行|不克|沒空)|衝[突到堂]",
)
ALTERNATIVE = either(
    r"or|otherwise|alternatively|failing that|and then|then(?= the)|if not|also|too|as well|backup|fallback",
    r"或|不然|否則|也|備[案選]",
)
HOLDS_ONE = either(
    r"(?:i|we)(?:'ve| have)(?: got)? an?(?! (?:flight|dentist|doctor|hard))", r"(?<!我)有一?[個場]?會"
)
NAMES_A_DAY = either(
    r"days?|weeks?|months?|[a-z]{3,6}day|holidays?|when (?:you|i|we|he|she)|once",
    r"[月週年節假]|那天|哪天|當天|[前後]一天",
)
VISITS = either(
    r"(?:be|am|i'm|we're|are) (?:in|at|over)|com(?:e|ing) to|travell?ing to|back|arriv\w+|land\w*",
    r"[到來在去回]",
)
ARRIVES = either(r"land\w*|arriv\w+|back|in town|get in|(?:fly|flying) in", r"抵達|落地|回[國台來]|到")
ASIDE_LINE = either(
    r"(?:office|opening|business|working|support) (?:hours|days)|hours:|^ends?(?: time)?:|sent:|wrote:|"
    r"agenda(?=:|$)",
    r"[營上辦服][業班公務]時間|議程(?=:|$|如下)",
)
ASSENT = either(
    r"works?|suits?|fine|good(?! morning| afternoon| evening| question)|great|perfect|ok|okay|yes|yep|yeah|"
    r"sure|confirm(?:ed|ing)?|agreed|deal|see you|booked|accept(?:ed)?|be there|count me in|let'?s do|"
    r"go with|take|pick|prefer|best for|is best|better|forward to (?:it|meeting|seeing|speaking)|it is|"
    r"i can (?:do|make)",
    r"可以|沒問題|好的|^好|(?<![銀進執舉])行[,。!的]|確[認定]|同意|準時|到時|屆時|就這|方便|選|那就|"
    r"[吧好][。!]?$|ok",
)
REFUSAL = either(
    r"can(?:'|no| no)?t(?! wait)|won't|unable|(?:does|do|is|would)(?:n't| not) (?:work|suit|good|possible|"
    r"think)|neither|none of|no longer|no good|unfortunately|afraid|not (?:sure|able|available|free|good|"
    r"great|yet)|(?:let me|need to|have to|will|i'll) (?:check|see|ask)|get back to you|cancel\w*|"
    r"re-?schedul\w+|postpone\w*|(?:another|different|other) (?:times?|days?)|what time|maybe|might|earlier|"
    r"(?<!you )(?<!talk )later",
    r"(?<!行)不行|不太?方便|沒辦法|無法|不能|不可以|沒空|不克|恐怕|再確認|確認一下|再回覆|再看|取消|改期|"
    r"改天|不確定|幾點|[早晚]一?[點些]",
)
AVAILABILITY = either(
    r"free|available|availability|open|flexible|around|window", r"有空|都可以|都行|皆可|均可|都方便|都ok|空檔"
)
OWN_AVAILABILITY = either(
    r"(?:i'm|i am|we're|we are|i'll be|i will be|i should be)(?: [a-z]+ly| also| only)? (?:free|available"
    r"|open|"
    r"around)|(?:my|our) (?:availability|(?:calendar|diary) is (?:[a-z]+ )?(?:open|free|clear))|"
    r"(?:i|we) have (?:some )?(?:time|availability|a (?:gap|window))",
    r"我[^,。你您]{0,30}(?<!沒)有(?:空|時間)(?!嗎)|我[^,。]{0,4}(?:有空|方便|可以)的時[間段]",
)
OTHER_THING = either(
    r"flights?|plane|train|bus|land|arrive|fly|leave|delivery|shipment|deadline|launch|release|dentist"
    r"|doctor|"
    r"shift(?= (?:is|was|has|got))|their|his|her|my [a-z]+'s|(?:my|an) ?other",
    r"班機|航班|飛機|高鐵|火車|車票|交期|出貨|截止|門診|另一[個場]",
)
"""Something that is not the meeting, and may move too."""
ANY_TIME = either(
    r"any ?time|some ?time|any point|whenever|anywhere|any slot|somewhere",
    r"任何時[間段]|隨時|任[一選意]|找個?時間|之間|都有空|都可以|都行|皆可|均可",
)
ALL_TIMES = either(
    r"times? (?:are|is|below|above|listed|shown|given|in)|all|both|(?:i'm|i am|we're|we are) (?:on|in)",
    r"以[上下]|[皆均都][為是]",
)

OLD_MEETING = (
    rf"{_ALWAYS_MOVES}|cancel(?:l?ed|l?ing)?(?= ?$| (?:our|the|my|this|that|it|your|on|for)\b)|"
    rf"call(?:ing)? off|(?:{MOVE})(?=(?: (?:it|this|that|us|our|the|my|your|from|back|things))* $|"
    rf"(?: \S+){{0,4}} (?:{_MEETINGS})\b)|(?:i|we) (?:said|wrote|had(?= (?:said|planned|agreed|scheduled|"
    r"booked|it|us|you)\b| $))"
)


def is_due(lead: str) -> bool:
    return bool(_DUE.search(lead)) and not _CALLS_IN.search(lead)
