"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject=r"unzustellbar|nicht zugestellt|zustell\w{0,9}fehler",
    failure="nachricht.{0,80}nicht zugestellt",
)
