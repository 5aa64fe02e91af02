"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("von", "absender"),
    sent=("gesendet",),
    date=("datum",),
    to=("an", "empfänger"),
    subject=("betreff",),
    other=("kopie", "antwort an", "wichtigkeit"),
    separator=(
        "(?:ursprüngliche|weitergeleitete|original)[ -]?(?:nachricht|e-mail|mitteilung)|ursprünglicher termin"
    ),
    forwarded_by="weitergeleitet von",
    forward_heading="anfang der weitergeleiteten (?:nachricht|e.mail)",
    forward_stem="weiterge",
    lotus_to=("An",),
    lotus_other=("Kopie", "Thema"),
    lotus_note="gesendet von|bitte antworten",
)
