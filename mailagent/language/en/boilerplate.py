"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from="sent (?:from|via|with|using)|get(?= outlook| bluemail)",
    device=(
        r"i-?phone|ipad|ipod|android|blackberry|samsung|galaxy|huawei|xiaomi|pixel|nokia|htc|xperia|oneplus"
        r"|outlook|windows|yahoo|gmail|proton ?mail|mail|aol|gmx|web\.de|typeapp|bluemail|spark|sparrow"
        r"|superhuman|mailspring|airmail|nine|thunderbird|mobile?|cell|smartphone|phone|tablet|handheld"
        r"|device"
    ),
    after_device=(
        "for|on|the|from|my|an?|iOS|network|smartphone|device|phone|mobile|app|secure|email|wireless|handheld"
    ),
    apology=(
        "(?:please |so )?(?:excuse|pardon|forgive|sorry for|apologies for) [a-z ,]{0,30}(?:typos?|brevity"
        "|errors)"
    ),
    device_line=r"Sent from my(?: [A-Z\d][\w®™]{0,15}){1,5}",
    time_word=r"\d ?[ap]m\b|day\b|tomorrow",
    about_itself=(
        r"\bth(?:is|e) (?:electronic |internet )?(?:e-?mail|message|communication|transmission)"
        r"|information (?:contained|transmitted|in this)|not the intended"
    ),
    heading="confidentiality|privileged|disclaimer|(?:legal|important) notice",
    personal=(
        r"\b(?:i|i'm|i'll|my|me|let's)\b(?!\.)|is to (?:notify|inform|confirm|remind)"
        r"|(?:mon|tues|wednes|thurs|fri|to)day|tomorrow"
    ),
    confidential="confident",
    privileged="privileg|proprietary|legally",
    addressee="intended (?:only |solely |exclusively )?(?:for|to)|intended recipient|addressee",
    by_mistake="in error|by mistake",
    notify="notify|contact the sender",
    delete="delete|destroy",
    prohibited="prohibited|unauthori[sz]ed|unlawful",
    disclosure="disclos|disseminat|distribut",
    liability="liabilit|no responsibility|virus|do not necessarily",
    banner=(
        r"(?:(?:caution|warning|attention|notice|external(?: e-?mail| sender)?)\W++){0,2}this "
        r"(?:e-?mail|message) (?:originated|came|comes|was sent|is) from "
        r"(?:outside|an external)[^.?]{0,60}\.?(?: (?:please )?(?:do not|don't|use caution|exercise caution"
        r"|be cautious)[^.?]{0,170}\.?)?"
        r"|(?:you|some people who received this message) don.t often get email from \S++ learn why this is"
        r" important\S*+(?: at \S++)?"
    ),
    banner_hint="outside|external|caution|often get",
    footer=(
        r"mailing list$|/listinfo/|^to unsubscribe|^unsubscribe\b|you received this message because"
        r"|sponsored by|^do you yahoo|yahoo! groups|list maintainer|un/subscription|checked for viruses"
        r"|^virus-free|scanned (?:for|by)|consider the environment before|reply to this email directly"
        r"|get your (?:private, )?free|msn (?:explorer|hotmail)"
    ),
    see_html="browser|plain.text|view",
)
