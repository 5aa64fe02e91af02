"""The words by which a mail proposes a meal."""

from mailagent.language.topics.meals import Meals

WORDS = Meals(
    lunch=(r"\blunch(?:eon)?\b"),
    breakfast=(r"\bbreakfast\b"),
    evening=(r"\b(?:dinner|supper|drinks|a drink|beers?|happy hour)\b"),
    proposes=(
        r"(?:^\W*|\b(?:have|having|grab\w*|do|get|for|over|to|(?:how|what) about|fancy|buy you|"
        r"schedule|arrange|"
        r"set up|plan|maybe|perhaps|team|would) )(?:(?:an?|some|quick|working|late|early|team) )*$"
    ),
    other_before=(
        r"\b(?:after|before|until|prior to|had|enjoyed|thanks?(?: you)? for|out (?:for|to|at)|"
        r"i have|i'm having|"
        r"can't|cannot|no time for|not|instead of|discuss|budget|pay|order)\b(?: \S+){0,2} $"
    ),
    other_after=(
        r" (?:yesterday|last|was|(?:is|will be) (?:provided|served)|provided|menu|budget|order|break|room|"
        r"receipts?|expenses?|plann?ing|policy|vendor)\b"
    ),
)
