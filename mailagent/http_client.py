"""Small HTTPS requests for set-up and sign-in. None is redirected out of HTTPS, and a form not at all."""

import http.client
import ssl
import urllib.error
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from mailagent import __version__
from mailagent.config.account import is_loopback, is_safe_url
from mailagent.errors import MailagentError

_MOST_BYTES = 512 * 1024


class NoAnswer(MailagentError):
    """The server cannot be reached now, and may be later."""


@dataclass(frozen=True)
class Answer:
    status: int
    body: bytes = field(repr=False)


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, request: urllib.request.Request, *rest: object
    ) -> urllib.request.Request | None:
        if request.data is not None or not str(rest[-1]).startswith("https://"):
            return None
        return super().redirect_request(request, *rest)  # type: ignore[arg-type]


def fetch(
    url: str, form: Mapping[str, str] | None = None, *, ca_file: str = "", seconds: float = 20
) -> Answer:
    """A GET, or a POST of `form`. `ca_file` is trusted beside the system's authorities."""
    if not is_safe_url(url):
        raise MailagentError("an address for set-up or sign-in is not https://; check it with your provider")
    host = urlsplit(url).hostname or ""
    context = ssl.create_default_context()
    try:
        if ca_file:
            context.load_verify_locations(Path(ca_file).expanduser())
    except OSError:
        raise MailagentError(f"cannot use {ca_file}; set ca_file to a PEM file") from None
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({} if is_loopback(host) else None),
        urllib.request.HTTPSHandler(context=context),
        _Redirects,
    )
    headers = {"User-Agent": f"mailagent/{__version__}", "Accept": "application/json, */*"}
    request = urllib.request.Request(url, urlencode(form).encode() if form else None, headers)
    try:
        try:
            response = opener.open(request, timeout=seconds)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return Answer(response.status, response.read(_MOST_BYTES))
    except (OSError, http.client.HTTPException, ValueError) as error:
        if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
            raise NoAnswer(
                f"the certificate of {host} is not trusted; for a private server, set ca_file"
            ) from None
        raise NoAnswer(f"{host} cannot be reached; check the network") from None
