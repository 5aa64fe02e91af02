"""Finds a domain's servers from its autoconfig file: over HTTPS only, and encrypted servers only."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from urllib.parse import quote, urlsplit
from xml.etree import ElementTree

from mailagent.config.account import Protocol, Server, is_safe_url, parse_server
from mailagent.config.fields import BadValue
from mailagent.errors import MailagentError
from mailagent.http_client import fetch

_SECONDS = 8
_SOCKET_TYPES = {"SSL": "s", "TLS": "s", "STARTTLS": ""}


@dataclass(frozen=True)
class DiscoveredServers:
    imap: Server
    smtp: Server | None
    source: str
    """The host that said so."""


def lookup_urls(address: str) -> list[str]:
    """The autoconfig URLs, the domain's own first. Thunderbird's database is sent only the domain."""
    domain = address.rpartition("@")[2].lower().encode("idna").decode()
    query = f"config-v1.1.xml?emailaddress={quote(address, safe='')}"
    return [
        f"https://autoconfig.{domain}/mail/{query}",
        f"https://{domain}/.well-known/autoconfig/mail/{query}",
        f"https://autoconfig.thunderbird.net/v1.1/{domain}",
    ]


def look_up(address: str, urls: Sequence[str], ca_file: str = "") -> DiscoveredServers:
    """Requests all `urls` in parallel, and takes the first in their order that names a server."""

    def ask(url: str) -> DiscoveredServers | MailagentError:
        host = url.partition("://")[2].partition("/")[0]
        try:
            if not (url.startswith("https://") and is_safe_url(url)):
                raise MailagentError("settings are looked up over HTTPS only; give an https:// address")
            answer = fetch(url, ca_file=ca_file, seconds=_SECONDS)
        except MailagentError as error:
            return error
        found = _read(answer.body, address, urlsplit(url).hostname or host) if answer.status == 200 else None
        return found or MailagentError(f"{host} names no encrypted IMAP server; give the servers yourself")

    pool = ThreadPoolExecutor(len(urls))
    try:
        for result in pool.map(ask, urls):
            if isinstance(result, DiscoveredServers):
                return result
            if len(urls) == 1:
                raise result
    finally:
        pool.shutdown(wait=False)
    raise MailagentError(
        f"no settings are published for {address.rpartition('@')[2]}; give the servers yourself"
    )


def _read(document: bytes, address: str, source: str) -> DiscoveredServers | None:
    try:
        root = ElementTree.fromstring(document.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    imap = _best(root, "incomingServer", "imap", address)
    return DiscoveredServers(imap, _best(root, "outgoingServer", "smtp", address), source) if imap else None


def _best(root: ElementTree.Element, tag: str, protocol: Protocol, address: str) -> Server | None:
    """TLS from the first byte is preferred to STARTTLS (RFC 8314)."""
    entries = root.iterfind(f".//{{*}}{tag}[@type='{protocol}']")
    servers = [server for entry in entries if (server := _server(entry, protocol, address))]
    return min(servers, key=lambda server: server.security != "tls", default=None)


def _server(entry: ElementTree.Element, protocol: Protocol, address: str) -> Server | None:
    local, _, domain = address.rpartition("@")

    def value(name: str) -> str:
        text = (entry.findtext(f"{{*}}{name}") or "").strip()
        for mark, meaning in (("ADDRESS", address), ("LOCALPART", local), ("DOMAIN", domain)):
            text = text.replace(f"%EMAIL{mark}%", meaning)
        return text

    suffix, host, user = _SOCKET_TYPES.get(value("socketType").upper()), value("hostname"), value("username")
    try:
        server = parse_server(protocol, f"{protocol}{suffix}://{host}:{value('port')}")
    except BadValue:
        return None
    if suffix is None or server.host != host.lower() or not user.isprintable():
        return None
    return replace(server, user="" if user == address else user)
