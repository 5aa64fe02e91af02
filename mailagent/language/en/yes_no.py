"""English yes-or-no questions about a text."""

from mailagent.language.topics.yes_no import YesNoWords

_IT = (
    r"(?:(?:is|was|does|did|do|has|have|if|whether) )?(?:it|this|that|they|he|she"
    r"|(?:the|this|their|his|her) (?:e?mail|message|reply|answer|text|response|sender))(?: is| was)?"
)

WORDS = YesNoWords(
    asks_if_mentioned=rf"{_IT} (?:mention|contain|include)s? (?:the (?:words?|phrase) )?(.+)"
    rf"|{_IT} says? ([\"“'].+[\"”'])",
    asks_if_positive=rf"{_IT} (?:positive|good news|a yes|an? (?:approval|acceptance)|(?:says?|said) yes"
    r"|agreed?|accept(?:ed)?|approved?)",
    asks_if_negative=rf"{_IT} (?:negative|bad news|a no|a (?:rejection|refusal)|(?:says?|said) no|declined?"
    r"|refused?|reject(?:ed)?)",
    accepts=r"^(?:yes|yep|sure|agreed)\b|\b(?:we|i) (?:agree|accept|approve|love)\b|\b(?:approved|accepted)\b"
    r"|good news|green light|go ahead|(?:pleased|delighted|happy) to (?:offer|accept|approve)"
    r"|(?:sounds|looks|is) (?:good|great|excellent)|works for (?:me|us)",
    hedges=r"\b(?:but|however|although|maybe|perhaps|might|once|pending)\b",
)
