"""What the user types into a prompt or the event form, in English."""

from mailagent.language.topics.typed_input import InputWords

_ANSWERS = {
    "tentative": r"tentative(?:ly)?(?: accept)?|maybe",
    "decline": r"decline|refuse|say no",
    "accept": r"accept|say yes",
    "offer": r"(?:offer|propose|suggest) (?:an)?other times?",
}

WORDS = InputWords(
    meeting_answers={
        answer: rf"(?:please )?(?:{words})(?: it| this)?(?: instead)?" for answer, words in _ANSWERS.items()
    },
    now="now",
    day_range=r"\s(?:[-–]|to|until)\s",
    all_day="all[ -]day",
    time_filler=r"\b(?:at|from|for|long)\b",
    impossible_time=r"(?<![\d:.])(?:1[3-9]|2\d)(?:[:.]?\d\d)? ?[ap]",
    no_repeat="no|never",
    repeat=(
        r"(?:every (?:(?P<step>\d{1,3}) )?)?(?P<unit>[a-z]+)"
        r"(?:,? (?:until (?P<until>.+)|(?P<count>\d{1,4}) times))?",
    ),
    repeat_units={
        "DAILY": "daily|days?",
        "WEEKLY": "weekly|weeks?",
        "MONTHLY": "monthly|months?",
        "YEARLY": "yearly|years?",
        "WEEKDAYS": "weekdays?",
    },
)
