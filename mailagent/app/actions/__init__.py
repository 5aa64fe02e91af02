"""One module per area. Each lists its `ACTIONS`, and `all_actions` collects them."""

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import replace

from mailagent.app.registry import AppAction


def all_actions() -> Iterator[AppAction]:
    for entry in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{entry.name}")
        yield from (replace(action, group=module.TITLE) for action in module.ACTIONS)
