"""Turns text into vectors with an ONNX sentence model, on this machine. Needs the extra `semantic`."""

import time
from functools import cache
from pathlib import Path

from mailagent.config.memory import MemoryConfig
from mailagent.errors import MailagentError
from mailagent.text import one_line

_MISSING_EXTRA = 'embeddings need an extra; run `.venv/bin/pip install ".[semantic]"` in mailagent\'s folder'
_MOST_TOKENS, _MOST_CHARS = 256, 2_000
_MOST_UNKNOWN = 0.2
_REST_SECONDS = 600
_failures: dict[str, tuple[float, str]] = {}
"""By model, so that each draft does not wait for a download that has just failed."""


class Embedder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4  # It would write over the app.
        self._session = onnxruntime.InferenceSession(str(weights), options, ["CPUExecutionProvider"])
        rules = Tokenizer.from_file(str(tokenizer))
        rules.padding, rules.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = rules.compile()
        self._unknown = {self._tokenizer.token_to_id(token) for token in ("[UNK]", "<unk>")}

    def embed(self, text: str) -> bytes | None:
        """Float32, the mean over the tokens. None for a text in a script that the model does not know."""
        import numpy

        encoded = self._tokenizer.encode(text[:_MOST_CHARS])
        words = encoded.ids[1:-1]
        if not words or sum(word in self._unknown for word in words) > _MOST_UNKNOWN * len(words):
            return None
        given = {
            "input_ids": encoded.ids,
            "attention_mask": encoded.attention_mask,
            "token_type_ids": encoded.type_ids,
        }
        try:
            feed = {i.name: numpy.array([given[i.name]], numpy.int64) for i in self._session.get_inputs()}
            vectors = self._session.run(None, feed)[0][0]
        except Exception as error:  # onnxruntime's errors share no base but this
            raise MailagentError(f"memory.model is no sentence model ({one_line(str(error), 120)})") from None
        return bytes(numpy.atleast_2d(vectors).mean(axis=0).astype("<f4").tobytes())


def embedder_for(config: MemoryConfig) -> Embedder:
    """Downloads a named model the first time, and afterwards asks the network nothing."""
    until, problem = _failures.get(config.model, (0.0, ""))
    if time.monotonic() < until:
        raise MailagentError(problem)
    try:
        return _load(config)
    except ImportError:
        problem = _MISSING_EXTRA
    except Exception as error:  # likewise for tokenizers and the download
        problem = (
            f"the model {config.model} cannot be loaded ({one_line(str(error), 120)}); check memory.model"
        )
    _failures[config.model] = time.monotonic() + _REST_SECONDS, problem
    raise MailagentError(problem)


@cache
def _load(config: MemoryConfig) -> Embedder:
    if folder := config.folder:
        weights = next((p for p in (folder / "onnx/model.onnx", folder / "model.onnx") if p.is_file()), None)
        if weights is None:
            raise FileNotFoundError("it has no model.onnx")
        return Embedder(folder / "tokenizer.json", weights)
    return Embedder(_fetch(config.model, "tokenizer.json"), _fetch(config.model, "onnx/model.onnx"))


def _fetch(model: str, file: str) -> Path:
    import huggingface_hub
    from huggingface_hub.utils import disable_progress_bars, logging

    if isinstance(cached := huggingface_hub.try_to_load_from_cache(model, file), str):
        return Path(cached)
    disable_progress_bars()
    logging.set_verbosity_error()
    return Path(huggingface_hub.hf_hub_download(model, file, token=False))
