"""The result of one check."""

from dataclasses import dataclass
from typing import Literal

from mailagent.accounts.setup.dialogue import cause_and_fix


@dataclass(frozen=True)
class Finding:
    check: str
    subject: str
    """The account, calendar or file, where there can be several."""
    status: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""


def failure(check: str, subject: str, error: Exception, fix: str = "") -> Finding:
    cause, advice = cause_and_fix(error)
    return Finding(check, subject, "failed", cause, fix or advice or "correct that, and run this again")
