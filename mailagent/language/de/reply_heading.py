"""The line that a reply puts above the mail that it quotes."""

from mailagent.language.topics.reply_heading import ReplyHeading

WORDS = ReplyHeading("Am {date:%d.%m.%Y} um {date:%H:%M} schrieb {sender}:")
