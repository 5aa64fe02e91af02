"""Talks to a token endpoint. What it was sent never comes back in an error."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any
from urllib.parse import urlsplit

from mailagent.errors import MailagentError
from mailagent.http_client import NoAnswer, fetch
from mailagent.text import one_line

REFRESH_MARGIN = 300.0
"""Seconds before its end at which an access token is replaced, or half its life if that is less."""
_SECRET_FIELDS = ("client_secret", "code", "code_verifier", "device_code", "refresh_token")
_FIXES = {
    "invalid_client": "check the client id and its secret",
    "unauthorized_client": "allow this way of signing in where the client is registered",
    "invalid_scope": "check oauth_scope and the client's permissions",
    "access_denied": "sign in again and allow the access",
}


class Denied(MailagentError):
    """The issuer said no. `code` is its word for why (RFC 6749, 5.2)."""

    def __init__(self, host: str, code: str, description: str) -> None:
        self.code = code
        said = one_line(f"{code}: {description}" if description else code, 200).replace(";", ",")
        self.cause = f"{host} refused the sign-in ({said})"
        super().__init__(f"{self.cause}; {_FIXES.get(code, 'sign in again')}")


@dataclass(frozen=True)
class Client:
    token_url: str
    id: str
    secret: str = field(default="", repr=False)

    def post(self, url: str, form: Mapping[str, str], ca_file: str) -> dict[str, Any]:
        sent = {"client_id": self.id, **({"client_secret": self.secret} if self.secret else {}), **form}
        host = urlsplit(url).hostname or ""
        answer = fetch(url, sent, ca_file=ca_file)
        try:
            content = json.loads(answer.body)
        except ValueError:
            content = None
        if answer.status >= 500 or not isinstance(content, dict):
            raise NoAnswer(f"{host} gave no usable answer ({answer.status}); try again later")
        if answer.status == 200 and "error" not in content:
            return content
        description = str(content.get("error_description") or "")
        for name in _SECRET_FIELDS:
            description = description.replace(sent[name], "…") if sent.get(name) else description
        code = str(content.get("error") or answer.status)
        if code == "temporarily_unavailable" or (answer.status == 429 and code != "slow_down"):
            raise NoAnswer(f"{host} is too busy; try again later")
        raise Denied(host, code, description)

    def redeem(self, form: Mapping[str, str], ca_file: str) -> "Grant":
        asked_at = time.time()
        content = self.post(self.token_url, form, ca_file)
        access = content.get("access_token")
        if not isinstance(access, str) or not re.fullmatch("[!-~]+", access):
            raise NoAnswer(f"{urlsplit(self.token_url).hostname} gave no access token; try again later")
        # An issuer that does not rotate leaves the refresh token out.
        refresh = str(content.get("refresh_token") or form.get("refresh_token", ""))
        if not refresh:
            raise MailagentError(
                "the sign-in brought no refresh token, so it would end within the hour; "
                "allow offline access for the client, or add offline_access to oauth_scope"
            )
        life = seconds(content.get("expires_in"), 3600)
        return Grant(self, refresh, access, asked_at + life - min(REFRESH_MARGIN, life / 2), asked_at + life)


@dataclass(frozen=True)
class Grant:
    """All that a sign-in leaves behind. It is one keyring entry, so that it changes as a whole."""

    client: Client
    refresh_token: str = field(repr=False)
    access_token: str = field(repr=False)
    refresh_at: float
    expires_at: float

    def refreshed(self, ca_file: str) -> "Grant":
        return self.client.redeem(
            {"grant_type": "refresh_token", "refresh_token": self.refresh_token}, ca_file
        )

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def load(cls, text: str | None) -> "Grant | None":
        try:
            values = json.loads(text or "")
            return cls(**{**values, "client": Client(**values["client"])})
        except (ValueError, LookupError, TypeError):
            return None


def seconds(value: object, default: float) -> float:
    """Some issuers send a number as text, and some send none."""
    return float(str(value)) if re.fullmatch(r"\d{1,9}(\.\d+)?", str(value)) else default
