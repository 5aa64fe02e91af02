"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=r"hallo\b",
    closing=(
        "(?:mit )?(?:freundlichen?|besten?|viele|liebe|herzliche|schöne)? ?gr(?:ü|ue)(?:ß|ss)en?"
        "|gru(?:ß|ss)|mfg|vg|lg"
    ),
)
