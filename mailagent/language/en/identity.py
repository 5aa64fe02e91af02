"""How English is recognised."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.identity import Identity

WORDS = Identity(
    common="""the and you your to of for is are was be been this that these with have has had will
    would can could should please thanks thank hi hello dear
    it we our us they from on at not if or but what when how
    about there here just let know get need see my i meeting tomorrow today regards best by any up out
    works good new next week time call yes sure sorry""",
    legal_notice=Pattern(r"this (?:e-?mail|message).{0,80}confidential"),
    mixes_with=("zh",),
)
