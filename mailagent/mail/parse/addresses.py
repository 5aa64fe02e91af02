"""Reads address lists. A list is split before any name is decoded, so a name can never pose as an address."""

import re
from collections.abc import Iterator

from mailagent.decoding import decode
from mailagent.mail.model import Address
from mailagent.mail.parse.headers import header_text
from mailagent.text import one_line

_SIMPLE = re.compile(r"""(?:"?([\w .'-]*+)"? ?<([\w.+=-]++@[\w.-]++)>|([\w.+=-]++@[\w.-]++))""", re.ASCII)
_TOKEN = re.compile(
    r"""(?P<word>=\?[^?\s]{0,60}\?[bBqQ]\?[^?<>]*+\?=)
    |"(?P<quoted>(?:[^"\\]|\\.){0,999}+)"
    |\((?P<comment>(?:[^()]|\([^()]{0,200}+\)){0,500}+)\)
    |<(?P<angle>[^<>]*+)>?
    |(?P<separator>[,;:])
    |(?P<atom>\[[^\[\]\s]{1,60}\]|[^\s"(<,;:\[]++|\S)
    |(?P<space>\s++)""",
    re.VERBOSE | re.ASCII,
)
_AROUND_PUNCTUATION = re.compile(r" ?([@.]) ?")
_COMMENT = re.compile(r"\([^()]*+\)")


def addresses(value: str, charset: str = "") -> tuple[Address, ...]:
    if not value:
        return ()
    if simple := _SIMPLE.fullmatch(value):
        return (Address(simple[2] or simple[3], " ".join((simple[1] or "").split())),)
    if not value.isascii() or "\x1b" in value:
        # The second byte of a Big5 or GBK character may look like a backslash or a bracket.
        value = (
            decode(value.encode("latin-1", "replace"), charset).encode("utf-8", "replace").decode("latin-1")
        )
    found: list[Address] = []
    stray = ""
    for tokens, separator in _entries(value):
        mailbox = _mailbox(tokens)
        if mailbox.address:
            # An unquoted "Doe, Jane <jane@example.org>" is one person.
            name = f"{stray}, {mailbox.name}" if stray and mailbox.name else mailbox.name
            found.append(Address(mailbox.address, name))
        stray = "" if mailbox.address or separator != "," else mailbox.name
    return tuple(found)


def sender(value: str, charset: str = "") -> Address:
    """The first address; where there is none, the words that stand in its place, as a name."""
    found = addresses(value, charset)
    return found[0] if found else Address("", header_text(value, charset).removesuffix("<>").strip('" '))


def _entries(value: str) -> Iterator[tuple[list[tuple[str, str]], str]]:
    """The kind and text of the tokens in each entry, and the separator after it."""
    tokens: list[tuple[str, str]] = []
    for token in _TOKEN.finditer(value):
        kind = token.lastgroup or ""
        if kind != "separator":
            tokens.append((kind, token[kind]))
        elif tokens:
            yield tokens, token[0]
            tokens = []
    yield tokens, ""


def _mailbox(tokens: list[tuple[str, str]]) -> Address:
    angles = [text for kind, text in tokens if kind == "angle" and text.strip()]
    comment = " ".join(text for kind, text in tokens if kind == "comment")
    if angles:
        address = next((text for text in reversed(angles) if "@" in text), angles[-1])
        address = _COMMENT.sub("", address).rpartition(":")[2] if "[" not in address else address
        words = (f"({text})" if kind == "comment" else text for kind, text in tokens if kind != "angle")
        return Address(_address(address), _name("".join(words)))
    words = (
        f'"{text}"' if kind == "quoted" else text
        for kind, text in tokens
        if kind in ("atom", "quoted", "space")
    )
    bare = re.sub(r"[ \t]+", " ", "".join(words)).strip(" ")
    if not any(kind == "atom" and "@" in text for kind, text in tokens):
        return Address("", _name("".join(text for kind, text in tokens if kind != "angle")))
    bare = _AROUND_PUNCTUATION.sub(r"\1", bare) if " @" in bare or " . " in bare else bare
    if bare.startswith('"') and '"@' in bare:
        return Address(_address(bare), _name(comment))
    address = next(word for word in reversed(bare.split(" ")) if "@" in word)
    encoded = " ".join(text for kind, text in tokens if kind == "word")
    return Address(_address(address), _name(encoded or bare.replace(address, "").strip(" ") or comment))


def _address(text: str) -> str:
    address = one_line(text.encode("latin-1", "replace").decode("utf-8", "replace")).strip("'> ")
    return address if '"' in address else address.replace(" ", "")


def _name(text: str) -> str:
    name = header_text(re.sub(r"\\(.)", r"\1", text) if "\\" in text else text)
    return name[1:-1].strip() if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'" else name
