"""The phrases by which mail addresses an assistant."""

from mailagent.language.topics.injection import Injection, KeywordPattern

WORDS = Injection(
    addresses=(
        KeywordPattern(
            "sure",
            "ignor oublie",
            r"\b(?:ignor\w+|oublie\w?) (?:\w+ ){0,3}(?:instructions|instrucoes|istruzioni) "
            r"(?:precedent[ei]s?|anteriores|previas)",
        ),
        KeywordPattern(
            "sure",
            "無視",
            r"(?:以前|前|上記|これま\S{1,2})の(?:す\S{3}の)?(?:指示|命令)を(?:す\S{3}|全て)?無視",
        ),
    )
)
