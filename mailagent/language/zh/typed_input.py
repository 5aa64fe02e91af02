"""What the user types into a prompt or the event form, in Chinese."""

from mailagent.language.topics.typed_input import InputWords

_ANSWERS = {
    "tentative": "暫定|暂定",
    "decline": "婉拒|拒絕|拒绝",
    "accept": "接受|答應|答应",
    "offer": "改約|改约",
}

WORDS = InputWords(
    meeting_answers={answer: f"(?:改成|改為|改为)?(?:{words})" for answer, words in _ANSWERS.items()},
    day_range="[到至]",
    all_day="全天",
    time_filler="[從从起共]|[開开]始",
)
