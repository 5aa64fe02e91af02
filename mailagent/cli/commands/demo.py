"""`mailagent demo`."""

import click


@click.command()
def command() -> None:
    """Open the app on a sample mailbox. Needs no account, API key or network, and leaves your data alone."""
    from mailagent.app.main import run_app
    from mailagent.service.demo import open_demo

    run_app(open_demo())
