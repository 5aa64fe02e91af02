"""A `[[rule]]` table. It has no setting that could send anything."""

from dataclasses import dataclass

from mailagent.config.fields import BadValue
from mailagent.kinds import Category


@dataclass(frozen=True)
class MailRule:
    name: str
    match: str
    """A search query."""
    label: Category | None = None
    priority: int | None = None
    archive: bool = False
    move: str = ""
    """The folder to file the mail in."""
    skip_agent: bool = False

    def __post_init__(self) -> None:
        if not self.match.strip():
            raise BadValue("match", 'is empty, which would match all mail; write it like "from:news.example"')
        if self.priority not in (None, 1, 2, 3, 4, 5):
            raise BadValue("priority", "must be 1 to 5")
        if self.archive and self.move:
            raise BadValue("move", "and archive cannot both be set")
        if not self.effects:
            raise BadValue(
                "name", "names a rule that does nothing; set label, priority, archive or skip_agent"
            )

    @property
    def skips_triage(self) -> bool:
        """Whether the agent leaves matching mail alone. That includes mail that the rule files away."""
        return self.skip_agent or self.archive or bool(self.move)

    @property
    def effects(self) -> list[str]:
        said = [
            self.label and f"label {self.label}",
            self.priority and f"priority {self.priority}",
            self.archive and "archive",
            self.move and f"move to {self.move}",
            self.skip_agent and "skip the agent",
        ]
        return [effect for effect in said if isinstance(effect, str) and effect]
