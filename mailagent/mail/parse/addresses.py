"""Reads address lists. A list is split before any name is decoded, so a name can never pose as an address."""

import re
from email import utils

from mailagent.mail.model import Address
from mailagent.mail.parse.headers import ENCODED_WORD, header_text, raw_text
from mailagent.text import one_line

_QUOTED = r'"(?:[^"\\]|\\.){0,999}+"'
# An escaped quote opens nothing. If it did, each one in a row of them would start a search for its end.
_PHRASE = re.compile(
    rf'<[^<>]*+>?|(?P<words>(?:{ENCODED_WORD}|{_QUOTED}|\([^()]*+\)|\\["\\]|[^",;:<>])++)|(?P<open>")'
)
_QUOTING = re.compile(r'\\(.)|"')
_BRACKETED = re.compile(r"<([^<>]++)>")
# Newer Pythons drop the whole list for one malformed entry, unless told not to.
_LENIENT = {"strict": False} if getattr(utils, "supports_strict_parsing", False) else {}


def addresses(value: str, charset: str = "") -> tuple[Address, ...]:
    try:
        pairs = utils.getaddresses([_PHRASE.sub(_quote_name, raw_text(value, charset))], **_LENIENT)
    except RecursionError:  # Comments or groups, nested hundreds deep.
        return ()
    bracketed = set(_BRACKETED.findall(value))
    found: list[Address] = []
    surname = ""
    for name, address in pairs:
        if "@" not in address and address not in bracketed:
            # An unquoted "Doe, Jane <jane@example.org>" is one person.
            surname = address
            continue
        if '"' not in address and " " in address:  # "Jane Doe jane@example.org"
            words, _, address = address.rpartition(" ")
            name = name or words
        name = f"{surname}, {name}" if surname and name else name
        found.append(Address(one_line(address).strip("' "), _name(name)))
        surname = ""
    return tuple(found)


def sender(value: str, charset: str = "") -> Address:
    """The first address; where there is none, the words that stand in its place, as a name."""
    found = addresses(value, charset)
    return found[0] if found else Address("", header_text(value, charset).removesuffix("<>").strip('" '))


def _quote_name(phrase: re.Match[str]) -> str:
    """Unquoted, `boss@example.com <x@example.net>` would be read as two addresses, the boss's first."""
    if phrase["open"]:
        return ""
    if phrase["words"] and phrase.string.startswith("<", phrase.end()):
        name = _QUOTING.sub(r"\1", phrase[0]).strip()
        return f'"{utils.quote(name)}" '
    return phrase[0]


def _name(text: str) -> str:
    name = header_text(text)
    return name[1:-1].strip() if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'" else name
