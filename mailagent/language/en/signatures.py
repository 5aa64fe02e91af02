"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    postscript=r"p\.? ?p?\.? ?s\b|btw\b|n\.?b\b",
    extension=r"\b(?:ext|x)",
    message_word=(
        r"\d ?[ap]\.?m\b|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|tomorrow|passcode|agenda|meeting"
        r"|(?-i:I)(?![.,]) |dial|join)"
    ),
    please=r"\bplease",
    opening_hours=r"\bhours\b|\bmo\w{0,4}\.? ?(?:-|–|to) ?fr",
    stock_line=(
        r"^\W*+(?:book|schedule) (?:a |some )?(?:meeting|time|call)(?: to meet)? with me\b|before printing"
    ),
)
