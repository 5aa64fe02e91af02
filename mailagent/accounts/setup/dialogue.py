"""How set-up talks to the user, whether through a terminal, the app, or flags alone.

Set-up is plain blocking code. With no terminal, a question takes its default or fails by naming its flag,
and a problem ends the run instead of asking again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from mailagent.config.fields import BadValue
from mailagent.errors import MailagentError

T = TypeVar("T")
Stage = Literal["Address", "Servers", "Login", "Calendar", "Region", "Engine"]
Tone = Literal["working", "done", "problem", "note"]


class Cancelled(Exception):
    """The user left. Nothing was saved."""


@dataclass(frozen=True)
class SetupOption:
    value: str
    label: str


@dataclass(frozen=True)
class SetupQuestion:
    text: str
    about: str = ""
    default: str = ""
    example: str = ""
    secret: bool = False
    optional: bool = False
    options: tuple[SetupOption, ...] = ()
    """Where there are any, the answer is the value of one, and the first is the default."""
    flag: str = ""
    """What answers it on the command line."""


class SetupInterface(Protocol):
    """Shows set-up's questions and progress. `ask` and `pause` raise `Cancelled` when the user leaves."""

    attended: bool

    def begin(self, stage: Stage) -> None: ...

    def tell(self, text: str, tone: Tone) -> None: ...

    def show_link(self, text: str, link: str, code: str = "") -> None: ...

    def ask(self, question: SetupQuestion) -> str: ...

    def pause(self, seconds: float) -> None: ...


class Dialogue:
    def __init__(self, interface: SetupInterface) -> None:
        self.interface = interface

    def ask(self, question: SetupQuestion, check: Callable[[str], T], given: str = "") -> T:
        """What `check` makes of the answer. `given` is the first answer, where a flag has supplied one."""
        while True:
            answer, given = given or self._answer(question), ""
            try:
                if not answer and not question.optional:
                    raise MailagentError("this needs an answer")
                return check(answer)
            except BadValue as error:
                self.report_problem(MailagentError(error.explain()))
            except MailagentError as error:
                self.report_problem(error)

    def choose(self, text: str, options: Sequence[tuple[str, str]], about: str = "") -> str:
        """`options` are values with their labels."""
        if len(options) == 1:
            return options[0][0]
        listed = tuple(SetupOption(*option) for option in options)
        return self._answer(SetupQuestion(text, about, listed[0].value, options=listed))

    def report_problem(self, error: MailagentError) -> None:
        """Shows the error to the user, or raises it when set-up runs unattended."""
        if not self.interface.attended:
            raise error
        self.interface.tell(str(error), "problem")

    def _answer(self, question: SetupQuestion) -> str:
        if self.interface.attended:
            answer = self.interface.ask(question)
            return (answer if question.secret else answer.strip()) or question.default
        if not question.default and not question.optional:
            raise MailagentError(
                f"{question.text} is needed; pass {question.flag}, or run this in a terminal"
            )
        return question.default


def cause_and_fix(error: Exception) -> tuple[str, str]:
    """Splits an error's message into cause and fix, at the first semicolon outside brackets."""
    text, depth = str(error), 0
    for index, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if text.startswith("; ", index) and depth <= 0:
            return text[:index], text[index + 2 :]
    return text, ""
