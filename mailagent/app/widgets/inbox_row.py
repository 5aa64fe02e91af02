"""One line of the inbox. Priority, category and state are characters or words, so none needs colour."""

from datetime import datetime

from textual.content import Content

from mailagent.app import words
from mailagent.app.items import InboxItem
from mailagent.app.styled_text import BLANK, CATEGORY_STYLES, MUTED, OUTCOME_STYLES, fit, line, text
from mailagent.kinds import KINDS

_PRIORITY_STYLES = {5: "bold $error", 4: "bold $warning", 3: ""}
_SHORT_LABELS: dict[str, str] = {name: kind.short_label for name, kind in KINDS.items()}
_STATES = {
    "held": ("✎", "draft", "$success"),
    "approved": ("➜", "sending", "$primary"),
    "scheduled": ("◷", "later", "$primary"),
    "stale": ("↻", "stale", "$warning"),
    "failed": ("✗", "failed", "bold $error"),
    "uncertain": ("‽", "unsure", "bold $error"),
    "question": ("?", "asks", "bold $warning"),
}
_VERBS = ("accept", "decline", "move", "cancel", "offer", "reply")


def inbox_row(item: InboxItem, width: int, now: datetime, *, marked: bool) -> Content:
    row, waiting = item.row, item.proposal or item.question
    roomy = width >= 58
    priority = waiting.priority if waiting else row.priority if row else 0
    category = row.category if row else ""
    unread = bool(row and not row.seen)
    weight = MUTED if category == "spam" else "bold" if unread else ""
    short_label = _SHORT_LABELS.get(category, "")
    label = category if roomy and short_label else short_label
    lead = text(
        ("✓", "bold $accent") if marked else ("•", "$primary") if unread else " ",
        (str(priority or "·"), _PRIORITY_STYLES.get(priority, MUTED)),
        " ",
        fit(line(label, CATEGORY_STYLES.get(category, "")), 8 if roomy else 4),
    )
    who, what = _who_and_what(item)
    tail = _tail(item, now, width)
    room = width - lead.cell_length - (tail.cell_length + 1 if tail else 0)
    name_width = min(max(width // 5 + 1, 7), 24)
    middle = text(fit(line(who, weight), name_width), " ", _flags(item), line(what, weight))
    return text(lead, fit(middle, room), " " if tail else "", tail)


def _who_and_what(item: InboxItem) -> tuple[str, str]:
    if row := item.row:
        if row.role in ("sent", "drafts") and row.to:
            return f"To {row.to[0].name or row.to[0].address}", row.subject or "(no subject)"
        return row.sender.name or row.sender.address or "(unknown)", row.subject or "(no subject)"
    if proposal := item.proposal:
        to = proposal.draft.recipients if proposal.draft else ()
        return f"To {to[0].name or to[0].address}" if to else "You", proposal.title
    if item.question:
        return "Agent", item.question.text
    return "You", item.run.subject if item.run else ""


def _flags(item: InboxItem) -> Content:
    if (row := item.row) is None:
        return BLANK
    return text(
        ("★ " if row.flagged else "", "$warning"),
        ("↩ " if row.answered else "", MUTED),
        ("@ " if row.has_attachment else "", MUTED),
    )


def _tail(item: InboxItem, now: datetime, width: int) -> Content:
    state: str = item.proposal.state if item.proposal else "question" if item.question else ""
    if state == "approved" and item.proposal and item.proposal.send_at:
        state = "scheduled"
    if state in _STATES:
        glyph, word, style = _STATES[state]
        if state == "held" and item.run and item.run.outcome in _VERBS:
            word, style = item.run.outcome, OUTCOME_STYLES[item.run.outcome]
        return text((f"{glyph} {word:<7}" if width >= 58 else glyph, style))
    if width < 44 or item.row is None:
        return BLANK
    return text((words.age(item.row.date, now).rjust(6), MUTED))
