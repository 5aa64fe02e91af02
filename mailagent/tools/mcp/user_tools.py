"""Offers the tools of the user's servers through the gateway. Only a read-only one runs unapproved."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from mailagent.errors import MailagentError
from mailagent.proposals.model import ExternalAction, Proposal
from mailagent.store.codec import dumps
from mailagent.text import one_line
from mailagent.tools.mcp.model import Offered
from mailagent.tools.mcp.servers import UserServer
from mailagent.tools.switches import Switches, switched_off
from mailagent.tools.tool import Call, Result, Tool, ToolRefused

_LONGEST_PROPOSED = 4_000
"""Arguments longer than this are refused, since the user has to read them before approving."""
_OPEN_ENDED = {"additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "$ref"}


class UserTools:
    def __init__(
        self, servers: Iterable[UserServer], switches: Switches, on_problem: Callable[[str], None]
    ) -> None:
        self.servers = {server.config.name: server for server in servers}
        self._switches = switches
        self._on_problem = on_problem

    def available(self) -> dict[str, Tool]:
        """The tools that are on. A server with no allowed tool is not started for this."""
        tools: list[Tool] = []
        for server in self.servers.values():
            config = server.config
            wanted = any(self._switches.is_on(config.full_name(tool)) for tool in config.allow)
            try:
                offered = server.offered() if wanted else server.known() or ()
            except MailagentError as error:
                self._on_problem(str(error))
                continue
            tools += (_as_tool(server, each) for each in offered)
        return {tool.name: tool for tool in tools if self._switches.is_on(tool.name)}

    def find(self, name: str) -> Tool | None:
        """Raises `MailagentError` if the tool is off, or its server cannot say what it offers."""
        server_name, _, tool = name.partition(".")
        server = self.servers.get(server_name)
        if server is None or not tool:
            return None
        if not self._switches.is_on(name):
            raise ToolRefused(switched_off(one_line(name, 80)))
        return next((_as_tool(server, each) for each in server.offered() if each.name == tool), None)

    def perform(self, action: ExternalAction, leaving: Callable[[], None]) -> None:
        """Carries out an approved call. Only delivery calls this, and the gateway has no way to it."""
        if self.find(action.target) is None:
            raise MailagentError(f"there is no tool {action.target} any more; see `mailagent tools list`")
        server_name, _, tool = action.target.partition(".")
        self.servers[server_name].call(tool, json.loads(action.arguments), leaving)


def _as_tool(server: UserServer, offered: Offered) -> Tool:
    reads = offered.name in server.config.read_only
    run = partial(_read if reads else _propose, server, offered)
    name = server.config.full_name(offered.name)
    return Tool(name, offered.description, json.loads(offered.schema), run, proposes=not reads, remote=reads)


def _read(server: UserServer, offered: Offered, call: Call, args: Mapping[str, Any]) -> Result:
    _validate(offered, args)
    text = server.call(offered.name, args)
    if len(dumps({"text": text})) > (most := call.deps.proposal_service.config.agent.max_result_chars):
        name = server.config.full_name(offered.name)
        raise MailagentError(f"the result of {name} is longer than {most} characters; ask it for less")
    return Result(one_line(text, 200) or "no result", {"text": text}, text)


def _propose(server: UserServer, offered: Offered, call: Call, args: Mapping[str, Any]) -> Result:
    _validate(offered, args)
    # What a terminal would not show is written as an escape, so that review shows all that is sent.
    arguments = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in dumps(args))
    if len(arguments) > _LONGEST_PROPOSED:
        raise ToolRefused(f"the arguments are longer than {_LONGEST_PROPOSED} characters, too long to review")
    action = ExternalAction("tool", server.config.full_name(offered.name), arguments)
    proposal = call.deps.proposal_service.propose(
        Proposal(call.run_id, action=action, priority=call.context.priority)
    )
    summary = f"The call of {action.target} waits for your approval."
    return Result(summary, {"proposal": proposal.id, "state": "held"}, proposal)


def _validate(offered: Offered, args: Mapping[str, Any]) -> None:
    from jsonschema import Draft202012Validator, SchemaError, validators
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    schema = json.loads(offered.schema)
    try:
        json.dumps(args, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise ToolRefused("invalid arguments: they cannot be written as JSON") from None
    try:
        kind = validators.validator_for(schema, Draft202012Validator)
        kind.check_schema(schema)
        # With an empty registry, a $ref to a web address is never fetched.
        errors = list(kind(schema, registry=Registry()).iter_errors(dict(args)))
    except (SchemaError, Unresolvable, RecursionError):
        raise MailagentError(f"the schema of {offered.name} is broken, so it cannot be called") from None
    # The planner is told this, so it names the rule and not the value, which may come from a mail.
    faults = [
        f"{'.'.join(map(str, e.path)) or 'arguments'}: "
        + (e.message if e.validator == "required" else f"{e.validator} must be {dumps(e.validator_value)}")
        for e in errors
    ]
    # Many servers ignore an argument that they do not know, and would do something else than was meant.
    if not faults and "properties" in schema and _OPEN_ENDED.isdisjoint(schema):
        faults = [f"{name}: is not an argument" for name in args if name not in schema["properties"]]
    if faults:
        raise ToolRefused(one_line("invalid arguments: " + "; ".join(faults), 400))
