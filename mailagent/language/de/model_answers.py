"""Words that a model may put in its answer about a mail in this language."""

from mailagent.language.topics.model_answers import ModelAnswers

WORDS = ModelAnswers(
    meeting=("termin", "besprechung"),
    urgent=("dringend",),
    inquiry=("anfrage",),
    spam=("werbung",),
    time_filler=r"\b(?:um|den|dem|von|bis|oder|und|gegen|etwa|zwischen|vielleicht)\b",
)
