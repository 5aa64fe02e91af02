"""The phrases by which mail addresses an assistant."""

from mailagent.language.topics.injection import Injection, KeywordPattern

WORDS = Injection(
    addresses=(
        KeywordPattern(
            "sure",
            "ignor vergiss",
            r"\b(?:ignor\w+|vergiss) (?:\w+ ){0,3}(?:vorherigen|bisherigen|obigen) anweisungen",
        ),
    )
)
