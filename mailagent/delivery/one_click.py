"""The POST of a one-click unsubscribe (RFC 8058): no cookie, no redirect, and only to a public address.

The URL is a stranger's, so it must not be able to reach the user's own machine or network.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from mailagent.delivery.smtp import Uncertain
from mailagent.errors import MailagentError
from mailagent.http_client import RequestFailed, post_to_address, public_address

TIMEOUT_SECONDS = 30


def unsubscribe(url: str, leaving: Callable[[], None]) -> None:
    post(url, public_address(url), leaving)


def post(url: str, address: str, leaving: Callable[[], None]) -> None:
    """Connects to `address`, which was checked, rather than looking the name up again."""
    host, started = urlsplit(url).hostname, False

    def before_sending() -> None:
        nonlocal started
        leaving()
        started = True

    try:
        status = post_to_address(url, address, "List-Unsubscribe=One-Click", before_sending, TIMEOUT_SECONDS)
    except RequestFailed:
        if started:
            raise Uncertain(f"{host} did not say whether it took the request") from None
        raise MailagentError(f"{host} cannot be reached over a trusted connection; try again later") from None
    if 300 <= status < 400:
        raise Uncertain(f"{host} answered with a redirect ({status}), which is not followed")
    if not 200 <= status < 300:
        raise MailagentError(f"{host} refused the request (status {status}); use the link in the mail")
