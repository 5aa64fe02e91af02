"""Turns the bytes of a CSV or JSON file into rows of cells, whatever its encoding and separator."""

import csv
import io
import json
import re
from dataclasses import dataclass

from mailagent.decoding import decode
from mailagent.errors import MailagentError

# A spreadsheet's #REF! or ##### stands where a date was lost, and must be reported.
_COMMENT = re.compile(r"#(?!#{3}|[A-Z/0]+[!?]|N/A)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")
_SEPARATORS = ",;\t|，"


@dataclass(frozen=True)
class TableRow:
    place: str
    """Where the user finds it, like "line 12"."""
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_tables(data: bytes) -> list[list[TableRow]]:
    """The file's non-blank rows, once for each separator that it may be using."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise MailagentError("is a spreadsheet or document; save it as CSV")
    text = decode(data).lstrip("\ufeff")
    start = text.lstrip()[:15].upper()
    if start.startswith("BEGIN:VCALENDAR"):
        raise MailagentError("is an iCalendar file; use `mailagent calendar import`, or get the CSV edition")
    if start.startswith("<"):
        raise MailagentError("is a web page or XML; download the CSV itself")
    if start.startswith(("[", "{")):
        return [_json_rows(text)]
    used = [separator for separator in _SEPARATORS if separator in text] or [","]
    return [_csv_rows(text, separator) for separator in used]


def _csv_rows(text: str, separator: str) -> list[TableRow]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(TableRow(f"line {line}", tuple(map(_clean, cells))))
            line = reader.line_num + 1
    except csv.Error:
        raise MailagentError(f"line {line} is not CSV; check its quotation marks") from None
    return [row for row in rows if any(row.cells) and not _COMMENT.match(row.cells[0])]


def _json_rows(text: str) -> list[TableRow]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MailagentError(f"is not valid JSON ({error}); download it again") from None
    records = document.get("days") if isinstance(document, dict) else document
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise MailagentError('must be a list of days, each an object with a "date"')
    keys = tuple(dict.fromkeys(key for record in records for key in record))
    return [TableRow("the keys", keys)] + [
        TableRow(
            f"entry {number}", tuple("" if (v := record.get(key)) is None else _clean(str(v)) for key in keys)
        )
        for number, record in enumerate(records, 1)
    ]


def _clean(cell: str) -> str:
    visible = _INVISIBLE.sub("", cell).strip()
    # Spreadsheets write ="0101" or '0101 to keep a number as text.
    return re.sub(r'^="(.*)"$|^\'(\d[^\']*)\'?$', r"\1\2", visible)
