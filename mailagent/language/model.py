"""The codes of the languages."""

from typing import Literal

Language = Literal["en", "zh_TW", "zh_CN", "other"]
