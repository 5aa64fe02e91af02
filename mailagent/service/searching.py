"""Connects the web search tool to the provider that the config names."""

from mailagent.agent.context import Searcher
from mailagent.config.model import Config
from mailagent.engines.base import Meter
from mailagent.errors import MailagentError
from mailagent.service.engines import Engines
from mailagent.tools.searxng import MOST_PAGES, search_searxng
from mailagent.tools.tool import WebPage


def searcher_for(config: Config, engines: Engines) -> Searcher | None:
    if config.search.provider == "searxng":
        return lambda query, meter: search_searxng(config.search.url, query, config.agent.tool_seconds)
    if config.search.provider == "claude":
        return lambda query, meter: _claude(engines, query, meter)
    return None


def _claude(engines: Engines, query: str, meter: Meter) -> tuple[WebPage, ...]:
    client = engines.client()
    if client is None:
        raise MailagentError('the search provider is "claude", but the engine is not; change one of them')
    answer = client.web_search(query, meter)
    # Claude's summary rests on the pages that it cites, which come first.
    excerpts = [answer.summary or page.excerpt for page in answer.results[:1]]
    excerpts += [page.excerpt for page in answer.results[1:MOST_PAGES]]
    return tuple(WebPage(p.title, p.url, text) for p, text in zip(answer.results, excerpts, strict=False))
