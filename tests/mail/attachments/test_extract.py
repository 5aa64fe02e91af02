import io
import zipfile

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from mailagent.errors import MailagentError
from mailagent.mail.attachments import limits
from mailagent.mail.attachments.extract import can_extract, extract_text
from mailagent.mail.model import Attachment


def file(name, data):
    return Attachment(name, "application/octet-stream", data)


def archive(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    return packed.getvalue()


def pdf(drawing, password=None):
    writer = PdfWriter()
    page = writer.add_blank_page(200, 200)
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    page[NameObject("/Resources")] = DictionaryObject(
        {NameObject("/Font"): DictionaryObject({NameObject("/F"): font})}
    )
    stream = StreamObject()
    stream.set_data(drawing)
    page.replace_contents(stream.flate_encode())
    if password is not None:
        writer.encrypt(password, "owner")
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


WORDS = b"BT /F 12 Tf 10 100 Td (Budget for May) Tj ET\n"


@pytest.mark.parametrize("password", [None, ""])
def test_a_pdf_is_known_by_its_content(password):
    assert extract_text(file("scan.bin", pdf(WORDS, password))) == "Budget for May"


def test_word_gives_paragraphs_and_tables_without_hidden_or_deleted_text():
    document = """<w:document xmlns:w="w"><w:body>
    <w:p><w:r><w:t>Bud</w:t></w:r><w:r><w:t>get 預算</w:t></w:r>
    <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>
    <w:del><w:r><w:t>gone</w:t></w:r></w:del></w:p>
    <w:tbl><w:tr><w:tc><w:p><w:r><w:t>May</w:t></w:r></w:p></w:tc>
    <w:tc><w:p><w:r><w:t>5</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
    </w:body></w:document>"""
    assert extract_text(file("a.docx", archive({"word/document.xml": document}))) == "Budget 預算\nMay\t5"


def test_excel_gives_sheets_with_their_strings_dates_and_columns():
    members = {
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Costs" r:id="1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<All><Relationship Id="1" Target="sheets/a.xml"/></All>',
        "xl/sharedStrings.xml": "<sst><si><r><t>Re</t></r><r><t>nt</t></r></si></sst>",
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
        "xl/sheets/a.xml": '<worksheet><row><c r="A1" t="s"><v>0</v></c><c r="C1" s="1"><v>46041</v></c>'
        '<c r="D1"><f>1+1</f><v>0.30000000000000004</v></c><c '
        't="inlineStr"><is><t>due</t></is></c></row></worksheet>',
    }
    assert extract_text(file("a.xlsx", archive(members))) == "Costs\nRent\t\t2026-01-19\t0.3\tdue"


def test_slides_come_in_order():
    slides = {f"ppt/slides/slide{n}.xml": f"<sld><p><r><t>Slide {n}</t></r></p></sld>" for n in (10, 2)}
    assert extract_text(file("a.pptx", archive(slides))) == "Slide 2\nSlide 10"


def test_opendocument():
    content = "<doc><h>Plan</h><p>For <span>May</span> only</p></doc>"
    assert extract_text(file("a.odt", archive({"content.xml": content}))) == "Plan\nFor May only"


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "big5", "gbk"])
def test_csv_as_spreadsheets_save_it(codec):
    assert extract_text(file("a.CSV", "日期,會議名稱\r\n1,2\r\n".encode(codec))) == "日期,會議名稱\n1,2"


def test_terminal_escapes_are_removed_from_a_text_file():
    assert extract_text(file("a.csv", "日期\r\n\x1b1,2\r\n".encode())) == "日期\n1,2"


def test_html_and_mail():
    assert extract_text(file("a.html", b"<p>Seen<p hidden>secret")) == "Seen"
    assert extract_text(file("a.eml", b"Subject: Lunch\n\nAt noon")) == "Subject: Lunch\n\nAt noon"


def test_long_text_is_cut():
    assert len(extract_text(file("a.txt", b"x" * (limits.CHARACTERS + 1)))) == limits.CHARACTERS


@pytest.mark.parametrize(
    ("name", "build", "cause"),
    [
        ("a.png", lambda: b"x", "not a PDF"),
        ("a.txt", lambda: bytes(100), "not text"),
        ("a.txt", lambda: b"x" * (limits.FILE_BYTES + 1), "larger than"),
        ("a.pdf", lambda: pdf(WORDS)[:100], "damaged"),
        ("a.pdf", lambda: pdf(WORDS, "word"), "password"),
        ("a.pdf", lambda: pdf(b""), "only pictures"),
        ("a.docx", lambda: b"no zip", "damaged"),
        (
            "a.docx",
            lambda: archive({"word/document.xml": bytes(limits.UNPACKED_BYTES + 1)}),
            "unpacks to more",
        ),
        (
            "a.docx",
            lambda: archive({"word/document.xml": '<!DOCTYPE t [<!ENTITY a "b">]><t>&a;</t>'}),
            "entities",
        ),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(name, build, cause):
    with pytest.raises(MailagentError, match=f"{name}.*{cause}"):
        extract_text(file(name, build()))


def test_slow_work_is_stopped():
    with pytest.raises(MailagentError, match=r"more than 0\.5 seconds"):
        extract_text(file("a.pdf", pdf(WORDS * 500_000)), seconds=0.5)


def test_a_module_in_the_current_folder_is_not_run(tmp_path, monkeypatch):
    (tmp_path / "pypdf.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert extract_text(file("a.pdf", pdf(WORDS))) == "Budget for May"


def test_callers_can_ask_first():
    assert can_extract(Attachment("notes", "text/x-diff", b""))
    assert not can_extract(Attachment("a.png", "image/png", b""))
