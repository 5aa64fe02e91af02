"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=r"(?:hej|bonjour|ciao)\b",
    closing=(
        "(?:bien )?cordialement|bien à (?:vous|toi)|amicalement|merci|(?:cordiali|distinti)? ?saluti|grazie"
        "|atenciosamente|(?:com os melhores )?cumprimentos|abraços?|obrigad[oa]"
        "|(?:met )?(?:vriendelijke )?groet(?:en|jes)?|(?:med )?v[äe]nn?liga? h[äi]ls(?:ningar|ning|ener|en)"
        "|mvh|pozdrawiam"
    ),
    free_closing=r"(?:med )?v[äe]nn?liga? h[äi]ls\w{2,6}",
)
