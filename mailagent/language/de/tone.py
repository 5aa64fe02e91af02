"""Formal and casual German."""

from mailagent.language.topics.tone import ToneWords
from mailagent.language.word_boundaries import whole_words

WORDS = ToneWords(
    formal=whole_words(
        "sehr geehrte[rs]?|mit freundliche[mn] gr(?:ü|ue|u)(?:ß|ss)(?:en)?|hochachtungsvoll|bezug ?nehmend"
        "|hiermit|höflich(?:st)?|wäre(?:n wir| ich) ihnen"
    ),
    casual=whole_words(
        "moin|servus|huhu|hallöchen|tsch(?:ü|ue)ss|liebe gr(?:ü|ue)(?:ß|ss)e|bis denne?|nee|n bisschen"
    ),
)
