"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("von", "absender"),
    sent=("gesendet", "gesendet am", "verschickt", "versendet"),
    date=("datum",),
    to=("an", "empfänger"),
    subject=("betreff",),
    other=(
        "kopie", "antwort an", "blindkopie", "priorität", "anlagen", "anhang", "organisation", "wichtigkeit",
    ),
    run_on=("Gesendet", "Datum", "An", "Betreff"),
    wrapped=("Von", "An", "Betreff"),
    separator=(
        "(?:urspr(?:ü|ue)ngliche|weitergeleitete|originale?)[ -]?(?:nachricht|e-mail|mitteilung)"
        "|ursprünglicher termin"
    ),
    forwarded_by="weitergeleitet von|weitergeleitete nachricht von",
    forward_heading="anfang der weitergeleiteten (?:nachricht|e.mail)",
    forward_stem="weiterge",
    end_of_forward="ende der (?:weitergeleiteten|ursprünglichen) nachricht",
    lotus_to=("An",),
    lotus_other=("Kopie", "Thema"),
    lotus_note="gesendet von|bitte antworten",
    lotus_before_date=("am",),
)  # fmt: skip
