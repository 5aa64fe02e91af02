"""The process that reads one document from standard input and writes its text to standard output."""

import io
import sys
from collections.abc import Iterator

from mailagent.errors import MailagentError
from mailagent.mail.attachments import limits
from mailagent.mail.isolation import REFUSED, limit_this_process


def main(kind: str, seconds: float) -> int:
    limit_this_process(seconds)
    try:
        output, status = _gather(_pieces(kind, sys.stdin.buffer.read())), 0
    except MailagentError as error:
        output, status = str(error), REFUSED
    except MemoryError:
        output, status = "reading it takes too much memory", REFUSED
    sys.stdout.buffer.write(output.encode(errors="replace"))
    return status


def _gather(pieces: Iterator[str]) -> str:
    text = io.StringIO()
    for piece in pieces:
        text.write(piece)
        if text.tell() >= limits.CHARACTERS:
            break
    return text.getvalue()[: limits.CHARACTERS]


def _pieces(kind: str, data: bytes) -> Iterator[str]:
    if kind == "pdf":
        yield from _pdf_pages(data)
    elif kind == "office":
        from mailagent.mail.attachments.office import office_text

        yield from office_text(data)
    elif kind == "mail":
        from mailagent.mail.parse.message import attached_text

        yield attached_text(data)
    else:
        from mailagent.decoding import decode
        from mailagent.mail.parse.html import html_text

        yield html_text(decode(data))


def _pdf_pages(data: bytes) -> Iterator[str]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError

    try:
        document = PdfReader(io.BytesIO(data))
        # Many PDFs are encrypted only to forbid changes, and open with an empty password.
        if document.is_encrypted and not document.decrypt(""):
            raise MailagentError("it needs a password")
        empty = True
        for page in document.pages:
            if text := page.extract_text().strip():
                empty = False
                yield text + "\n\n"
    except DependencyError:
        raise MailagentError("it is encrypted") from None
    if empty:
        raise MailagentError("it holds only pictures, as a scan does")


if __name__ == "__main__":
    sys.exit(main(sys.argv[2], float(sys.argv[1])))
