"""Reads the text of Word, Excel, PowerPoint and OpenDocument files, which are XML in a zip archive."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from mailagent.errors import MailagentError
from mailagent.mail.attachments import limits

_OLE = b"\xd0\xcf\x11\xe0"
_WORD_EXTRAS = re.compile(r"word/(?:header|footer|footnotes|endnotes|comments)\d*\.xml")
_SLIDE = re.compile(r"ppt/slides/slide(\d+)\.xml")
_DATE_FORMATS = {str(number) for number in (*range(14, 23), *range(27, 37), 45, 47, *range(50, 59))}
_NOT_DATE_CODES = re.compile(r'"[^"]*+"|\[[^\]]*+\]|\\.|General', re.IGNORECASE)
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "rPh", "tracked-changes"}
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}


def office_text(data: bytes) -> Iterator[str]:
    if data.startswith(_OLE):
        raise MailagentError("it needs a password, or is in an Office format from before 2007")
    archive = _Archive(data)
    if "xl/workbook.xml" in archive.names:
        yield from _workbook(archive)
    elif "content.xml" in archive.names:
        yield from _prose(archive.xml("content.xml"), loose=True)
    else:
        slides = sorted((int(found[1]), name) for name in archive.names if (found := _SLIDE.fullmatch(name)))
        main = sorted(name for name in archive.names if re.fullmatch(r"word/document\d*\.xml", name))
        if not main and not slides:
            raise MailagentError("it is not an office document")
        for name in [
            *main,
            *filter(_WORD_EXTRAS.fullmatch, sorted(archive.names)),
            *(name for _, name in slides),
        ]:
            yield from _prose(archive.xml(name))


class _Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = set(self._zip.namelist())
        self._left = limits.UNPACKED_BYTES

    def xml(self, name: str) -> Element:
        """A member's tree, with no prefix on any name. An empty one where it is missing."""
        if name not in self.names:
            return Element("")
        # zipfile unpacks no more than the size that the archive declares.
        self._left -= self._zip.getinfo(name).file_size
        if self._left < 0:
            raise MailagentError(f"it unpacks to more than {limits.UNPACKED_BYTES // 1_000_000} MB")
        builder = TreeBuilder()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: builder.start(
            _local(tag), {_local(key): value for key, value in attributes.items()}
        )
        parser.EndElementHandler = lambda tag: builder.end(_local(tag))
        parser.CharacterDataHandler = builder.data
        parser.EntityDeclHandler = _refuse_entity
        with self._zip.open(name) as member:
            parser.ParseFile(member)
        return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_entity(*_: object) -> None:
    raise MailagentError("it defines XML entities, which no office program does")


def _prose(node: Element, loose: bool = False) -> Iterator[str]:
    """`loose` is for OpenDocument, whose text stands anywhere rather than in elements of its own."""
    hidden = node.find("rPr/vanish") if node.tag == "r" else None
    if node.tag in _SKIPPED or (hidden is not None and hidden.get("val") not in ("0", "false")):
        return
    if node.tag in ("tr", "table-row"):
        cells = (cell for cell in node if cell.tag in ("tc", "table-cell", "sdt"))
        yield "\t".join(" ".join("".join(_prose(cell, loose)).split()) for cell in cells).rstrip() + "\n"
        return
    yield (node.text or "") if node.tag == "t" or (loose and node.text) else _BREAKS.get(node.tag, "")
    for child in node:
        yield from _prose(child, loose)
        if loose and child.tail:
            yield child.tail
    if node.tag in ("p", "h"):
        yield "\n"


def _workbook(archive: _Archive) -> Iterator[str]:
    book = archive.xml("xl/workbook.xml")
    targets = {link.get("Id"): link.get("Target", "") for link in archive.xml("xl/_rels/workbook.xml.rels")}
    strings = ["".join(_prose(item)) for item in archive.xml("xl/sharedStrings.xml")]
    dated = _date_styles(archive.xml("xl/styles.xml"))
    from_1904 = any(node.get("date1904") in ("1", "true") for node in book.iter("workbookPr"))
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    for sheet in book.iter("sheet"):
        yield f"{sheet.get('name', '')}\n"
        path = posixpath.normpath(posixpath.join("/xl", targets.get(sheet.get("id"), ""))).lstrip("/")
        for row in archive.xml(path).iter("row"):
            cells: list[str] = []
            for cell in row.iter("c"):
                cells += [""] * (_column(cell.get("r", "")) - len(cells))
                cells.append(_value(cell, strings, epoch if cell.get("s") in dated else None))
            if any(cells):
                yield "\t".join(cells).rstrip() + "\n"
        yield "\n"


def _date_styles(styles: Element) -> set[str]:
    formats = _DATE_FORMATS | {
        node.get("numFmtId", "")
        for node in styles.iter("numFmt")
        if re.search("[ymdh]", _NOT_DATE_CODES.sub("", node.get("formatCode", "")), re.IGNORECASE)
    }
    return {
        str(n) for n, style in enumerate(styles.iterfind("cellXfs/xf")) if style.get("numFmtId") in formats
    }


def _column(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return min(number - 1, 100)


def _value(cell: Element, strings: list[str], epoch: datetime | None) -> str:
    kind, value = cell.get("t", "n"), cell.findtext("v") or ""
    if kind == "inlineStr":
        value = "".join(_prose(cell))
    elif value and kind == "s":
        value = strings[int(value)]
    elif value and kind == "b":
        value = "TRUE" if value == "1" else "FALSE"
    elif value and kind == "n":
        number = float(value)
        if epoch is None or not 0 <= number < 2_900_000:
            return f"{number:.15g}"
        moment = epoch + timedelta(seconds=round(number * 86_400))
        return moment.strftime("%H:%M" if number < 1 else "%Y-%m-%d %H:%M" if number % 1 else "%Y-%m-%d")
    return " ".join(value.split())
