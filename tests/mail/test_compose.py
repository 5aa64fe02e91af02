import email
import email.policy

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mailagent.errors import MailagentError
from mailagent.mail.compose import Draft, format_addresses, parse_addresses
from mailagent.mail.model import Address, Attachment
from mailagent.mail.render import render
from tests.office import at

ME = Address("me@example.com")


def sent(draft):
    return email.message_from_bytes(
        render(draft, "<1@example.com>", at("19 09:00")), policy=email.policy.default
    )


@given(st.text())
@example("x\r\nBcc: eve@evil.example")
@example("=?utf-8?q?x=0D=0ABcc:_eve@evil.example?=")
@example('a" <eve@evil.example>, "b')
@example("很長的名字, eve@evil.example " * 9)
def test_no_text_breaks_out_of_its_header(text):
    file = Attachment(text, text, b"data")
    draft = Draft("a", ME, (Address("ann@example.com", text),), text, in_reply_to=text, attachments=(file,))
    message = sent(draft)
    assert set(message) - {"In-Reply-To"} == {
        "From", "To", "Subject", "Date", "Message-ID", "X-Mailagent", "MIME-Version", "Content-Type",
    }  # fmt: skip
    assert [address.addr_spec for address in message["To"].addresses] == ["ann@example.com"]


def test_bcc_is_a_recipient_but_no_header():
    draft = Draft("a", ME, bcc=(Address("cy@example.com"),), body="你好\n.\n")
    assert draft.recipients == draft.bcc and "cy@" not in sent(draft).as_string()
    assert sent(draft).get_content().splitlines() == ["你好", "."]


def test_a_long_message_id_stays_whole():
    parent = f"<{'x' * 120}@mail.example>"
    assert parent.encode() in render(Draft("a", ME, in_reply_to=parent), "<1@example.com>", at("19 09:00"))


def test_typed_addresses_read_back():
    typed = parse_addresses('"Lee, Ann" <ann@example.com>; bob@example.com,')
    assert typed == (Address("ann@example.com", "Lee, Ann"), Address("bob@example.com"))
    assert parse_addresses(format_addresses(typed)) == typed
    with pytest.raises(MailagentError, match="'bob' is not a mail address"):
        parse_addresses("ann@example.com, bob")
