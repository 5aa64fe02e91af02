"""Recognises secrets in text: the values that this process has read, and whatever looks like an API key.

Callers can test and clean a text with `holds` and `scrub`, without access to the secrets themselves.
"""

import base64
import json
import re
import threading
from typing import Any
from urllib.parse import quote

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.secret_labels import SecretLabels

MASK = "[secret]"

_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nt]))"
"""The start of a word, which in JSON text may follow an escaped line break."""
_KEYS = (
    r"(?:sk-|github_pat_|glpat-|ya29\.|AIza|GOCSPX-|1//0)[\w-]{20,}(?:\.[\w-]+)*|[sr]k_(?:live|test)_\w{16,}"
    r"|A[KS]IA[0-9A-Z]{16}\b|gh[pousr]_\w{30,}|xox[abprs]-[\w-]{10,}|eyJ[\w-]{10,2000}\.[\w-]{10,}\.[\w-]*"
)
# A key that was cut short has no last line.
_PEM = r"-----BEGIN [A-Z ]*PRIVATE KEY(?:[\s\S]{0,8000}?-----END [A-Z ]*-----|[\w\s+/=\\-]*)"
_QUOTE = r"""(?:\\?["'])?"""
_VALUE = r"(?=[!#-\[\]-~]{0,200}?[\d_!#$%*@])[!#-\[\]-~]{6,}"
_IN_URL = r"(?P<login>://[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)"
KEY_SHAPED = lazy_pattern(
    SecretLabels,
    lambda words: (
        rf"{_START}(?:{_KEYS})|{_PEM}"
        rf"|(?P<label>(?i:{words.name}{_QUOTE}\s{{0,8}}(?:{words.verb}:?|[:=：])|{_START}bearer )"
        rf"\s{{0,8}}{_QUOTE}){_VALUE}|{_IN_URL}"
    ),
    re.ASCII,
)
_SECRET_FIELD = re.compile(r"(?:^|[_-])(?:pass(?:word|wd|phrase)|secret|token|api[_-]?key)$", re.IGNORECASE)
_SHORTEST, _SHORTEST_WORD, _DISTINCTIVE = 4, 6, 10


class SecretScrubber:
    def __init__(self) -> None:
        self._spellings: set[str] = set()
        self._known: re.Pattern[str] | None = None
        self._learning = threading.Lock()

    def learn(self, value: str) -> None:
        """Registers a secret. A short word is skipped, as masking it everywhere would give it away."""
        value = value.strip()
        if len(value) < (_SHORTEST_WORD if value.isascii() and value.isalpha() else _SHORTEST):
            return
        raw = value.encode(errors="replace")
        escaped = (json.dumps(value, ensure_ascii=plain)[1:-1] for plain in (True, False))
        spellings = {value, *escaped, quote(raw, safe=""), base64.b64encode(raw).decode().rstrip("=")}
        with self._learning:
            if not spellings <= self._spellings:
                self._spellings |= spellings
                longest_first = sorted(self._spellings, key=len, reverse=True)
                self._known = re.compile("|".join(map(_pattern, longest_first)))

    def holds(self, text: str) -> bool:
        """Whether `text` has one of the known values."""
        return self._known is not None and self._known.search(text) is not None

    def scrub(self, text: str) -> str:
        if self._known:
            text = self._known.sub(MASK, text)
        return KEY_SHAPED().sub(lambda found: (found["label"] or found["login"] or "") + MASK, text)

    def scrub_json(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.scrub(value)
        if isinstance(value, list):
            return [self.scrub_json(item) for item in value]
        if isinstance(value, dict):
            return {
                self.scrub(key): MASK if item and _SECRET_FIELD.search(key) else self.scrub_json(item)
                for key, item in value.items()
            }
        return value


def _pattern(spelling: str) -> str:
    """The regular expression for a secret. A short secret matches only as a whole word."""
    if len(spelling) >= _DISTINCTIVE:
        return re.escape(spelling)
    return rf"{_START}{re.escape(spelling)}(?![A-Za-z0-9])"
