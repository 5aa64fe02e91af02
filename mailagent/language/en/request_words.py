"""The words inside typed requests, in English."""

from mailagent.language.topics.request_words import RequestWords

_VERB = (
    r"(?:see|check|find|search|show|list|reply|answer|respond|tell|ask|thank|write|e-?mail|accept"
    r"|tentatively|decline|offer|propose|schedule|book|block|move|reschedule|push|postpone|suggest|cancel"
    r"|delete|remove|look|send|let|(?:call|use|run)(?= [\w-]+\.\w)|if|otherwise|what|why)\b"
)
_BEFORE_PERIOD = r"(?:\b(?:(?P<since>since)|from|in|on) )?(?:the )?(?<![:\"a-z])(?<!about )"
_AFTER_PERIOD = r"(?:'s)?(?![a-z])"

WORDS = RequestWords(
    common_word="the|and|for|with|from|that|thi|what|get|their|them|about",
    clause_break=rf"(?<![ap]\.m)(?<!\b[A-Z])[.?!;]+(?:\s+|$)|,?\s+and\s+(?:also\s+)?(?={_VERB})|,\s+(?={_VERB})",
    then=rf"[,.;]?\s+(?:and\s+)?then,?\s+(?={_VERB})|(?:[,.;]\s+(?:and\s+)?|\s+and\s+)(?=send (?:it|that)\b)",
    dictation=r"\b(?:saying|(?:reply|tell|answer|e-?mail|let)\b[^.,;]*?\bthat\b(?! \w+[.,]))|:\s",
    open_promise=(
        r"\b(?:saying|tell|let|reply|answer|e-?mail)\b.*"
        r"(?:['’]ll|\b(?:will|can|could|would|should|please|(?:going|want|plan|need|have) to))\b[^.,;]*"
    ),
    filler=(
        r"(?:please|and|also|then|now|just|can you|could you|would you"
        r"|i(?:['’]d like| want| need) (?:you )?to)\b,?\s*"
    ),
    closing_filler=" please",
    condition=(rf"if\s*(?P<test>.+?)(?:(?:\s+then)?\s+(?P<rest>{_VERB}.*))?",),
    otherwise="otherwise|else",
    yes=r"so|yes|they (?:did|have)|(?:s?he|it) (?:did|has|is)|there is(?: one)?",
    no=r"not?|(?:they|s?he|it) (?:didn't|did not|ha(?:ve|s)n't|isn't|doesn't)",
    free=r"i(?:'m| am) (?:free|available)(?: then)?|(?:it|the time|the slot)(?:'s| is) free",
    free_at=r"i(?:'m| am) (?:free|available) (?!then\b)",
    negation=r"(?:don't|do not|never)\b",
    help="help|what can you do",
    approve=r"approve\b",
    series=(
        r"\b(?:every|each|recurring|series|from now on|(?:mon|tues|wednes|thurs|fri)days)\b"
        r"|^an? (?:daily|weekly|monthly|biweekly|fortnightly)\b"
    ),
    qualifier=(
        r"\b(?:if|unless|but|except|not|or|without|instead of|before(?! yesterday)"
        r"|after(?! tomorrow| next))\b"
    ),
    pronoun=(
        r"(?:(?:it|this|that|them|they|him|her|he|she|their|the|that's)\b\s*)*"
        r"(?:one|mail|e-?mail|message|meeting|invitation|invite|request|company|person|sender|draft|reply"
        r"|time)?"
    ),
    stop_word=(
        r"\b(?:the|a|an|my|our|any|all|me|of|for|on|at|to|about|regarding|latest|last|e-?mails?|mails?"
        r"|messages?|meeting|invitation|invite|request|event|appointment|reply|draft)\b|['’]s\b|[\"“”]"
    ),
    sender=(
        r"\b(?:from|with|by)\s+(?P<who>.+?)(?=\s+(?:about|regarding|on|for)\b|$)",
        r"^(?P<who>.+?)['’]s\b",
    ),
    recipient=(
        r"\b(?:(?:e-?mails?|mails?|messages?)(?: i)?(?: sent| wrote)?|sent) to "
        r"(?P<who>.+?)(?= (?:about|regarding|from)\b|$)",
    ),
    search_filters={
        "is:unread": r"\b(?:unread|new(?= (?:e-?mail|mail|message)))\b",
        "is:flagged": r"\bflagged\b",
        "has:attachment": r"\battachments?\b",
    },
    describes_mail=r"\b(?:about|the|mail|message)\b",
    anyone="any(?:one|body)",
    past_day=(rf"{_BEFORE_PERIOD}(?P<day>[a-z]+day){_AFTER_PERIOD}",),
    today="today",
    past_period=(rf"{_BEFORE_PERIOD}(?:(?P<last>last)|this|past) (?:(?P<week>week)|month){_AFTER_PERIOD}",),
    about=" about ",
    copy=r"\b(?:b?cc|copy(?:ing)?)\b(?!@)",
    and_=r"\band\b",
    list_of_people=r"\band\b|,",
    several_people=r"\b(?:and|everyone|everybody|all)\b",
    which_mail=r"\b(?:from|of|e-?mail|mail|message)\b|['’]s\b",
    meeting_answers={
        "tentative": "tentativ",
        "decline": "declin|turn|reject|refuse|say no",
        "offer": "offer|propose|suggest",
    },
    several_meetings=r"\b(?:all|every|both|invitations|invites|meetings)\b",
    answer_filler=r"^(?:(?:politely|instead) )*(?:to|for)\s+|\b(?:politely|instead)\b",
    any_invitation=r"(?:the )?(?:meeting|invitation|invite|request)",
    outcomes={outcome: outcome for outcome in ("accept", "decline", "move", "cancel", "offer")},
    what_they_do=(r"(?:what|who) (?P<who>.+?) (?:do|does|are|is)",),
    send_filler=r"\b(?:later|out|until)\b",
    thing_to_send=r"\w (?:to|the|an?|my) \w",
    draft=r"\b(?:reply|draft|answer|e-?mail|message|it)\b",
    with_people=(r"\bwith\s+(?P<who>.+?)(?=\s+(?:about|to|for|on|in|at|via|over)\b|$)",),
    people_separator=r",|\band\b|&",
    open_ended=(r"\b(?:(?P<after>after)|before)(?= (?:\d|noon))",),
    or_between_days=r"(?<=day) or\b",
    find="find|get",
    agenda_filler=(
        r"\b(?:what|how|is|are|am|do|does|i|have|got|on|in|for|my|me|the|show|list|check|calend[ae]r"
        r"|schedule|agenda|meetings?|events|plans|any|anything|looks?|like|busy|day|week|coming|up|going"
        r"|happening|planned|plate|scheduled|booked|else|left|rest|of)\b|'s\b"
    ),
    several_days="week|meetings|coming",
    day_off="holiday|day off",
    add_guest=r"add .+ to (?!(?:my|the) (?:calendar|schedule))(?:the|my|our)\b",
    at_that_time=r"\b(?:then|(?:at|for) that time)",
    block="block|hold|reserve",
    needs_time="add|put|hold",
    before_time=r"\b(?:on|at|for|from|in|by|during)",
    before_length=r"(?:\b(?:for|lasting)\s+(?:(?:about|around|roughly|just)\s+)?)?(?:\ban?\s+)?",
    after_length=r"[ -]long\b",
    unread_length=(
        r"(?:(?<![\d:])(?![012]\d[0-5]\d ?h)\d+|\b(?:few|several|hundred|thousand|zero))"
        r"[ -]?(?:h(?:ou)?rs?|min(?:ute)?s?)\b|\bfor -?\d[\d.]*[hm]\b|\b\d\dm\b"
        r"|(?:\b(?:hundred|thousand|point)(?: and)?[ -]|\bfor (?:\d+[,./]|-))\0"
        r"|\0 and (?:an? |three )?(?:half|quarters?|third|bit)\b|\0 ?\d\d$"
    ),
    title_filler=(
        r"^(?:an?|the|one)\s*\b|\s*\b(?:to|on|in) my calendar\b",
        r"^(?:for|called|named|titled)\s+",
    ),
    title_without_noun="with ",
    instead="instead",
    earlier=r"\b(?:up|earlier|sooner|bring|pull)\b",
    later=r"\b(?:back|out|later|push|postpone|delay|defer)\b",
    surely_earlier=r"^(?!.*back).*\b(?:earlier|sooner)\b",
    either_way="forward|ahead",
    shorter="short",
    event_filler=r"\bwith\b",
    off_calendar=r"\s+(?:from|off) (?:my|the) calendar",
    not_one_event=(
        r"\b(?:e-?mails?|mails?|messages?|reply|(?:the|my|this|that) draft(?! [a-z]{3})"
        r"|all(?![ -]hands)|everything|meetings|events|both)\b"
    ),
    next_event=r"\bnext\b",
    last_event=r"\b(?:last|previous)\b",
)
