"""What memory needs from its caller. `AgentContext` provides it."""

from typing import Protocol

from mailagent.clock import Clock
from mailagent.config.model import Config
from mailagent.mail.messages import Messages
from mailagent.mail.model import Mail
from mailagent.mail.rows import Row
from mailagent.proposals.table import Proposals
from mailagent.store.database import Store


class MemoryContext(Protocol):
    @property
    def config(self) -> Config: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def store(self) -> Store: ...

    @property
    def messages(self) -> Messages: ...

    @property
    def proposals(self) -> Proposals: ...

    def is_quarantined(self, row: Row) -> bool: ...

    def is_private(self, row: Row, mail: Mail) -> bool: ...
