"""The words by which a mail proposes a meal."""

from mailagent.language.topics.meals import Meals

WORDS = Meals(
    lunch=(r"\b(?:mittag ?essen|lunch)\b"),
    breakfast=(r"\bfrühstück(?:en)?\b"),
    evening=(r"\b(?:abend ?essen|(?:feierabend)?bier|drinks?)\b"),
    proposes=(
        r"(?:^\W*|\b(?:zum|beim|zu|ein|einem|einen|gemeinsam\w*|zusammen|mal) |\b(?:wollen|sollen|"
        r"können) wir .*)$"
    ),
    other_before=(r"\b(?:nach|vor|bis|danke|dank|gestern|hatten|waren|bin|kein\w*|statt)\b(?: \S+){0,3} $"),
    other_after=(r" (?:gestern|letzte\w*|war|wird gestellt|ist gesorgt)\b"),
)
