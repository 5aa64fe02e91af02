"""What a call costs. Where a price is not known it errs high, so that a budget is not overrun."""

from collections.abc import Mapping

from mailagent.engines.claude.model import Usage

# US dollars for a million tokens of input and of output, as listed for Haiku 4.5, Sonnet 4.6 and Opus 5.
_FAMILIES = {"haiku": (1.0, 5.0), "sonnet": (3.0, 15.0), "opus": (5.0, 25.0)}
_DEAREST = (10.0, 50.0)
_CACHE_WRITE, _CACHE_READ = 1.25, 0.1
_SEARCH = 0.01


def cost(model: str, usage: Usage, prices: Mapping[str, tuple[float, ...]]) -> float:
    listed = next((price for family, price in _FAMILIES.items() if family in model), _DEAREST)
    per_input, per_output = prices.get(model, listed)
    input_tokens = usage.input + usage.cache_written * _CACHE_WRITE + usage.cache_read * _CACHE_READ
    return (input_tokens * per_input + usage.output * per_output) / 1e6 + usage.searches * _SEARCH


def estimate_tokens(text: str) -> int:
    """A token for each Chinese character, and for every three letters of English."""
    return len(text.encode(errors="replace")) // 3 + 1
