"""Turns an attachment into text for search and for the assistant.

Documents are read in a process of their own, because only a process can be stopped in the middle of its work.
"""

from mailagent.decoding import decode
from mailagent.errors import MailagentError
from mailagent.mail.attachments import limits
from mailagent.mail.isolation import run_isolated
from mailagent.mail.model import Attachment
from mailagent.mail.parse.content import clean
from mailagent.text import one_line

_BY_SUFFIX = {
    "pdf": "pdf",
    **dict.fromkeys(("docx", "docm", "xlsx", "xlsm", "pptx", "odt", "ods", "odp"), "office"),
    **dict.fromkeys(("html", "htm"), "html"),
    "eml": "mail",
    **dict.fromkeys(
        ("txt", "csv", "tsv", "md", "log", "json", "xml", "ics", "vcf", "yaml", "yml", "patch"), "text"
    ),
}
_BY_TYPE = {
    "application/pdf": "pdf",
    "application/vnd.openxmlformats-officedocument": "office",
    "application/vnd.oasis.opendocument": "office",
    "text/html": "html",
    "message/rfc822": "mail",
    "text/": "text",
}


def can_extract(attachment: Attachment) -> bool:
    return bool(_kind(attachment))


def extract_text(attachment: Attachment, seconds: float = limits.SECONDS) -> str:
    """Raises MailagentError with the cause where there is no text to be had."""
    kind = _kind(attachment)
    if not kind:
        raise _refusal(attachment, "it is not a PDF, an office document or text")
    if attachment.size > limits.FILE_BYTES:
        raise _refusal(attachment, f"it is larger than {limits.FILE_BYTES // 1_000_000} MB")
    if kind != "text":
        return clean(_read_in_subprocess(attachment, kind, seconds))
    text = decode(attachment.data[: limits.CHARACTERS * 4])[: limits.CHARACTERS]
    if text.count("\0") > len(text) // 100:
        raise _refusal(attachment, "it is not text")
    return clean(text)


def _kind(attachment: Attachment) -> str:
    if attachment.data.startswith(b"%PDF-"):
        return "pdf"
    by_type = (kind for prefix, kind in _BY_TYPE.items() if attachment.content_type.startswith(prefix))
    return _BY_SUFFIX.get(attachment.name.lower().rpartition(".")[2]) or next(by_type, "")


def _read_in_subprocess(attachment: Attachment, kind: str, seconds: float) -> str:
    try:
        output = run_isolated("mailagent.mail.attachments.reader", attachment.data, seconds, kind)
    except MailagentError as error:
        raise _refusal(attachment, str(error)) from None
    return output.decode(errors="replace")


def _refusal(attachment: Attachment, cause: str) -> MailagentError:
    name = one_line(attachment.name, 80)
    return MailagentError(f"No text from {name}: {one_line(cause)}. Save it and open it in another program.")
