"""Drops the text of old model calls from the trace. Their model, tokens, cost and timing stay."""

from datetime import datetime

from mailagent.store.database import Store

# The same words as in the index `run_events_with_model_text`, so that the index is used.
_HAS_TEXT = "kind IN ('model', 'guard', 'replan') AND output != 'null' AND NOT text_dropped"


def drop_model_text(store: Store, before: datetime) -> int:
    """Drops model text, refused drafts and changed plans from old events. Returns how many events changed."""
    old = f"{_HAS_TEXT} AND at < ?"
    if not store.value(f"SELECT 1 FROM run_events WHERE {old} LIMIT 1", [before.timestamp()]):
        return 0
    # Otherwise the text would live on in the file's free pages.
    store.execute("PRAGMA secure_delete = ON")
    dropped = store.execute(
        f"""UPDATE run_events SET text_dropped = 1,
            input = iif(kind = 'model', json_replace(input, '$.text', NULL), input),
            output = iif(kind = 'model', json_replace(output, '$.text', NULL), 'null')
        WHERE {old}""",
        [before.timestamp()],
    )
    return dropped.rowcount
