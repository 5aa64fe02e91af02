"""Signing in with a code that is typed on another device (RFC 8628)."""

import time
from collections.abc import Callable
from urllib.parse import urlencode

from oauthlib.oauth2 import DeviceClient

from mailagent.accounts.oauth.client import Grant, OAuthClient, SignInDenied, seconds
from mailagent.accounts.oauth.issuers import Issuer
from mailagent.config.account import Account, is_safe_url
from mailagent.errors import MailagentError
from mailagent.http_client import RequestFailed
from mailagent.text import one_line

_SLOWER_SECONDS = 5


class DeviceSignIn:
    def __init__(self, account: Account, issuer: Issuer, client: OAuthClient) -> None:
        self._account, self._client = account, client
        offer = client.post(issuer.device_url, urlencode({"scope": issuer.scope}), account.ca_file)
        self.link = str(offer.get("verification_uri") or offer.get("verification_url") or "")
        self.code = one_line(str(offer.get("user_code") or ""), 40)
        self._device_code = str(offer.get("device_code") or "")
        if not (is_safe_url(self.link) and self.code and self._device_code):
            raise MailagentError("the issuer gave no device code; sign in with a browser")
        self._interval = max(seconds(offer.get("interval"), 5), 0.05)
        self._deadline = time.time() + seconds(offer.get("expires_in"), 900)

    def wait(self, pause: Callable[[float], None]) -> Grant:
        """`pause` sleeps between two polls of the issuer, and raises to give up."""
        form = DeviceClient(self._client.id).prepare_request_body(self._device_code)
        while time.time() < self._deadline:
            pause(self._interval)
            try:
                return self._client.redeem(form, self._account.ca_file)
            except RequestFailed:
                self._interval = min(self._interval * 2, 60)
            except SignInDenied as error:
                if error.code == "slow_down":
                    self._interval += _SLOWER_SECONDS
                elif error.code == "expired_token":
                    break
                elif error.code != "authorization_pending":
                    raise
        raise MailagentError("the code ran out before it was entered; sign in again")
