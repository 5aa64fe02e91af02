"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb="[寫写]道|提到",
    opener="[在於于]",
    endings=("道",),
    date=r"\d月\d",
    sentence_word="[我你您請请]",
)
