"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=r"\b(?:escribi[óo]|citando)\b",
    opener=r"el\b",
    inline_opener="El",
    filler=("el", "de", "del", "la", "las"),
)
