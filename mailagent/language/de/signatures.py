"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    postscript=r"nachtrag\b|übrigens\b",
    extension=r"\b(?:durchwahl|dw):?",
    message_word=(
        r"\d ?uhr\b|\b(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|heute|(?:über)?morgen|ich|termin"
        r"|besprechung|tagesordnung|kenncode|einwahl)\b|\b(?:bestell|auftrags|rechnungs|kunden)-?"
        r"(?:nr|nummer)"
    ),
    please=r"\bbitte\b",
    opening_hours=r"zeiten|\bmo\w{0,5}\.? ?(?:-|–|bis) ?(?:do|fr)|sprech(?:stunde|zeit)",
    stock_line=(
        r"^\W*+(?:sitz der gesellschaft|registergericht|amtsgericht|handelsregister|geschäftsführ\w+:"
        r"|vorsitzender? des|ust\W{0,2}id)|^\W*+termin (?:mit mir )?buchen\b|bevor sie diese e-?mail "
        r"(?:aus)?drucken"
    ),
)
