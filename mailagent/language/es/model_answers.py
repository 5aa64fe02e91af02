"""Words that a model may put in its answer about a mail in this language."""

from mailagent.language.topics.model_answers import ModelAnswers

WORDS = ModelAnswers(
    meeting=("reunión", "cita"),
    urgent=("urgente",),
    inquiry=("consulta",),
    spam=("publicidad",),
    time_filler=r"\b(?:el|la|las|de|del|desde|hasta|entre|sobre|hacia|quizás?)\b",
)
