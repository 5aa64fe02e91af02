"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject=r"unzustellbar|nicht zugestellt|zustell\w{0,9}fehler",
    success_subject="^(?:zugestellt|übermittelt):",
    failure="nachricht.{0,80}nicht zugestellt|fehler bei der nachrichtenzustellung",
    by_hand=r"^\W*hallo\b|\bich\b| schrieb ",
    cause="unbekannt|nicht gefunden|existiert nicht|ist voll|abgelehnt",
    still_trying="verzöger|noch nicht zugestellt",
    gave_up="dauerhaft|endgültig",
    copy_heading="ursprüngliche nachricht",
)
