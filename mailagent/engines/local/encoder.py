"""The half of the model that understands English wording: a small fine-tuned transformer in ONNX.

Its time grows with the length of its input, so it is shown only the subject and the most telling sentences.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mailagent.engines.local.features import MAX_SENTENCE, Features, Sentence
from mailagent.errors import MailagentError

NETWORK_FILE, TOKENIZER_FILE = "encoder.onnx", "tokenizer.json"
LANGUAGE = "en"
"""The one language that the base model knows."""
MOST_TOKENS = 88
_SUBJECT_TOKENS, _SENTENCE_TOKENS, _QUOTED_TOKENS = 14, 40, 24
_OPENING_BONUS = 4.0
"""Added to the salience of the first sentence, which tells what a mail is about, and less to later ones."""
# What would cost many tokens and say little.
_SHORTENED = (
    (re.compile(r"(?:https?://|www\.)\S+"), "link"),
    (re.compile(r"(?<!\S)[^\s@]+@\S+"), "email"),
    (re.compile(r"\d[\d() -]{6,}\d"), "00"),
    (re.compile(r"([^\w\s]|_)(?: ?(?:[^\w\s?]|_))+"), r"\1"),
)


class Excerpt(NamedTuple):
    ids: list[int]
    spans: list[tuple[Sentence, int, int]]
    """Where each chosen sentence stands in `ids`."""


class Excerpter:
    """Turns a mail into the encoder's input. Training and reading share it."""

    def __init__(self, tokenizer: Path) -> None:
        from tokenizers import Tokenizer

        rules = Tokenizer.from_file(str(tokenizer))
        rules.padding, rules.truncation = None, None
        self._tokenizer = rules.compile()
        self._start, self._separator = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))

    def excerpt(self, features: Features, salience: Sequence[float], most: int = MOST_TOKENS) -> Excerpt:
        ids = [self._start, *self._ids(" ".join(features.facts)), self._separator]
        ids += [*self._ids(features.subject.text)[:_SUBJECT_TOKENS], self._separator]
        body = [index for index, one in enumerate(features.sentences) if one is not features.subject]
        room, chosen = most - len(ids), {}
        for index in sorted(body, key=lambda index: -salience[index] - _OPENING_BONUS / (1 + index)):
            if room < 5:
                break
            chosen[index] = self._ids(features.sentences[index].text)[: min(room, _SENTENCE_TOKENS)]
            room -= len(chosen[index])
        spans = []
        for index in sorted(chosen):
            spans.append((features.sentences[index], len(ids), len(ids) + len(chosen[index])))
            ids += chosen[index]
        # A short answer means little without what it answers.
        if features.quoted and len(ids) < MOST_TOKENS // 2:
            ids += [self._separator, *self._ids(features.quoted)[:_QUOTED_TOKENS]]
        return Excerpt(ids, spans)

    def _ids(self, text: str) -> list[int]:
        text = text[:MAX_SENTENCE].lower().encode(errors="replace").decode()
        for pattern, short in _SHORTENED:
            text = pattern.sub(short, text)
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4  # It would write over the app.
        options.intra_op_num_threads = 1  # The screen needs the other cores more.
        self._session = onnxruntime.InferenceSession(folder / NETWORK_FILE, options, ["CPUExecutionProvider"])
        self._excerpter = Excerpter(folder / TOKENIZER_FILE)

    def score(self, features: Features, salience: Sequence[float]) -> list[float]:
        """A score for each label."""
        ids = self._excerpter.excerpt(features, salience).ids
        return list(self._session.run(None, {"ids": [ids]})[0][0].tolist())


@cache
def load_encoder(folder: Path) -> Encoder:
    try:
        return Encoder(folder)
    except Exception as error:  # The errors of onnxruntime and tokenizers share no base but this.
        raise MailagentError(f"the model in {folder} cannot be loaded; install mailagent again") from error
