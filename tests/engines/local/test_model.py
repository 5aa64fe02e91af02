import pytest

from mailagent.engines.local import model
from mailagent.engines.local.features import extract, read_sentence
from mailagent.engines.local.tokens import split_sentences, tidy, tokenize
from mailagent.errors import MailagentError
from tests.engines.local.cases import mail
from training.written import examples


def words(text):
    return [token.text for token in tokenize(tidy(text))]


def test_both_chinese_scripts_give_the_same_tokens():
    assert words("請問下週三開會嗎？") == words("请问下周三开会吗?")


def test_times_dates_and_amounts_lose_their_values():
    assert words("Tue 3 March, ２:３０pm, NT$1,200") == ["WEEKDAY", "DATE", "CLOCK", "MONEY"]
    assert words("週二3月3日兩點半1200元") == ["WEEKDAY", "DATE", "CLOCK", "MONEY"]


def test_a_wrapped_line_and_an_abbreviation_end_no_sentence():
    text = "Hi,\nI wonder whether you and Dr. Ray could possibly come and see\nus at 3 p.m. today? 好。謝謝"
    assert [len(part.split()) for part in split_sentences(text)] == [1, 17, 1, 1]


def test_the_longest_phrase_decides_a_word_class():
    assert read_sentence("不急").kinds == {"CALM"}
    assert "FREE" not in read_sentence("feel free").kinds


def test_the_model_is_small_and_survives_being_written():
    assert model.MODEL_FILE.stat().st_size < 2_000_000
    features = extract(mail("Could we meet on Friday?"))
    copy = model.Model.from_bytes(model.shipped_model().to_bytes())
    assert copy.judge(features) == model.shipped_model().judge(features)
    assert sum(copy.judge(features).chances.values()) == pytest.approx(1)


def test_a_damaged_model_is_a_clear_error(monkeypatch, tmp_path):
    (tmp_path / "model.bin").write_bytes(model.MODEL_FILE.read_bytes()[:100])
    monkeypatch.setattr(model, "MODEL_FILE", tmp_path / "model.bin")
    with pytest.raises(MailagentError, match="install mailagent again"):
        model.shipped_model.__wrapped__()


def test_the_shipped_model_fits_the_features_and_examples_of_today():
    """Fails when the features change without training, or examples land under the wrong heading."""
    sample = [example for example in examples() if not example.flags & {"opening", "closing"}][::8]
    right = 0
    for example in sample:
        message = mail(example.body.replace("{", "").replace("}", ""), example.subject)
        chances = model.shipped_model().judge(extract(message, "thread" in example.flags)).chances
        right += max(chances, key=chances.get) == example.kind
    assert right / len(sample) > 0.95
    assert not [one.place for one in examples() if one.subject and one.flags & {"opening", "closing"}]
