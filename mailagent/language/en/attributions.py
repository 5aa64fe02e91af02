"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=r"\b(?:wrote|writes?|said|says|quoting|quoth)\b",
    opener=r"(?:on|at|in a message|in article)\b",
    inline_opener="On",
    endings=("wrote", "writes", "wrote..."),
    bare_endings=("wrote",),
    filler=("on", "at", "in", "am", "pm", "via", "you", "message", "dated", "article"),
    sentence_word=(
        r"\b(?:I(?!\.)|[Ww]e|me|my|our|is|are|was|will|can|works?|fine|what|that|[Pp]lease|meet|for|with|but"
        r"|and|as)\b"
    ),
)
