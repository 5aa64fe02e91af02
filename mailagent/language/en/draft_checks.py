"""What the draft guard looks for in English."""

from mailagent.language.en.money import SPELLED_NUMBER
from mailagent.language.topics.draft_checks import Causes, DraftChecks, Promises

_WE = (
    r"\b(?:i|we)(?:['’](?:ll|d|m|re|ve))?(?: (?:will|shall|can|do|hereby|have|am|are|would|also|be|happy"
    r"|glad|able|to))*"
)
_DEAL = (
    r"(?:terms|offer|contract|agreement|quote|quotation|proposal|price|order|invoice|budget|payment|purchase"
    r"|conditions|nda)"
)

WORDS = DraftChecks(
    placeholder=r"\((?:your|insert|recipient|company) [a-z' ]{2,30}\)|\b(?:tbd|(?-i:TODO)|lorem ipsum)\b"
    r"|^your name$",
    about_itself=r"\bas an ai\b|\blanguage model\b|^subject:"
    r"|\bhere(?: is|['’]s) (?:a|the|your) (?:\w+ )?(?:draft|reply|email)\b",
    promises=Promises(
        guarantee=rf"{_WE} (?:guarantee|promise|warrant|commit|undertake)\b|\bguaranteed\b",
        deal=rf"{_WE} (?:accept|agree|approve|authori[sz]e|confirm|sign)(?:e?d)?(?: to| with)?"
        rf"(?: \w+){{0,2}} {_DEAL}\b"
        rf"|\b{_DEAL} (?:is|are|has been|have been) (?:approved|accepted|confirmed|signed)\b"
        r"|\b(?:it['’]s|you have|we have) a deal\b|\blegally binding\b",
        payment=rf"{_WE} (?:pay|wire|reimburse|compensate|transfer the (?:money|funds|amount))\b"
        r"|\bpayment will be\b",
        refund=rf"{_WE} (?:refund|waive)\b|\b(?:full|a) refund\b",
        discount=rf"{_WE} (?:offer|give|grant|extend|apply)(?: \w+){{0,3}} discount\b|\bfree of charge\b"
        r"|\bfor free\b|\bat no (?:extra |additional )?(?:cost|charge)\b",
        delivery=rf"{_WE} (?:deliver|ship|fix|resolve|complete|finish|take care of|handle"
        r"|get (?:it|this) (?:done|fixed))\b|\bwill be (?:delivered|shipped|fixed|resolved|completed|done)\b",
        speed=rf"\b(?:right away|immediately|within (?:the|an?|\d+|{SPELLED_NUMBER}) (?:business |working )?"
        r"(?:hour|day|week|minute)s?|by (?:the )?(?:end of|close of|eod|cob))\b",
    ),
    attached=r"\b(?:(?:i|we)(?:['’]ve|['’]m|['’]re| have| am| are)?(?: also| just)? (?:attach(?:ed|ing)?"
    r"|enclos(?:ed?|ing))(?! to (?!this))"
    r"|(?:see|find|review|check|sign)(?: the| my| our)? (?:attach(?:ed|ments?)|enclosed)"
    r"|(?:is|are)(?: also)? (?:attached|enclosed)(?! to (?!this))|in the attach(?:ed|ments?)|pfa)\b"
    r"|(?:^|[.!?]\s)(?:attached|enclosed|attaching)\b|\battached(?: here| below)?[.)!]",
    not_our_attachment=r"\b(?:not|no|nothing|forgot|missing|can['’]?t|cannot|could you|can you"
    r"|thanks? (?:you )?for|you sent)\b|n['’]t\b",
    refuses=r"\b(?:can['’]?t|cannot|can not|won['’]t|will not|unable to|not able to)(?: be able to)?"
    r" (?:make|attend|join|do|meet|come|move|be there|accept|work)\b"
    r"|(?:\bnot|n['’]t) (?:available|free|work|suit|possible|convenient)\b|\bunavailable\b"
    r"|\bdeclin(?:e|ing)\b|\b(?:another|a prior|other) (?:commitment|engagement)|\b(?:already|has) passed\b"
    r"|\bhave to (?:pass|miss)\b",
    regrets=r"\b(?:unfortunately|afraid|sorry|regret\w*|apolog\w+|instead|closed|booked|clash\w*"
    r"|conflict\w*)\b|no good|n['’]t\b",
    agrees=r"\bworks? (?:well |fine |perfectly )?for me\b|\bsee you (?:then|there)\b"
    r"|\b(?:i|we)(?:['’]ll| will) (?:be there|attend)\b|\b(?:pleased|happy|glad) to (?:confirm|accept)\b"
    r"|\bi (?:confirm|accept)\b|\bis confirmed\b|\bi['’]ve moved\b",
    attends=r"\bsee you (?:then|there)|\bi['’]ll be there",
    condition=r"\b(?:if|should|in case|unless)\b[^,.?!\n]*",
    about_them=r"\byour?\b[^,.\n]*",
    but=r"\bbut\b",
    causes=Causes(
        holiday=r"\b(?:holiday|vacation|on leave)\b",
        conflict=r"\b(?:another|a prior|other) (?:commitment|engagement|meeting|appointment)|\bconflict",
        hours=r"\b(?:working|office|business) hours\b",
        excuse=r"\b(?:travell?ing|out of town|sick|unwell|doctor|dentist|family)\b",
    ),
    not_a_time=r"\b(?:(?:good|great|nice|lovely|wonderful|enjoy (?:your|the)) (?:morning|afternoon|evening"
    r"|day|week(?:end)?)|(?:falls?|is) (?:on|at) (?:the|a) weekend|(?:on|at) weekends|that day)\b",
    minutes="min",
    bare_weekday="(?:on )?{weekday}",
    time_in_sign_off=r"day\b|tomorrow|tonight|week",
    not_names="it|we|that|this|they|you|there|which|what|either|both|someone|thanks|sorry|apologies|these"
    "|nothing|everything|english|chinese|he|she",
    after_a_name="will|and I|from (?:our|my)",
)
