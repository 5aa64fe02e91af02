"""`mailagent mcp`."""

from collections.abc import Mapping
from typing import Any

import click

from mailagent.service.core import Service


@click.command()
def command() -> None:
    """Serve the mail and calendar tools to an MCP client, on standard input and output.

    A client can read and propose. It cannot approve or send.
    """
    from mailagent.agent.mcp_runs import call_for_client, tools_for_client
    from mailagent.tools.mcp.server import serve
    from mailagent.tools.tool import Result

    service = Service.open()
    context = service.agent_context

    def call(tool: str, args: Mapping[str, Any], client: str) -> Result:
        # Not at the start: a client starts its servers long before it needs them, and this may prompt.
        if tool in ("read_inbox", "read_thread", "draft_email", "web_search"):
            service.secrets.read_all()
        return call_for_client(context, tool, args, client)

    serve(lambda: tools_for_client(context), call, service.config.user.zone.key)
