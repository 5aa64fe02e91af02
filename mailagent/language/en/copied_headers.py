"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=("from", "author"),
    sent=("sent",),
    date=("date",),
    to=("to",),
    subject=("subject", "subj"),
    other=(
        "cc", "bcc", "reply-to", "importance", "priority", "attachments", "sent by", "organization",
        "message-id",
    ),
    run_on=("Sent", "Date", "To", "Cc", "cc", "Subject"),
    wrapped=("From", "To", "Cc", "Subject"),
    separator=(
        "(?:begin |start of )?(?:(?:original|forwarded|reply|included|previous) (?:message|e?-?mail|text"
        "|appointment)(?: follows)?|original|reply separator|forward header)"
    ),
    forwarded_by="forwarded (?:by|message from)",
    forward_heading="begin forwarded message",
    forward_stem="forward",
    end_of_forward="end (?:of )?(?:forwarded|original|included) (?:message|text)",
    lotus_to=("To",),
    lotus_other=("cc", "Subject"),
    lotus_note="sent by|please respond",
    lotus_before_date=("on",),
)  # fmt: skip
