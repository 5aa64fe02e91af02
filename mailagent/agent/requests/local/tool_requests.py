"""Requests that name one of the user's own tools, and that pass its result on."""

import re

from mailagent.agent.requests.local.builder import PlanBuilder
from mailagent.agent.requests.model import NotUnderstood, PlannedStep
from mailagent.language.topics.request_forms import TOOL_ARGUMENT


def call_tool(plan: PlanBuilder, found: re.Match[str]) -> None:
    tool = found["tool"]
    if tool not in plan.view.environment:
        raise NotUnderstood(f"There is no tool {tool} that is switched on; see `mailagent tools list`.")
    args = {name: "".join(value) for name, *value in re.findall(TOOL_ARGUMENT, found["arguments"])}
    plan.last_result = plan.last_text = f"tool{plan.clause}"
    # Not through `PlanBuilder.add`, whose own parameters an argument's name could be taken for.
    plan.orders.append(PlannedStep(plan.last_text, tool, args, "you asked for this call", plan.when))
    plan.done_when.append(plan.last_text)


def pass_on(plan: PlanBuilder, found: re.Match[str]) -> None:
    actions = plan.view.environment
    results = [f"${o.id}" for o in plan.orders if "." in o.tool and not actions[o.tool].proposes]
    if not results:
        raise NotUnderstood('There is no result to pass on. Begin like "call shop.price with sku=A1, then".')
    mail = plan.mail_handle(found["who"], person=True)
    why = "the reply waits for your approval"
    plan.draft = plan.add("draft", "draft_email", why, in_reply_to=mail, facts=",".join(results))
