"""Searches the web through the user's SearXNG instance."""

import json
from urllib.parse import urlencode

from mailagent.errors import MailagentError
from mailagent.http_client import fetch
from mailagent.text import one_line
from mailagent.tools.tool import WebPage

MOST_PAGES = 5
_MOST_BYTES = 2_000_000


def search_searxng(base: str, query: str, seconds: float) -> tuple[WebPage, ...]:
    # A word that starts with ! or : is an order to SearXNG, and !! would redirect to another site.
    words = " ".join(word.lstrip("!:") for word in query.split())
    url = f"{base.rstrip('/').removesuffix('/search')}/search?{urlencode({'q': words, 'format': 'json'})}"
    response = fetch(url, seconds=seconds, most_bytes=_MOST_BYTES)
    if response.status >= 300:
        raise MailagentError(
            f"the search at {base} failed (status {response.status}); check that it allows format=json"
        )
    try:
        results = json.loads(response.body)["results"]
        return tuple(
            WebPage(
                one_line(r.get("title") or "", 200),
                one_line(r["url"], 500),
                one_line(r.get("content") or "", 500),
            )
            for r in results[:MOST_PAGES]
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        raise MailagentError(f"{base} did not answer like SearXNG; check search.url") from None
