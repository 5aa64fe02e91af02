"""The `[[mcp_server]]` tables: the user's own tools, and which of them may be used for what."""

import re
from dataclasses import dataclass, field

from mailagent.config.fields import BadValue

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLACEHOLDERS = ("match", "subject", "text", "sender", "domain")
_SECRET_NAME = re.compile(r"(?:^|_)(?:password|passwd|secret|token|api_?key)$", re.IGNORECASE)


@dataclass(frozen=True)
class Lookup:
    """A tool call made for every inquiry. A mail can fill its placeholders, but never chooses the tool."""

    tool: str
    arguments: dict[str, str] = field(default_factory=dict)
    match: str = ""
    """A regular expression. The tool is called for each thing that it finds in the mail, if any."""

    def __post_init__(self) -> None:
        try:
            re.compile(self.match)
        except re.error as error:
            raise BadValue("match", f"is not a regular expression: {error}") from None
        for name in PLACEHOLDER.findall(" ".join(self.arguments.values())):
            if name not in _PLACEHOLDERS:
                known = ", ".join(f"{{{each}}}" for each in _PLACEHOLDERS)
                raise BadValue("arguments", f"has {{{name}}}; use one of {known}")
            if name == "match" and not self.match:
                raise BadValue("arguments", "has {match}, so match must say what to look for")


@dataclass(frozen=True)
class McpServer:
    name: str
    command: tuple[str, ...]
    allow: tuple[str, ...] = ()
    read_only: tuple[str, ...] = ()
    """Tools that run without approval. What a server says of its own tools does not count."""
    env: dict[str, str] = field(default_factory=dict)
    env_commands: dict[str, str] = field(default_factory=dict)
    """Variables whose values are secrets, each with the command that prints it."""
    inquiries: tuple[Lookup, ...] = field(default=(), metadata={"key": "inquiry"})

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z][\w-]{0,31}", self.name, re.ASCII):
            raise BadValue("name", 'must be one word of letters, digits, - and _, like "shop"')
        if not self.command or not self.command[0].strip():
            raise BadValue("command", 'must name the program and its arguments, like ["shop-mcp", "--stdio"]')
        if secret := next(filter(_SECRET_NAME.search, self.env), None):
            raise BadValue("env", f"has {secret}, but secrets stay out of this file; use env_commands")
        for lookup in self.inquiries:
            if lookup.tool not in self.read_only:
                raise BadValue("inquiry", f"names {lookup.tool!r}, which must be listed in read_only")

    def full_name(self, tool: str) -> str:
        """No built-in tool has a dot in its name, so a server cannot pose as one."""
        return f"{self.name}.{tool}"
