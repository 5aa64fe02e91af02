"""The calls to the user's own tools that an inquiry gets. The config picks them, and no model takes part."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mailagent.agent.flows.context import FlowContext
from mailagent.agent.plan import Step
from mailagent.config.mcp import PLACEHOLDER, Lookup
from mailagent.errors import MailagentError
from mailagent.text import one_line
from mailagent.tools.tool import CallContext

_MOST_CALLS, _MOST_MATCHES = 6, 3
_MOST_LINES, _LONGEST_LINE = 12, 300
_MOST_SEARCHED, _MOST_PASSED = 10_000, 1_000
_SCALARS = ("integer", "number", "boolean")
_ECHO = 32
"""A result that shares this many characters in a row with the mail is quoting it."""


def lookup_steps(flow: FlowContext) -> tuple[Step, ...]:
    context = flow.context
    calls = [
        (server.full_name(lookup.tool), args)
        for server in context.config.mcp_servers
        for lookup in server.inquiries
        if context.gateway.switches.is_on(server.full_name(lookup.tool))
        for args in _arguments(flow, lookup)
    ]
    return tuple(
        Step(f"lookup {number}", tool, "your config names this tool for inquiries", args)
        for number, (tool, args) in enumerate(calls[:_MOST_CALLS], 1)
    )


def look_up(flow: FlowContext, steps: tuple[Step, ...]) -> tuple[str, ...]:
    """The facts for the draft. A call that fails leaves a warning, and the inquiry is still answered."""
    facts: list[str] = []
    for step in steps:
        result = flow.run.take(step, _typed(flow, step), CallContext())
        if not result.ok:
            flow.warn(f"Nothing from {step.tool} is in this draft: {one_line(result.summary, 200)}")
            continue
        lines = [line for line in _lines(result.value) if not _echoes(line, step, flow)]
        if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
            flow.warn(f"The result of {step.tool} is too long for a draft; it is in the plan.")
        else:
            facts += lines
    return tuple(dict.fromkeys(facts))


def _arguments(flow: FlowContext, lookup: Lookup) -> Iterator[dict[str, str]]:
    mail = flow.mail
    matches = [""]
    if lookup.match:
        found = re.finditer(lookup.match, f"{mail.subject}\n{mail.body}"[:_MOST_SEARCHED])
        matches = list(dict.fromkeys(filter(None, (each[1 if each.re.groups else 0] for each in found))))
    # The reply may go elsewhere than to From, and must not carry what a tool knows of someone else.
    address = flow.audience[0].key if flow.audience else ""
    for match in matches[:_MOST_MATCHES]:
        values = {"match": match, "subject": mail.subject, "text": mail.body, "sender": address}
        values["domain"] = address.rpartition("@")[2]
        yield {name: _filled(template, values) for name, template in lookup.arguments.items()}


def _filled(template: str, values: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda gap: one_line(values[gap[1]], _MOST_PASSED), template)


def _typed(flow: FlowContext, step: Step) -> dict[str, Any]:
    """The config gives text, which becomes a number or a truth value where the tool asks for one."""
    args: dict[str, Any] = dict(step.args)
    with suppress(MailagentError):  # The call itself says what is wrong with the server.
        tool = flow.context.gateway.theirs.find(step.tool)
        for name, declared in tool.schema.get("properties", {}).items() if tool else ():
            if name in args and isinstance(declared, dict) and declared.get("type") in _SCALARS:
                with suppress(ValueError):
                    args[name] = json.loads(args[name])
    return args


def _lines(text: str) -> list[str]:
    """Splits a tool's result into facts: lines of text, a JSON object, or the objects of a list."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        lines = [line.strip().removeprefix("- ") for line in text.splitlines()]
    else:
        lines = [_in_words(item) for item in (data if isinstance(data, list) else [data])]
    return list(filter(None, map(one_line, lines)))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name.replace('_', ' ')}: {_in_words(item)}" for name, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(_in_words, value))
    return "" if value is None else str(value)


def _echoes(line: str, step: Step, flow: FlowContext) -> bool:
    """Whether a result quotes the mail. The draft guard trusts facts, so such a result is left out."""
    line = line.casefold()
    for text in (flow.mail.subject, flow.mail.body):
        passed = one_line(text, _MOST_PASSED)
        if passed and any(passed in value for value in step.args.values()):
            starts = range(max(len(passed) - _ECHO, 0) + 1)
            if any(passed[start : start + _ECHO].casefold() in line for start in starts):
                return True
    return False
