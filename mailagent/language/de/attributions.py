"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=r"\b(?:schrieb|schreibt|zitat von)\b",
    opener=r"am\b",
    inline_opener="Am",
    filler=("am", "um", "der", "von", "den", "hat", "geschrieben"),
    sentence_word=r"\b(?:ich|wir|ist|passt)\b",
)
