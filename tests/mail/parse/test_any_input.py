"""Whatever the bytes, reading ends, gives inert text, and loses no line."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailagent.errors import MailagentError
from mailagent.mail.parse.bounce import read_bounce
from mailagent.mail.parse.layout import lay_out
from mailagent.mail.parse.links import links
from mailagent.mail.parse.message import parse
from mailagent.mail.parse.summary import summarize
from mailagent.text import printable
from tests.mail.parse.samples import html, message, multipart, part
from tests.mail.parse.test_sections import ATTRIBUTIONS, DISCLAIMER, HEADER_BLOCKS


def soup(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=4), max_size=25).map("".join)


HEADERS = soup(
    *("=?utf-8?q?", "=?utf-7?q?+2AA-", "=?utf-16?b?", "=?x?b?", "?=", "=1B", "a@example.org", "\x1b[2J"),
    *'<>"(),;:@\\ \u202e',
    *("\n ", "; name*0*=", "; charset=", "utf-16''%00%d8", "19 Jan 2026 09:00 +9999", "text/html"),
)
LINES = soup(
    *ATTRIBUTIONS[:8],
    *HEADER_BLOCKS,
    DISCLAIMER,
    "\n",
    "\n",
    "\n\n",
    "> ",
    "-- \n",
    "\t",
    "Ann Lee",
    "會議",
    "| ",
)
PAGES = soup(
    *("<div>", "</div>", "<table>", "<tr>", "<td>", "<ol>", "<li>", "<pre>", "<br>", "<hr>", "<svg>"),
    *("<style>", "</style>", "{", "}", "&#27;", "&#xD800;", "<frameset>", "<blockquote type=cite>"),
    *("<p style='", "color:", "hsl(1,", "font:", "'>", "<a href='http://", "<html hidden>", "*{opacity:0}"),
)
WHOLE = multipart(
    "mixed",
    multipart(
        "alternative",
        part("Caf=C3=A9", content_transfer_encoding="quoted-printable"),
        html("<p>Hi"),
        boundary="in",
    ),
    part("SGVsbG8=", "application/pdf; name=a.pdf", content_transfer_encoding="base64"),
    part(message(), "message/rfc822"),
    sender="mailer-daemon@example.org",
)


def read_everything(raw):
    summary = summarize(raw)
    bounce = read_bounce(raw)
    try:
        mail = parse(raw)
    except MailagentError:
        return
    people = (mail.sender, *mail.to)
    lines = [mail.subject, mail.message_id, *mail.references, *map(str, people), *summary.attachment_names]
    lines += [value for _, value in mail.headers] + [link.text + link.target for link in links(mail)]
    lines += [bounce.reason, bounce.original_message_id] if bounce else []
    texts = [mail.text, mail.body, mail.quoted, summary.text, *(block.text for block in lay_out(mail, 40))]
    assert all(printable(text) == text for text in lines + texts)
    assert not any("\n" in line for line in lines)
    assert (summary.subject, summary.sender, summary.date) == (mail.subject, mail.sender, mail.date)


@given(HEADERS)
def test_any_header(value):
    fields = dict.fromkeys(("sender", "to", "subject", "date", "references", "content_disposition"), value)
    read_everything(message(content_type=value, **fields))


@given(
    st.binary(max_size=60),
    st.sampled_from(["base64", "quoted-printable", "x-uuencode", "8bit"]),
    st.sampled_from(["big5", "utf-7", "utf-16", "utf-32", "iso-2022-jp", "hz", ""]),
)
def test_any_body(body, encoding, charset):
    read_everything(
        message(body, content_type=f"text/plain; charset={charset}", content_transfer_encoding=encoding)
    )


@given(PAGES)
def test_any_html(source):
    read_everything(html(source))


@given(st.integers(0, len(WHOLE)), st.integers(0, 80), st.binary(max_size=8))
def test_any_damage(start, length, noise):
    read_everything(WHOLE[:start] + noise + WHOLE[start + length :])
    read_everything(WHOLE[:start])


@given(LINES, st.integers(8, 100))
def test_the_layout_fits_and_shows_every_letter(text, width):
    mail = parse(message(text))
    laid_out = "\n".join(block.text for block in lay_out(mail, width))
    assert list(filter(str.isalnum, laid_out)) == list(filter(str.isalnum, mail.text))
    for line in laid_out.split("\n"):
        visible = [c for c in line if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
        assert sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible) <= width


@given(LINES)
def test_a_first_sentence_is_kept_whatever_follows(text):
    assert parse(message(f"Can we meet on Friday?\n\n{text}")).body.startswith("Can we meet on Friday?")


@pytest.mark.parametrize(
    "unit", ["a", " ", "> ", "-", "a@", "=?a?q?", '"', "(", "<", "1 ", "a.", "From: a@b\n", "-- \n"]
)
def test_long_repeats_end(unit):
    """A pattern that backtracks would run into the suite's timeout here."""
    run = unit * (100_000 // len(unit))
    header = run.replace("\n", " ")
    read_everything(message(run + "!", sender="mailer-daemon@example.org", subject=header, to=header))
