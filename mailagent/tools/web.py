"""Web search, and the policy that keeps private things out of a query. No link is ever fetched."""

import re
import unicodedata

from mailagent.config.model import Config
from mailagent.mail.search.find import search
from mailagent.tools.arguments import Arguments, Line
from mailagent.tools.tool import Call, Result, ToolRefused, tool

LONGEST_QUERY = 200
_LIFTED_RUN = 5
"""A query may not share this many words in a row with a mail. Two Chinese characters count as one."""
_WORDS = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W_\u3040-\u9fff]+")


class WebQuery(Arguments):
    query: Line


@tool(remote=True)
def web_search(call: Call, args: WebQuery) -> Result:
    """Searches the web. Refused if the query holds the user's name, address or phone number, or text from a
    mail. Each result names its source."""
    query = unicodedata.normalize("NFKC", args.query)
    if not 0 < len(query) <= LONGEST_QUERY:
        raise ToolRefused(f"a query has 1 to {LONGEST_QUERY} characters")
    if private := _private_part(query, call.deps.proposal_service.config) or _lifted(call, query):
        raise ToolRefused(f"the query holds {private}, which may not leave this machine")
    if call.context.search is None:
        raise ToolRefused("no search provider is set; add a [search] section to the config")
    pages = call.context.search(query)
    data = {"results": [{"title": page.title, "url": page.url, "excerpt": page.excerpt} for page in pages]}
    return Result(f"{len(pages)} results for {query!r}", data, pages)


def _private_part(query: str, config: Config) -> str:
    squashed = _squash(query)
    if re.search(r"\S@\S", query) or any(_squash(address) in squashed for address in config.addresses):
        return "a mail address"
    name = [_squash(part) for part in config.user.name.split()]
    words = {_squash(word) for word in re.split(r"\W+", query)}
    joined = ("".join(name), "".join(reversed(name)))
    # A short Latin name would be found inside other words, so it counts only as a word of its own.
    if name and (set(name) <= words or any(j in squashed for j in joined if len(j) > 5 or not j.isascii())):
        return "your name"
    # The last digits are the same with or without a country code or a trunk zero.
    phone = re.sub(r"\D", "", config.user.phone)[-7:]
    return "your phone number" if phone and phone in re.sub(r"\D", "", query) else ""


def _lifted(call: Call, query: str) -> str:
    words = list(_WORDS.finditer(query))
    for first, last in zip(words, words[_LIFTED_RUN - 1 :], strict=False):
        run = re.sub(r'["“”「」]', " ", query[first.start() : last.end()])
        if search(call.deps.proposal_service.store, f'"{run}"', call.zone, 1, typing=False):
            return "text from a mail"
    return ""


def _squash(text: str) -> str:
    """Only the letters and digits, without accents or case."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())
