"""The line that a reply puts above the mail that it quotes."""

from mailagent.language.topics.reply_heading import ReplyHeading

WORDS = ReplyHeading("On {date:%a}, {date.day} {date:%b %Y at %H:%M}, {sender} wrote:")
