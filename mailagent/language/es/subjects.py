"""The prefixes that mail programs put before the subject of a reply or a forward."""

from mailagent.language.topics.subjects import Subjects

WORDS = Subjects(
    forward="rv|reenv",
)
