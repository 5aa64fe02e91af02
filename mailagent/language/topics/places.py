"""What a language calls places and time zones."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Places:
    """Each maps a name to an IANA zone. The cities of the tz database are known without an entry."""

    names: Mapping[str, str]
    """Cities, states and countries, in the folded spelling that `topics.times` describes."""
    abbreviations: Mapping[str, str] = field(default_factory=dict)
    """Of zones, in capitals. In capitals and after a clock time they are understood in every language."""
    states: Mapping[str, str] = field(default_factory=dict)
    """The postal codes of states that lie wholly or nearly in one zone."""


def by_name(table: Mapping[str, str]) -> dict[str, str]:
    """Turns round a table that gives each zone's names with commas between them."""
    return {name: zone for zone, names in table.items() for name in names.split(",")}
