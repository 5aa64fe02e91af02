"""Formal and casual English."""

from mailagent.language.topics.tone import ToneWords

WORDS = ToneWords(
    formal=r"\b(?:dear|sincerely|faithfully|kind regards|respectfully|to whom it may|kindly|i am writing"
    r"|would be grateful|earliest convenience|mrs?|ms|dr|prof(?:essor)?)\b",
    casual=r"\b(?:hey|hiya|yo|cheers|thx|lol|haha|gonna|wanna|yep|yeah|nope|btw|tmrw|mate|dude|cool"
    r"|no worries)\b",
)
