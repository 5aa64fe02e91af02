"""Finds the mails nearest in meaning. A mail is embedded once, when it is first a candidate.

The vectors are in a plain table and sqlite-vec only measures them, so the store opens without it.
"""

import json
import sqlite3
from collections.abc import Sequence

from mailagent.drafting.memory.context import MemoryContext
from mailagent.drafting.memory.embedder import embedder_for
from mailagent.errors import MailagentError
from mailagent.mail.rows import Row

_FARTHEST = 0.8
"""The cosine distance beyond which two mails have nothing to do with each other."""


def nearest(context: MemoryContext, text: str, rows: Sequence[Row], limit: int) -> list[Row] | None:
    """None if the model cannot read `text`."""
    store, model = context.store, context.config.memory.model
    embedder = embedder_for(context.config.memory)
    _provide_distance(store.connection)
    wanted = embedder.embed(text)
    if wanted is None:
        return None
    by_id = {row.id: row for row in rows}
    params = {"model": model, "ids": json.dumps(list(by_id)), "wanted": wanted}
    # Another length means that the files in the model's folder were swapped.
    among = """FROM mail_vectors WHERE model = :model AND message IN (SELECT value FROM json_each(:ids))
        AND (vector IS NULL OR length(vector) = length(:wanted))"""
    missing = by_id.keys() - {message for (message,) in store.rows(f"SELECT message {among}", params)}
    vectors = [(message, model, embedder.embed(_text(context, by_id[message]))) for message in missing]
    store.execute_many("INSERT OR REPLACE INTO mail_vectors VALUES (?, ?, ?)", vectors)
    ranked = store.rows(
        f"SELECT message, vec_distance_cosine(vector, :wanted) {among} AND vector IS NOT NULL ORDER BY 2",
        params,
    )
    return [by_id[message] for message, far in ranked[:limit] if far is not None and far < _FARTHEST]


def _text(context: MemoryContext, row: Row) -> str:
    try:
        return f"{row.subject}\n{context.messages.mail(row.id).body}"
    except MailagentError:  # over a limit of the parser
        return row.subject


def _provide_distance(connection: sqlite3.Connection) -> None:
    if connection.execute("SELECT 1 FROM pragma_function_list WHERE name = 'vec_distance_cosine'").fetchone():
        return
    try:
        import sqlite_vec

        connection.enable_load_extension(True)
        try:
            sqlite_vec.load(connection)
        finally:
            connection.enable_load_extension(False)
    except (ImportError, AttributeError, sqlite3.OperationalError):
        # Many builds of Python, pyenv's and macOS's among them, cannot load an extension.
        connection.create_function("vec_distance_cosine", 2, _cosine_distance, deterministic=True)


def _cosine_distance(first: bytes, second: bytes) -> float | None:
    import numpy

    a, b = numpy.frombuffer(first, "<f4"), numpy.frombuffer(second, "<f4")
    lengths = float(numpy.linalg.norm(a) * numpy.linalg.norm(b))
    return 1 - float(a @ b) / lengths if lengths else None
