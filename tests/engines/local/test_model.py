import shutil

import pytest

from mailagent.engines.local.encoder import MOST_TOKENS, TOKENIZER_FILE, Excerpter
from mailagent.engines.local.features import extract, read_sentence
from mailagent.engines.local.linear import LinearModel
from mailagent.engines.local.model import FOLDER, load_model
from mailagent.engines.tokens import tidy, tokenizer_for
from mailagent.errors import MailagentError
from tests.engines.local.cases import case, mail
from training.written import examples


def words(text):
    return [token.text for token in tokenizer_for("zh").tokens(tidy(text))]


def test_both_chinese_scripts_give_the_same_tokens():
    assert words("請問下週三開會嗎？") == words("请问下周三开会吗?")


def test_times_dates_and_amounts_lose_their_values():
    assert words("Tue 3 March, ２:３０pm, NT$1,200") == ["WEEKDAY", "DATE", "CLOCK", "MONEY"]
    assert words("週二3月3日兩點半1200元") == ["WEEKDAY", "DATE", "CLOCK", "MONEY"]


def test_a_wrapped_line_and_an_abbreviation_end_no_sentence():
    text = "Hi,\nI wonder whether you and Dr. Ray could possibly come and see\nus at 3 p.m. today? 好。謝謝"
    assert [len(part.split()) for part in tokenizer_for("zh").sentences(text)] == [1, 17, 1, 1]


def test_the_longest_phrase_decides_a_word_class():
    assert read_sentence("不急", "zh").kinds == {"CALM"}
    assert "FREE" not in read_sentence("feel free", "en").kinds


def test_the_linear_half_survives_being_written():
    features, linear = extract(case(mail("Could we meet on Friday?")), "en"), load_model().linear
    assert LinearModel.from_bytes(linear.to_bytes()).score(features) == linear.score(features)


@pytest.mark.parametrize("damaged", sorted(file.name for file in FOLDER.iterdir()))
def test_a_damaged_model_is_a_clear_error(tmp_path, damaged):
    folder = shutil.copytree(FOLDER, tmp_path / "weights")
    (folder / damaged).write_bytes((FOLDER / damaged).read_bytes()[:20])
    with pytest.raises(MailagentError, match="install mailagent again"):
        _ = load_model(folder).encoder


def test_the_encoder_is_shown_the_request_in_a_long_mail_and_no_more_than_its_limit():
    story = "The garden looked well in the rain and the pears were ripe. " * 20
    features = extract(case(mail(f"{story}Could you send me the ladder? {story}", "Garden " * 50)), "en")
    excerpt = Excerpter(FOLDER / TOKENIZER_FILE).excerpt(
        features, load_model().linear.score(features).salience
    )
    assert "Could you send me the ladder?" in [sentence.text for sentence, _, _ in excerpt.spans]
    assert len(excerpt.ids) <= MOST_TOKENS


def test_the_shipped_model_fits_the_features_and_examples_of_today():
    """Fails when the features change without training, or examples land under the wrong heading."""
    sample = [example for example in examples() if not example.flags & {"opening", "closing"}][::16]
    right = 0
    for example in sample:
        chances = (
            load_model()
            .judge(extract(example.case(), example.language), encode=example.language == "en")
            .chances
        )
        right += max(chances, key=chances.get).kind == example.kind
    assert right / len(sample) > 0.93
    assert not [one.place for one in examples() if one.subject and one.flags & {"opening", "closing"}]
