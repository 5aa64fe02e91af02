"""The flow for spam, which is labelled and never answered or moved."""

from mailagent.agent.flows.context import FlowContext
from mailagent.agent.plan import Decision


def handle_spam(flow: FlowContext) -> Decision:
    return Decision("file", "Labelled as spam, and left where it is.")
