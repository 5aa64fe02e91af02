import pytest

from mailagent.tools.gateway import ToolRequest
from mailagent.tools.tool import CallContext


@pytest.mark.parametrize(
    ("query", "refusal"),
    [
        ("Mei Chen salary", "your name"),
        ("CHEN, Méi", "your name"),
        ("meichen linkedin", "your name"),
        ("who is me@example.com", "a mail address"),
        ("me example com", "a mail address"),
        ("(02) ５５５０-０１４２", "your phone number"),
        ("is it true: will close the Lisbon plant", "text from a mail"),
        ("董事會決定在三月關閉工廠", "text from a mail"),
        ("Lisbon plant news", None),
        ("Chen style tai chi", None),
    ],
)
def test_a_query_with_private_data_never_reaches_the_provider(office, query, refusal):
    office.receive("The board will close the Lisbon plant. 我們的董事會決定在三月關閉工廠。")
    asked, service = [], office.service
    request = ToolRequest(
        "web_search",
        {"query": query},
        "to test",
        call_context=CallContext(search=lambda q: asked.append(q) or ()),
    )
    result = service.gateway.call(service.trace.start("mcp", "test"), ["web_search"], request)
    assert asked == ([] if refusal else [query])
    assert refusal is None or refusal in result.summary
