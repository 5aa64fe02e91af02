import pytest

from mailagent.language.topics.courtesies import is_closing, is_stock_closing
from mailagent.language.topics.subjects import has_prefix, is_forward, is_reply, without_prefixes


@pytest.mark.parametrize(
    "line", ["Best regards,", "Take care,", "Thanks and regards", "Cordialement,", "此致 敬禮"]
)
def test_a_closing_is_known_in_any_language(line):
    assert is_closing(line) and is_stock_closing(line)


def test_a_closing_with_the_writers_own_words_is_not_stock():
    assert is_closing("祝旅途平安") and not is_stock_closing("祝旅途平安")


@pytest.mark.parametrize("line", ["", "--", "Thanks for the figures.", "Best time is Friday"])
def test_other_lines_are_no_closings(line):
    assert not is_closing(line)


def test_prefixes_are_told_apart_and_removed():
    assert is_reply("RE[2]: Plan") and not is_forward("RE[2]: Plan")
    assert is_forward("轉寄：Plan") and not is_reply("轉寄：Plan")
    assert without_prefixes("[ops] Re: Fwd: 回覆： Plan: draft") == "Plan: draft"


def test_an_ambiguous_prefix_counts_only_on_request():
    assert not has_prefix("R: a course")
    assert without_prefixes("R: Piano", ambiguous=True) == "Piano"


@pytest.mark.parametrize("line", ["Mit besten Grüßen", "Danke und viele Grüße,", "Grüße aus Kiel"])
def test_german_closings(line):
    assert is_closing(line)


@pytest.mark.parametrize("line", ["Reciba un cordial saludo,", "Un fuerte abrazo", "Atte."])
def test_spanish_closings(line):
    assert is_closing(line)
