"""Requests that name one of the user's own tools, and that pass its result on."""

import re

from mailagent.agent.requests.local.builder import Builder
from mailagent.agent.requests.model import NotUnderstood, PlannedStep

_ARGUMENT = r"""([\w-]+)=(?:"([^"]*)"|“([^”]*)”|([^\s,]+))"""
CALL = rf"(?:call|use|run) (?P<tool>[\w-]+\.[\w./-]+)(?: with)?(?P<arguments>(?:,? (?:and )?{_ARGUMENT})*)"
PASS_ON = r"(?:reply|respond|answer)(?: to)?(?P<who>.*?) with the results?"


def call_tool(plan: Builder, found: re.Match[str]) -> None:
    tool = found["tool"]
    if tool not in plan.view.environment:
        raise NotUnderstood(f"There is no tool {tool} that is switched on; see `mailagent tools list`.")
    args = {name: "".join(value) for name, *value in re.findall(_ARGUMENT, found["arguments"])}
    plan.tested = plan.text = f"tool{plan.clause}"
    # Not through `Builder.add`, whose own parameters an argument's name could be taken for.
    plan.orders.append(PlannedStep(plan.text, tool, args, "you asked for this call", plan.when))
    plan.done_when.append(plan.text)


def pass_on(plan: Builder, found: re.Match[str]) -> None:
    actions = plan.view.environment
    results = [f"${o.id}" for o in plan.orders if "." in o.tool and not actions[o.tool].proposes]
    if not results:
        raise NotUnderstood('There is no result to pass on. Begin like "call shop.price with sku=A1, then".')
    mail = plan.the_mail(found["who"], person=True)
    why = "the reply waits for your key"
    plan.draft = plan.add("draft", "draft_email", why, in_reply_to=mail, facts=",".join(results))
