"""Cuts HTML that is so long or deeply nested that parsing it would take quadratic time or memory."""

import re

from mailagent.mail.parse import limits

_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/>]*+)([^>]*+)", re.IGNORECASE | re.DOTALL | re.ASCII)
_QUOTED = re.compile(r"""=\s?(?:"[^"]*+"|'[^']*+')""")
_CLOSE_THEMSELVES = frozenset(
    {
        "br",
        "p",
        "li",
        "td",
        "th",
        "tr",
        "img",
        "hr",
        "meta",
        "input",
        "option",
        "col",
        "area",
        "link",
        "wbr",
        "a",
    }
)
# One of these that is left open is opened again in every later paragraph, once for each set of attributes.
_FORMATTING = frozenset(
    {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
)
_MOST_REOPENED = 500_000
_LONGEST_TAG = 20_000


def cut_html(html: str) -> str:
    if len(html) < 80_000 and html.count("<") < 2_500:
        return html
    opened: list[str] = []
    unclosed: dict[str, dict[str, None]] = {name: {} for name in _FORMATTING}
    left_open = reopened = 0
    for number, tag in enumerate(_TAG.finditer(html)):
        closing, name, attributes = tag.groups("")
        name = name.lower()
        if name in _FORMATTING:
            kinds = unclosed[name]
            left_open -= len(kinds)
            if not closing:
                kinds[attributes] = None
            elif kinds:
                kinds.popitem()
            left_open += len(kinds)
        if closing and name in opened[-100:]:
            while opened.pop() != name:
                pass
        elif name and not closing and name not in _CLOSE_THEMSELVES:
            opened.append(name)
        reopened += left_open
        crowded = len(attributes) > _LONGEST_TAG and len(_QUOTED.sub("", attributes)) > _LONGEST_TAG
        if (
            crowded
            or len(opened) > limits.HTML_NESTING
            or number > limits.HTML_TAGS
            or reopened > _MOST_REOPENED
        ):
            return html[: tag.start()]
    return html
