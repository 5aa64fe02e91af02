"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=r"\b(?:escribi[óo]|escribiste|ha escrito|citando)\b",
    opener=r"(?:el|en)\b",
    inline_opener="El",
    filler=("el", "de", "del", "la", "las", "día"),
    sentence_word=r"\b(?:yo|nos|que|pero|[Cc]omo|favor|está|puedo|podemos|siguiente)\b",
)
