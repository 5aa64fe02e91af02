"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=r"hola\b",
    closing="(?:un )?saludos?(?: cordial(?:es)?)?|atentamente|gracias",
)
