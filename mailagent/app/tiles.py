"""Places panes by a function of the available size, so that each screen's layout is plain arithmetic."""

from collections.abc import Callable, Mapping, Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

Plan = Callable[[Size], Mapping[str, Region]]


class Tiles(Widget):
    """Shows each child in the region that `plan` gives for its id. One without a region is hidden."""

    def __init__(self, plan: Plan, *children: Widget) -> None:
        super().__init__(*children)
        self._tiling = _Tiling(plan)

    @property
    def layout(self) -> Layout:
        return self._tiling

    def retile(self) -> None:
        # Textual forgets an arrangement when a child asks for layout, not when its parent does.
        for child in self.children[:1]:
            child.refresh(layout=True)


class _Tiling(Layout):
    name = "tiles"

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        regions = self._plan(size)
        return [
            WidgetPlacement(regions[child.id], NULL_OFFSET, NULL_SPACING, child)
            for child in children
            if child.id and child.id in regions
        ]


def share(total: int, weights: Sequence[float]) -> list[tuple[int, int]]:
    """Cuts a length by `weights` into (start, length) pairs that leave no gap."""
    edges = [round(total * sum(weights[:index]) / sum(weights)) for index in range(len(weights) + 1)]
    return [(edges[index], edges[index + 1] - edges[index]) for index in range(len(weights))]
