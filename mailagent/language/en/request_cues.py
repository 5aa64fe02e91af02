"""Further requests in English mail about a meeting."""

from mailagent.language.topics.request_cues import RequestCues


def _words(source: str) -> str:
    return rf"\b(?:{source})(?![a-z])"


WORDS = RequestCues(
    next_request=r"(?<= )(?:and|also|plus),? (?:also )?(?:can|could|would|did|do|have|what|who|where|how"
    r"|please)\b",
    asks=_words(
        r"(?:please|pls|kindly) [a-z]+|(?:can|could|would) you|(?:i|we) (?:also )?need (?:you|your)|"
        r"let (?:me|us) know (?:wh[a-z]+|how|if)|don't forget"
    ),
    another_matter=_words(
        r"send(?! (?:me |us |you |over |out )?(?:an? |the |some |a few |your )?(?:calendar |meeting )?"
        r"(?:invite|invitation|times|slots|options|availability))|share|"
        r"bring(?! (?:it|\S+ \S+) forward)|forward me|"
        r"prepare|sign|approve|how much|how many|where|who|which (?:office|room|building|floor|entrance|"
        r"address|number)|did you|have you (?:had|heard|seen|sent)|"
        r"what(?:'s| is| are) (?:the|your) (?!best|earliest|availab|sched|calendar|diary|week)\w+"
    ),
    to_meet=_words("meet|talk|chat|call|discuss|speak|catch up|go (?:over|through)|free|available"),
    of_the_time=_words(
        r"works?|suits?|free|available|availability|convenient|ok|okay|alright|good|fine|possible|doable|"
        r"times?|when|days?|dates?|slots?|minutes|mins|hour|calendar|diary|schedule|confirm|join|make it|"
        r"come|interested|keen|up for|(?:you|u) (?:in|around)|sounds?|prefer\w*|better|best|instead|"
        r"cancel|either|(?:how|what) about|what do you (?:think|say)|thoughts|still on|get together|"
        r"speak|rain check"
    ),
    courtesy=_words(
        r"how(?:'s| is| are| have| was| has| did) (?:you|things|it|life|everything|the family|your)|"
        r"(?:any|have) (?:\w+ )?questions|anything (?:else|changes)|hesitate|feel free|"
        r"please (?:let (?:me|us) know(?= ?[.!]|$| if)|r\.?s\.?v\.?p|find|see|note|accept|excuse|forgive|"
        r"advise|reply|respond|ignore|disregard|consider the|notify|delete|contact|do not|don't)|"
        r"you well|remember me|what you think|your thoughts|in error|by mistake|intended recipient"
    ),
)
