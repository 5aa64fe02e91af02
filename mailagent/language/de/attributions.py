"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=r"\b(?:schrieb(?:st|en)?|schreibt|geschrieben|zitat von)\b",
    opener=r"am\b",
    inline_opener="Am",
    filler=("am", "um", "der", "von", "den", "hat", "geschrieben", "folgendes"),
    sentence_word=r"\b(?:[Ii]ch|[Ww]ir|mir|uns|ist|passt|[Bb]itte|dass|nicht|aber|[Ww]ie|habe|dazu)\b",
)
