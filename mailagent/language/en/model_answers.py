"""Words that a model may put in its answer about a mail in this language."""

from mailagent.language.topics.model_answers import ModelAnswers

WORDS = ModelAnswers(
    meeting=(
        "meetings", "meeting_request", "meeting_invitation", "meeting_invite", "invitation", "invite",
        "scheduling", "schedule", "calendar", "appointment",
    ),
    urgent=("emergency", "critical", "urgent_request", "high_priority"),
    inquiry=(
        "enquiry", "inquiries", "price_inquiry", "sales_inquiry", "pricing", "quote", "quotation",
        "quote_request", "rfq",
    ),
    spam=(
        "junk", "ad", "ads", "advert", "advertisement", "advertising", "promotion", "promotional", "promo",
        "marketing", "phishing", "scam",
    ),
    normal=(
        "general", "other", "regular", "ordinary", "fyi", "info", "informational", "notification",
        "personal",
    ),
    gendered_titles=("Mr", "Ms"),
    time_filler=(
        r"\b(?:at|on|in|of|the|for|from|to|or|and|around|about|between|after|before|by|until|say|maybe"
        r"|perhaps|(?:any|some) ?time|early|late|starting|sharp|when|date|time)\b"
    ),
)  # fmt: skip
