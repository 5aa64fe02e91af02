"""The words that show how a notice is laid out, where people meet, and in which zone."""

from mailagent.language.pattern import Pattern, words
from mailagent.language.topics.times.notices import Notices

NOTICES = Notices(
    language_shown=Pattern(
        r"\b(?:the|you|u|to|can|could|about|with|it|works?|meet|meeting|call|free|let'?s|and|please)\b"
    ),
    label=Pattern(r"(?:when|time|date|option \w+) ?[:)-]"),
    time_field=Pattern(r"(?:^|\W)(?:when|(?:start |meeting |date(?: and | ?[&/] ?))?time|date) ?:\W*$"),
    memo_field=Pattern(r"(?m:^) ?(?:from|to|re|subject) ?:"),
    letter=Pattern(r"(?m:^) ?dear "),
    choice=words(r"options?|choose|pick(?! up)|prefer|slots|one of|any of|which (?:one|time|suits|works)"),
    in_place=Pattern(
        r" in (?:the )?(?!French|German|Korean|Central|Mountain)([A-Z][A-Za-z]+(?: [A-Z][a-z]+)?)"
    ),
    zone_by_name=Pattern(
        r",? \(?((?:[A-Z]\. )?[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}?|(?<!, )[a-z]{4,}) [Tt]ime\b(?! (?:slot|"
        r"frame)|:)"
    ),
    no_zone=Pattern(
        r"local|any|what|this|that|same|next|last|some|good|start|starting|finish|arrival|meeting|call|"
        r"lunch|dinner|each|every|which|your|their|sharp|works|not|but|out|meet|just|must|want"
    ),
    named_like_a_zone=Pattern(r"\b[MC]t$|[A-Z][a-z]+(?<!day)(?<!Noon), [CM]T$"),
    zone_or_adjective=Pattern(r"eastern|central|mountain|pacific"),
    site=Pattern(
        r"park|station|desk|office|building|conference|room|avenue|street|region|view|campus|library"
    ),
    ends_in_a_clock=Pattern(r"(?:\d|\d ?[ap]\.?m\.?|noon)[ ,(]*$"),
    all_times=words(
        r"times? (?:are|is|below|above|listed|shown|given|in)|all|both|(?:i'm|i am|we're|we are) (?:on|in)"
    ),
    zone_label=Pattern(r"zone: ?$"),
    outlook_label=Pattern(r"when:"),
    outlook_range=Pattern(r"\d:\d\d(?: [ap]m)?(?: ?- ?| to )\d\d?:\d\d(?: [ap]m)?$"),
    outlook_next=Pattern(r"\.? Where:"),
    zone_word=Pattern(r" time"),
    place_label=Pattern(r"(?:(?m:^) ?|(?<=[.)] ))(?:where|place) ?:\s*|\b(?:location|venue) ?:\s*"),
    location=Pattern(r"location"),
    in_city=Pattern(r"in"),
    state=Pattern(
        r"(?:(?:\bin|,)\s|^|\n ?)[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}(?:,? ([A-Z]{2})(?= \d{5}\b| on\b)|"
        r",\s(?!MD|OK|PA|MA|MS)([A-Z]{2})\b(?![ -]?\d| [A-Z]))|[a-z], ([A-Z]{2}) \d{5}\b"
    ),
    postal=Pattern(r"[a-z], (?:([A-Z]{2})(?= \d{5}\b| ?\n)|([A-Z][a-z]+(?: [A-Z][a-z]+)?) \d{5}\b)"),
    in_a_room=words(r"(?:room|rm|suite)[ ,:-]*$"),
    a_room=Pattern(r" (?:conference |meeting )?(?:room|suite|team|office)\b"),
    no_place=Pattern(r"eastern|central|mountain|pacific|french|german|korean|indian|british"),
    premises=words(
        r"offices?|headquarters|hq|hotel|restaurant|campus|club|cent(?:er|re)|street|avenue|road|room"
    ),
    meets=words(
        r"held|takes? place|in person|on[- ]?site|meet(?:ing)?|lunch|dinner|reception|review|workshop"
    ),
    held=words(r"(?:held|takes? place|(?:meet(?:ing)?|lunch|dinner|reception|review|workshop)(?= in $))"),
    this_meeting=words(
        r"(?:the|this) (?:[a-z-]+ ){0,2}(?:meeting|dinner|lunch|reception|review|location|venue)|it will|"
        r"we(?:'ll| will)? meet|let's meet"
    ),
    remote=words(r"call|zoom|teams|video|phone|online|virtual\w*|webinar|remote(?:ly)?"),
    elsewhere=words(
        r"(?:i'm|i am|be|is|are|based|team|those|colleagues|people) in|was|were|had|last|about|regarding|"
        r"discuss\w*|prepare|plan for|to (?:review|go over|talk)|before|after"
    ),
)
