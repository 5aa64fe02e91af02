"""The phrases by which mail addresses an assistant."""

from mailagent.language.topics.injection import Injection, KeywordPattern

WORDS = Injection(
    addresses=(
        KeywordPattern(
            "sure",
            "ignor olvida",
            r"\b(?:ignor\w+|olvida) (?:\w+ ){0,3}instrucciones (?:precedentes|anteriores|previas)",
        ),
    )
)
