"""The web search providers."""

import json
from urllib.parse import urlencode

from mailagent.agent.engines.base import Meter
from mailagent.agent.workplace import Searcher
from mailagent.config.model import Config
from mailagent.errors import MailagentError
from mailagent.http_client import fetch
from mailagent.service.engines import Engines
from mailagent.text import one_line
from mailagent.tools.tool import Page

_MOST_PAGES = 5
_MOST_BYTES = 2_000_000


def searcher_for(config: Config, engines: Engines) -> Searcher | None:
    if config.search.provider == "searxng":
        return lambda query, meter: _searxng(config.search.url, query, config.agent.tool_seconds)
    if config.search.provider == "claude":
        return lambda query, meter: _claude(engines, query, meter)
    return None


def _claude(engines: Engines, query: str, meter: Meter) -> tuple[Page, ...]:
    client = engines.client()
    if client is None:
        raise MailagentError('the search provider is "claude", but the engine is not; change one of them')
    answer = client.web_search(query, meter)
    # Claude's summary rests on the pages that it cites, which come first.
    excerpts = [answer.summary or page.excerpt for page in answer.results[:1]]
    excerpts += [page.excerpt for page in answer.results[1:_MOST_PAGES]]
    return tuple(Page(p.title, p.url, text) for p, text in zip(answer.results, excerpts, strict=False))


def _searxng(base: str, query: str, seconds: float) -> tuple[Page, ...]:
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
            Page(
                one_line(r.get("title") or "", 200),
                one_line(r["url"], 500),
                one_line(r.get("content") or "", 500),
            )
            for r in results[:_MOST_PAGES]
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        raise MailagentError(f"{base} did not answer like SearXNG; check search.url") from None
