"""The line that a reply puts above the mail that it quotes."""

from mailagent.language.topics.reply_heading import ReplyHeading

WORDS = ReplyHeading("El {date:%d/%m/%Y} a las {date:%H:%M}, {sender} escribió:")
