"""The prefixes that mail programs put before the subject of a reply or a forward."""

from mailagent.language.topics.subjects import Subjects

WORDS = Subjects(
    reply="回[覆复]|答[覆复]",
    forward="轉[寄發]|转发",
)
