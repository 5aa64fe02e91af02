"""The lines that sum up a run: its decision and its usage."""

from collections.abc import Sequence

from textual.content import Content

from mailagent.app import words
from mailagent.app.styled_text import MUTED, OUTCOME_STYLES, dotted, line
from mailagent.config.agent import AgentConfig
from mailagent.store.runs import Event, RunRecord


def outcome_style(run: RunRecord) -> str:
    return "$primary" if run.status == "running" else OUTCOME_STYLES.get(run.outcome, MUTED)


def outcome(run: RunRecord) -> str:
    return run.outcome if run.outcome and run.status in ("done", "paused") else run.status


def decision(run: RunRecord) -> Content:
    label = outcome(run) + (f": {run.cause}" if run.cause else "")
    return Content.styled(f" {label} ", f"bold reverse {outcome_style(run)}")


def usage(run: RunRecord, events: Sequence[Event], limits: AgentConfig) -> Content:
    steps = [event for event in events if event.kind == "step"]
    replans = sum(event.kind == "replan" for event in events)
    milliseconds = sum(event.milliseconds for event in events)
    return dotted(
        [
            line("audit" if run.flagged else "", "$warning"),
            f"{len(steps)}/{limits.max_steps} steps",
            f"{replans}/{limits.max_replans} replans" if replans else "",
            words.money(run.cost),
            words.count(run.tokens, "token") if run.tokens else "",
            words.duration(milliseconds) if milliseconds else "",
        ]
    )
