"""Reads the few CSS properties that decide whether text can be seen, and whether it is struck out."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
UNKNOWN: Colour = (-999, -999, -999)
"""A picture, or a colour that is not understood. It is like no other."""
CLEAR: Colour = (999, 999, 999)

_NAMES: dict[str, Colour] = {
    "white": WHITE, "black": BLACK, "transparent": CLEAR, "snow": (255, 250, 250), "ivory": (255, 255, 240),
    "ghostwhite": (248, 248, 255), "whitesmoke": (245, 245, 245), "red": (255, 0, 0), "blue": (0, 0, 255),
    "green": (0, 128, 0), "yellow": (255, 255, 0), "gray": (128, 128, 128), "grey": (128, 128, 128),
    "silver": (192, 192, 192), "navy": (0, 0, 128),
}  # fmt: skip
_NO_COLOUR = ("", "none", "inherit", "initial", "unset", "currentcolor")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_ESCAPE = re.compile(r"\\([0-9a-f]{1,5}) ?|\\")
_LENGTH = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}))([a-z%]*)")
_PIXELS = {"pt": 4 / 3, "em": 16, "rem": 16, "%": 0.16, "in": 96, "cm": 38, "mm": 3.8, "vw": 8, "vh": 8}
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})(00?|[0-9a-f]{1,2})?(?: |$)")
_NO_AREA = re.compile(
    r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)|circle\(0|scale[xy]?\(0(?:\.0+)?[,)]"
)
_SIZE_IN_FONT = re.compile(r"(?:^| )(0|[\d.]{1,9}[a-z%]{1,4})(?:[ /]|$)")
_BRACES = re.compile(r"([^{}]*+)([{}])")


class Style(NamedTuple):
    """None stands for a property that is not set."""

    gone: bool | None = None
    """The element and all in it are hidden, whatever they say themselves."""
    invisible: bool | None = None
    tiny: bool | None = None
    colour: Colour | None = None
    background: Colour | None = None
    struck: bool | None = None

    def under(self, other: "Style") -> "Style":
        return Style._make(
            mine if theirs is None else theirs for mine, theirs in zip(self, other, strict=True)
        )


PLAIN = Style()


@lru_cache(maxsize=4096)
def read_style(declarations: str) -> Style:
    text = _COMMENT.sub("", declarations.lower())
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else "", text)
    pairs = [declaration.partition(":") for declaration in text.split(";")]
    pairs.sort(key=lambda pair: "important" in pair[2])
    values = {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
    shorthand = _SIZE_IN_FONT.search(values.get("font", ""))
    size = values.get("font-size") or (shorthand[1] if shorthand else "")
    background = read_colour(values.get("background-color") or values.get("background", ""))
    if "(" in values.get("background-image", "") or "url(" in values.get("background", ""):
        background = UNKNOWN
    return Style(
        gone=True if _is_gone(values) else False if "display" in values else None,
        invisible=values["visibility"] in ("hidden", "collapse") if "visibility" in values else None,
        tiny=_is_tiny(size),
        colour=read_colour(values.get("color", "")),
        background=None if background == CLEAR else background,
        struck="line-through" in values.get("text-decoration-line", values.get("text-decoration", ""))
        or None,
    )


def _is_tiny(size: str) -> bool | None:
    if size and _pixels(size, 16) < 2.5:
        return True
    # A size that is relative to a tiny one is still tiny.
    return (
        None if not size or size == "inherit" or (size.endswith(("%", "em")) and "rem" not in size) else False
    )


def _is_gone(values: dict[str, str]) -> bool:
    def below(limit: float, *names: str) -> bool:
        return any(_pixels(values[name], limit) < limit for name in names if name in values)

    cut_off = any(values.get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    placed = values.get("position") in ("absolute", "fixed", "relative")
    return (
        values.get("display") == "none"
        or below(0.06, "opacity")
        or (cut_off and below(1.5, "height", "max-height", "width", "max-width"))
        or (placed and below(-500, "left", "top", "right"))
        or below(-500, "text-indent", "margin-left", "margin-top")
        or any(_NO_AREA.match(values[name]) for name in ("clip", "clip-path", "transform") if name in values)
    )


def _pixels(value: str, default: float) -> float:
    length = _LENGTH.match(value)
    return float(length[1]) * _PIXELS.get(length[2], 1) if length else default


@lru_cache(maxsize=1024)
def read_colour(value: str) -> Colour | None:
    value = value.strip().lower()[:80]
    if value in _NO_COLOUR:
        return None
    if digits := _HEX.match(value):
        full = digits[1] if len(digits[1]) == 6 else "".join(digit * 2 for digit in digits[1])
        return (
            CLEAR if digits[2] in ("0", "00") else (int(full[:2], 16), int(full[2:4], 16), int(full[4:], 16))
        )
    numbers = _LENGTH.findall(value.partition(")")[0])
    if not value.startswith(("rgb", "hsl")) or len(numbers) < 3:
        return _NAMES.get(value.split()[0], UNKNOWN)
    if len(numbers) > 3 and float(numbers[3][0]) < 0.06:
        return CLEAR
    red, green, blue = (float(number) * (2.55 if unit == "%" else 1) for number, unit in numbers[:3])
    if value.startswith("hsl"):
        red, green, blue = (255 * part for part in colorsys.hls_to_rgb(red / 360, blue / 255, green / 255))
    return round(red), round(green), round(blue)


def alike(colour: Colour, background: Colour) -> bool:
    if UNKNOWN in (colour, background):
        return False
    return colour == CLEAR or max(abs(a - b) for a, b in zip(colour, background, strict=True)) <= 16


@lru_cache(maxsize=32)
def read_rules(sheet: str) -> tuple[tuple[str, Style], ...]:
    """The selectors and styles that hold on a desktop screen."""
    rules: list[tuple[str, Style]] = []
    opened: list[str] = []
    for text, brace in _BRACES.findall(_COMMENT.sub("", sheet).replace("<!--", "").replace("-->", "") + "}"):
        if brace == "{":
            opened.append(text.rpartition(";")[2].strip())
        elif opened:
            selector = opened.pop()
            holds = len(opened) < 3 and all(map(_always_holds, opened))
            if holds and not selector.startswith("@") and (style := read_style(text)) != PLAIN:
                rules.append((selector, style))
    return tuple(rules)


def _always_holds(condition: str) -> bool:
    condition = condition[:200].lower()
    return condition.startswith("@media") and not re.search(
        "max-|print|prefers-|device|orientation", condition
    )
