import base64
import json
from urllib.parse import quote

import pytest

from mailagent.store.scrubber import SecretScrubber

BODY = "a1B2" * 8


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        (f"use sk-ant-{BODY}, please", "use [secret], please"),
        (f"ghp_{BODY}", "[secret]"),
        (f"金鑰sk-{BODY}請收", "金鑰[secret]請收"),
        (f"Authorization: Bearer {BODY}", "Authorization: Bearer [secret]"),
        ("The password is: Tr0ub4dor", "The password is: [secret]"),
        ("密碼：abc12345", "密碼：[secret]"),
        ('{"text": "Hi\\nPassword: Tr0ub4dor\\nBye"}', '{"text": "Hi\\nPassword: [secret]\\nBye"}'),
        (f'{{"text": "Key:\\nsk-{BODY}"}}', '{"text": "Key:\\n[secret]"}'),
        ("imaps://ann:hunter@mail.example", "imaps://ann:[secret]@mail.example"),
        ("-----BEGIN RSA PRIVATE KEY-----\nMIIB\n-----END RSA PRIVATE KEY----- ok", "[secret] ok"),
        ("-----BEGIN PRIVATE KEY-----\nMIIB\nabcd", "[secret]"),
    ],
)
def test_what_is_shaped_like_a_key_is_masked(text, scrubbed):
    assert SecretScrubber().scrub(text) == scrubbed


@pytest.mark.parametrize(
    "text",
    ["Your password is wrong.", "a risk-assessment-of-the-whole-project", "https://a.example:8080/x@y"],
)
def test_ordinary_text_is_left_alone(text):
    assert SecretScrubber().scrub(text) == text


def test_a_known_value_is_masked_however_it_is_spelled():
    secrecy, value = SecretScrubber(), 'pä"ss w/rd 42'
    secrecy.learn(value)
    for spelled in (
        value,
        json.dumps(value)[1:-1],
        quote(value, safe=""),
        base64.b64encode(value.encode()).decode(),
    ):
        assert secrecy.holds(spelled)
        assert secrecy.scrub(f"<{spelled.rstrip('=')}>") == "<[secret]>"


def test_a_short_value_counts_as_a_word_and_a_short_word_not_at_all():
    secrecy = SecretScrubber()
    for value in ("", "test", "summer"):
        secrecy.learn(value)
    assert secrecy.scrub("test midsummer summer") == "test midsummer [secret]"


def test_a_field_named_like_a_secret_is_masked_but_a_count_of_tokens_is_not():
    given = {"args": [{"api_key": "abc", "input_tokens": 5}]}
    assert SecretScrubber().scrub_json(given) == {"args": [{"api_key": "[secret]", "input_tokens": 5}]}
