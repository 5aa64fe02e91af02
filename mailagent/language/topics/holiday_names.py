"""How days off are named in a draft."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class HolidayNames:
    """The names of the holidays themselves come from the `holidays` library."""

    bridge_day: str
    """A day off that is swapped in beside a holiday, with `{}` for that holiday's name."""
    bridge_day_by_variant: Mapping[str, str] = field(default_factory=dict)
    """The same for each variant of the language, by its code, that says it differently."""
    script: str = ""
    """A regular expression for one letter of the language's script. Empty for the Latin alphabet."""
