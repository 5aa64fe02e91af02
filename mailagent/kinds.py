"""The kinds of mail."""

from typing import Literal

Category = Literal["meeting", "urgent", "inquiry", "spam", "normal"]
