"""A pattern that is looked for only near its key words."""

import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["sure", "address", "order"]
"""`sure` is enough alone. Otherwise it takes an `address` to a machine together with an `order`."""


class KeywordPattern:
    """A pattern is tried only around its `keys`, which are far quicker to find. A space in it is any gap."""

    def __init__(self, kind: Kind, keys: str, pattern: str) -> None:
        self.kind = kind
        self._keys = [key.replace("+", " ") for key in keys.split()]
        self._pattern = pattern.replace(" ", r"\s")

    def find(self, text: str, flat: str) -> Iterator[re.Match[str]]:
        """`flat` is `text` with spaces for line breaks."""
        for key in self._keys:
            at = flat.find(key)
            while at >= 0:
                pattern = re.compile(self._pattern, re.MULTILINE | re.ASCII)
                if match := pattern.search(text, max(at - 100, 0), at + 300):
                    yield match
                at = flat.find(key, at + 100)
