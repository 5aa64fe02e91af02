"""The colours that the app needs beyond Textual's own, worked out for any theme."""

from collections.abc import Mapping

from textual.color import Color

_TINTED = ("primary", "secondary", "accent", "success", "warning", "error")


def derive(variables: Mapping[str, str], *, ansi: bool) -> dict[str, str]:
    """`$muted` text, `$faint` rules, the `$cursor` and `$bar` grounds, and a `$NAME-fill` for each colour."""
    if ansi:
        fills = {f"{name}-fill": "ansi_default" for name in _TINTED}
        call_context = {"cursor": "ansi_default", "bar": "ansi_default"}
        return {"muted": "ansi_default", "faint": "ansi_bright_black", **call_context, **fills}
    ground = Color.parse(variables["background"])

    def tint(name: str, share: float) -> str:
        return ground.blend(Color.parse(variables[name]), share, 1).hex

    return {
        "muted": tint("foreground", 0.65),
        "faint": tint("foreground", 0.24),
        "cursor": tint("primary", 0.2),
        "bar": tint("foreground", 0.06),
        **{f"{name}-fill": tint(name, 0.18) for name in _TINTED},
    }
