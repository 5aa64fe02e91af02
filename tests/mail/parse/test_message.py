import base64
import codecs
from datetime import datetime

import pytest

from mailagent.errors import MailagentError
from mailagent.mail.model import Address
from mailagent.mail.parse import limits
from mailagent.mail.parse.message import parse
from mailagent.mail.parse.summary import summarize
from tests.mail.parse.samples import html, message, multipart, part

TRADITIONAL = "請問下週三下午三點方便開會嗎？"
SIMPLIFIED = "请问下周三下午三点方便开会吗？"
JAPANESE = "来週の水曜日に会議をしましょう。"
KOREAN = "다음 주 수요일에 회의할까요"
RUSSIAN = "Давайте встретимся в среду после обеда и обсудим план работы на следующий месяц."


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        (TRADITIONAL, "big5", "big5"),
        (TRADITIONAL, "big5", ""),
        (TRADITIONAL, "big5", "gb2312"),
        ("報價", "big5", "big5"),
        ("GRÖßE ÄNDERN", "cp1252", "iso-8859-1"),
        ("Informações", "cp1252", "iso-8859-1"),
        (TRADITIONAL, "gbk", "gb2312"),
        (TRADITIONAL, "utf-8", "big5"),
        (SIMPLIFIED, "gbk", "us-ascii"),
        (SIMPLIFIED, "gbk", "x-unknown"),
        (JAPANESE, "iso2022_jp", "iso-2022-jp"),
        (JAPANESE, "iso2022_jp", "us-ascii"),
        (JAPANESE, "shift_jis", "shift_jis"),
        (JAPANESE, "shift_jis", "iso-2022-jp"),
        (JAPANESE, "euc_jp", ""),
        (KOREAN, "euc_kr", "ks_c_5601-1987"),
        (KOREAN, "euc_kr", ""),
        (RUSSIAN, "koi8_r", "koi8-r"),
        (RUSSIAN, "cp1251", ""),
        ("Grüße aus Köln, 5 € “ok”", "cp1252", "iso-8859-1"),
        ("Ärger über 20 °C", "cp1252", ""),
        ("Łódź", "iso8859-2", "iso-8859-2"),
        ("Réunion à l’été", "utf-8", "iso-8859-1"),
        ("Réunion", "utf-7", "utf-7"),
        ("Réunion", "utf-16", "utf-16"),
        ("plain", "ascii", "zlib"),
        ("plain", "ascii", "utf-16"),
    ],
)
def test_text_is_read_by_its_label_or_else_by_its_bytes(text, codec, label):
    encoded = base64.encodebytes(text.encode(codec))
    raw = message(encoded, content_type=f'text/plain; charset="{label}"', content_transfer_encoding="base64")
    assert parse(raw).text == text


def test_one_bad_byte_does_not_spoil_utf8():
    assert parse(message(TRADITIONAL.encode() + b"\xff")).text == TRADITIONAL + "\ufffd"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("=?utf-8?B?5pw=?=\n =?utf-8?B?g+itsA==?=", "會議"),
        ("=?gb2312?B?lf7XaA==?=", "會議"),
        ("=?gbk?B?0afPsA==?=", "学习"),
        ("=?gb2312?B?zajWqg==?=", "通知"),
        ("Re: =?iso-8859-1?Q?caf=E9_cr=E8me?= at 3", "Re: café crème at 3"),
        ("=?utf-8?Q?Lunch? today?=", "Lunch? today"),
        ("=?utf-8?b?THVuY2g?=", "Lunch"),
        ("=?utf-8?q?one=0D=0ABcc:_x=1B[2J?=", "one Bcc: x[2J"),
        (TRADITIONAL.encode("big5"), TRADITIONAL),
        ("déjà".encode(), "déjà"),
        ("a long\n\tsubject", "a long subject"),
    ],
)
def test_subjects_are_decoded_to_one_line(header, expected):
    assert parse(message(subject=header)).subject == expected


def test_raw_headers_take_the_charset_of_the_body():
    raw = message(
        sender="許功蓋".encode("big5") + b" <hsu@example.org>", content_type="text/plain; charset=big5"
    )
    assert parse(raw).sender == Address("hsu@example.org", "許功蓋")


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            '"Lee, Ann" <ann@example.org>, bo@example.org',
            [("ann@example.org", "Lee, Ann"), ("bo@example.org", "")],
        ),
        ("Lee, Ann <ann@example.org>", [("ann@example.org", "Lee, Ann")]),
        ("=?utf-8?q?Lee,_Ann?= <ann@example.org>", [("ann@example.org", "Lee, Ann")]),
        (
            "=?utf-8?q?=3Cboss=40example.com=3E=2C?= <x@example.net>",
            [("x@example.net", "<boss@example.com>,")],
        ),
        ('"boss@example.com" <x@example.net>', [("x@example.net", "boss@example.com")]),
        (
            "ann@example.org (Ann Lee); bo@example.org",
            [("ann@example.org", "Ann Lee"), ("bo@example.org", "")],
        ),
        ("Team: ann@example.org, bo@example.org;", [("ann@example.org", ""), ("bo@example.org", "")]),
        ('"Ann <ann@example.org>', [("ann@example.org", "Ann")]),
        ("Ann <ann@example.org", [("ann@example.org", "Ann")]),
        ("Voilà <à@example.org>", [("à@example.org", "Voilà")]),
        ("undisclosed-recipients:;", []),
        ("boss@example.com <x@example.net>", [("x@example.net", "boss@example.com")]),
        (
            "bo@example.com via [EU] <x@example.net>",
            [("x@example.net", "bo@example.com via [EU]")],
        ),
        ('boss@example.com "Bo" <x@example.net>', [("x@example.net", "boss@example.com Bo")]),
        ("Ann Lee ann@example.org", [("ann@example.org", "Ann Lee")]),
        ("<MAILER-DAEMON>", [("MAILER-DAEMON", "")]),
    ],
)
def test_address_lists(header, expected):
    assert [(person.address, person.name) for person in parse(message(to=header)).to] == expected


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Mon, 19 Jan 2026 09:00:00 +0800 (CST)", "2026-01-19T09:00:00+08:00"),
        ("19 Jan 26 09:00 EST", "2026-01-19T09:00:00-05:00"),
        ("Mon, 19 Jan 2026 09:00:00 GMT+08:00", "2026-01-19T09:00:00+08:00"),
        ("2026-01-19T09:00:00+01:00", "2026-01-19T09:00:00+01:00"),
        ("Mon, 19 Jan 2026 09:00:00", "2026-01-19T09:00:00+00:00"),
        ("Mon, 39 Jan 2026 09:00:00 +0000", None),
        ("soon", None),
    ],
)
def test_dates_keep_their_offset(header, expected):
    date = parse(message(date=header)).date
    assert (date and datetime.isoformat(date)) == expected


def test_ids_get_their_brackets():
    mail = parse(
        message(message_id="c@example.org", in_reply_to="<b@example.org> (Bo)", references="<a@x>\n <b@x>")
    )
    assert (mail.message_id, mail.in_reply_to) == ("<c@example.org>", "<b@example.org>")
    assert mail.references == ("<a@x>", "<b@x>")


CLEAN = message("Café at 3?\nAnn\n", message_id="<1@example.org>")


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        CLEAN.replace(b"\n", b"\r\r\n"),
        b"\n\r\n" + CLEAN,
        b"From ann@example.org Mon Jan 19 09:00:00 2026\n" + CLEAN + b"\n",
        b"Received: by mx.example.org\nDelivered-To: me@example.org\n" + CLEAN,
        CLEAN.decode().encode("utf-16"),
        CLEAN.decode().encode("utf-16-le"),
        b"%d   \n" % len(CLEAN) + CLEAN + b'<?xml version="1.0"?>\n<plist version="1.0"><dict/></plist>\n',
        CLEAN.replace(b"\n\n", b"\nContent-Transfer-Encoding: quoted-printable\n\n").replace(
            b"\xc3\xa9", b"=C3=\n=A9"
        ),
    ],
)
def test_a_saved_or_redelivered_copy_reads_like_the_clean_one(saved):
    mail = parse(saved)
    assert (mail.sender.address, mail.body, mail.problems) == ("ann@example.org", "Café at 3?\nAnn", ())
    assert summarize(saved).fingerprint == summarize(CLEAN).fingerprint


def test_different_mails_with_one_id_have_different_fingerprints():
    same = {"message_id": "<1@example.org>"}
    raws = [
        message(**same),
        message("Other", **same),
        message(subject="Other", **same),
        message(sender="bo@example.org", **same),
        message(date="19 Jan 2026 09:00 +0000", **same),
        multipart("mixed", part("Hello"), part("1", "application/pdf"), **same),
        multipart("mixed", part("Hello"), part("2", "application/pdf"), **same),
    ]
    assert len({summarize(raw).fingerprint for raw in raws}) == len(raws)


def test_flowed_lines_are_joined():
    assert parse(
        message("See you on \nFriday.\n> old \n> words", content_type="text/plain; format=flowed")
    ).text == ("See you on Friday.\n> old words")
    chinese = message("下週 \n三見", content_type="text/plain; format=flowed; delsp=yes")
    assert parse(chinese).text == "下週三見"


def test_plain_text_is_preferred_unless_it_only_points_to_the_html():
    rich = part(
        "<p>The review is on Friday at 3 in the large room, and lunch will be served before it.</p>",
        "text/html",
    )
    assert parse(multipart("alternative", part("Friday at 3"), rich)).text == "Friday at 3"
    for stub in ("", "Please view this in HTML."):
        assert parse(multipart("alternative", part(stub), rich)).text.startswith("The review")


def test_text_on_both_sides_of_an_attachment_is_kept():
    raw = multipart("mixed", part("Before"), part("x", "image/png; name=a.png"), part("After"))
    assert parse(raw).body == "Before\n\nAfter"


def test_attachments_get_their_names_and_exact_bytes():
    data = bytes(range(256))
    raw = multipart(
        "mixed",
        part("See these"),
        part(
            base64.encodebytes(data),
            "application/pdf",
            content_transfer_encoding="base64",
            content_disposition="attachment; filename*0*=utf-8''%E6%9C%83%E8; filename*1*=%AD%B0.pdf",
        ),
        part("notes", 'text/plain; name="=?utf-8?q?caf=C3=A9.txt?="'),
        part("x", "application/msword; name=two words.doc"),
        part("x", "image/png", content_id="<logo>"),
    )
    mail = parse(raw)
    assert [(file.name, file.inline) for file in mail.attachments] == [
        ("會議.pdf", False),
        ("café.txt", False),
        ("two words.doc", False),
        ("attachment.png", True),
    ]
    assert (mail.attachments[0].data, mail.text) == (data, "See these")
    assert summarize(raw).attachment_names == ("會議.pdf", "café.txt", "two words.doc")


def test_an_invitation_that_is_both_inline_and_attached_counts_once():
    ical = "BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n"
    inner = multipart("alternative", part("Join us"), part(ical, "text/calendar"), boundary="cut2")
    mail = parse(multipart("mixed", inner, part(ical, "application/octet-stream; name=a.ics")))
    assert (mail.text, mail.calendars) == ("Join us", ("BEGIN:VCALENDAR\nEND:VCALENDAR\n",))


def test_an_attached_mail_is_quoted_not_new():
    mail = parse(
        multipart("mixed", part("FYI"), part(message("Friday at 3?", subject="Lunch"), "message/rfc822"))
    )
    assert (mail.body, mail.attachments[0].name) == ("FYI", "Lunch.eml")
    assert mail.quoted.endswith("Subject: Lunch\n\nFriday at 3?")


@pytest.mark.parametrize(
    ("raw", "has_problem"),
    [
        (multipart("mixed", part("Still here"))[:-9], True),
        (message("Still here", content_type="multipart/mixed; boundary=absent"), True),
        (multipart("mixed", part("Still here")).replace(b"boundary=cut", b"boundary=other"), False),
        (message("U3Rp!bGwgaGVyZQ", content_transfer_encoding="base64"), True),
        (message("Still here", content_transfer_encoding="base64"), False),
        (message("U3RpbGw=\nIGhlcmU=", content_transfer_encoding="base64"), False),
        (message("U3RpbGwgaGVyZSAgI", content_transfer_encoding="base64"), True),
        (message("U3RpbGwg \n aGVyZQ==", content_transfer_encoding="base64"), False),
        (message("Still here", content_transfer_encoding="nonsense", content_type="?"), False),
        (b"From: ann@example.org\nSubject: No gap\nStill here", False),
        (b"From: ann@example.org\nstray line\nSubject: x\n\nStill here", False),
    ],
)
def test_a_broken_mail_is_read_as_far_as_it_goes(raw, has_problem):
    mail = parse(raw)
    assert (mail.body, bool(mail.problems)) == ("Still here", has_problem)


def test_a_footer_that_a_list_added_after_base64_is_kept():
    mail = parse(message("U3RpbGwgaGVyZSEh\n____\nThe ops list", content_transfer_encoding="base64"))
    assert (mail.text, mail.problems) == ("Still here!!\n____\nThe ops list", ())


def test_an_encrypted_mail_says_so():
    assert "encrypted" in parse(multipart("encrypted", part("x", "application/octet-stream"))).problems[0]


@pytest.mark.parametrize(
    "raw", [b"", b"just some notes\n", b"%PDF-1.7\n\x00\x01", b'{"to": 1}', b"note: buy milk\n"]
)
def test_what_is_no_mail_is_refused(raw):
    with pytest.raises(MailagentError, match="not a mail"):
        parse(raw)


def nested(depth):
    raw = part("deep")
    for level in range(depth):
        raw = multipart("mixed", raw, boundary=f"b{level}")
    return raw


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: nested(limits.NESTING + 1), "nested"),
        (lambda: multipart("mixed", *[part("x")] * limits.PARTS), "parts"),
        (lambda: message(x_long="x" * limits.HEADER_BYTES), "headers"),
        (lambda: message(**{f"x_{n}": "x" * 1000 for n in range(300)}), "250 KB of headers"),
        (lambda: multipart("mixed", *[part("x", x_long="x" * 50_000)] * 6), "250 KB of headers"),
        (lambda: message(bytes(limits.MESSAGE_BYTES)), "larger"),
    ],
)
def test_over_a_limit_parse_refuses_and_the_summary_keeps_the_headers(build, cause):
    raw = build()
    with pytest.raises(MailagentError, match=cause):
        parse(raw)
    assert summarize(raw).subject == "Re: Plan"


def test_at_the_nesting_limit_a_mail_is_read():
    assert parse(nested(limits.NESTING)).text == "deep"


@pytest.mark.parametrize(
    "raw",
    [message("Start " + "x" * limits.TEXT_CHARACTERS), html("Start" + "<div>" * 100_000)],
    ids=["text", "html"],
)
def test_endless_text_is_cut_and_says_so(raw):
    mail = parse(raw)
    assert mail.text.startswith("Start")
    assert len(mail.problems) == 1


@pytest.mark.parametrize("header", ["to", "references", "content_disposition"])
@pytest.mark.parametrize("unit", ['"\\', "a@b,", "(", "=?a?q?b?=\n "])
def test_an_endless_header_is_cut_and_the_rest_of_the_mail_is_read(header, unit):
    mail = parse(message("Still here", **{header: "x:" + unit * (800_000 // len(unit))}, cc="bo@example.org"))
    assert (mail.body, mail.cc) == ("Still here", (Address("bo@example.org", ""),))
    assert mail.problems == ("A header is longer than 64 KB; only its start was read.",)


def test_a_cut_list_of_recipients_ends_with_a_whole_address():
    everyone = [f"person{number}@example.com" for number in range(5000)]
    kept = [person.address for person in parse(message(to=",\n ".join(everyone))).to]
    assert len(kept) > 2000 and kept == everyone[: len(kept)]


@pytest.mark.parametrize(("body", "text"), [("==== Plan", "==== Plan"), ("Fri= \t\nday", "Friday")])
def test_careless_quoted_printable_is_read(body, text):
    assert parse(message(body, content_transfer_encoding="quoted-printable")).text == text
