"""Where the five panes go. Review is given the height that it needs before the plan gets any to spare."""

from collections.abc import Callable, Collection

from textual.geometry import Region, Size

from mailagent.app.tiles import share

PANES = ("inbox", "message", "plan", "review", "calendar")
WIDE = 116
"""From this many columns on, the calendar has a column of its own. Below, it is a strip under the message."""

_STRIP_HEIGHT = 5
_LEAST_PLAN_HEIGHT = 6
_FAIR_PLAN_HEIGHT = 10


def mail_share(width: int) -> float:
    return 0.45 if width < WIDE else 0.4


def arrange(size: Size, shown: Collection[str], review_height: Callable[[Size], int]) -> dict[str, Region]:
    width, height = size
    mail = [name for name in ("inbox", "message") if name in shown]
    agent = [name for name in ("plan", "review") if name in shown]
    columns = [(mail, mail_share(width)), (agent, 0.55 if width < WIDE else 0.38)]
    strip = "calendar" in shown and width < WIDE and bool(mail)
    if "calendar" in shown and not strip:
        columns.append((["calendar"], 0.22 if width >= WIDE else 0.3))
    columns = [column for column in columns if column[0]]
    regions = {}
    for (names, _), (x, room) in zip(columns, share(width, [weight for _, weight in columns]), strict=True):
        bottom = height
        if names is mail and strip:
            bottom -= _STRIP_HEIGHT
            regions["calendar"] = Region(x, bottom, room, _STRIP_HEIGHT)
        if len(names) == 1:
            regions[names[0]] = Region(x, 0, room, bottom)
            continue
        top = round(bottom * 0.48)
        if names is agent:
            wanted = review_height(Size(room, max(bottom - _FAIR_PLAN_HEIGHT, 0)))
            top = max(min(round(bottom * 0.55), bottom - wanted), _LEAST_PLAN_HEIGHT)
        regions[names[0]] = Region(x, 0, room, top)
        regions[names[1]] = Region(x, top, room, max(bottom - top, 0))
    return regions
