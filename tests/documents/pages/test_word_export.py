"""The Word document that the translation of a PDF becomes."""

import io
import json
import zipfile
from xml.etree import ElementTree

from tests.documents.pages.made_pdfs import Sheet, pdf, read
from workbench.documents.document import State, Translation
from workbench.documents.office.package import WORD
from workbench.documents.pages.word import word_document
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

W = {"": WORD}
VALUE = f"{{{WORD}}}val"
EDGES = [60, 260, 460]
BODY = "The fees below are payable within thirty days."


def contract():
    first = Sheet().line("Fees", 150, size=18).line(BODY, 200).line("• No refunds", 230)
    first.table([["Item", "Cost"], ["Roof", "900"]], 650, EDGES)
    second = Sheet().table([["Item", "Cost"], ["Garden", "50"]], 150, EDGES)
    return [sheet.line("Northwind", 40).line(str(at), 810, 300) for at, sheet in enumerate((first, second), 1)]


def exported(sheets, targets, languages):
    reading = read(*sheets)
    translations = {
        at: Translation(TaggedText(targets[passage.source.text]), State.CONFIRMED)
        for at, passage in enumerate(reading.document().passages)
        if passage.source.text in targets
    }
    with zipfile.ZipFile(io.BytesIO(word_document(reading, translations, languages))) as package:
        return {name: ElementTree.fromstring(package.read(name)) for name in package.namelist()}


def text_of(element):
    return "".join(each.text for each in element.iterfind(".//t", W))


def test_an_arabic_translation_has_the_headings_lists_tables_and_heads_from_right_to_left():
    targets = {"Fees": "الرسوم", "No refunds": "لا استرداد", "Item": "البند", "Cost": "التكلفة", "Roof": "السقف"}
    parts = exported(contract(), targets | {"Garden": "الحديقة", "Northwind": "نورثويند"}, LanguagePair("en", "ar"))
    body = parts["word/document.xml"].find("body", W)
    heading, untranslated, bullet = body.findall("p", W)[:3]
    assert [text_of(each) for each in (heading, untranslated, bullet)] == ["الرسوم", BODY, "لا استرداد"]
    assert [each.find("pPr/pStyle", W).get(VALUE) for each in (heading, bullet)] == ["Heading1", "ListBullet"]
    assert [each.find("pPr/bidi", W) is not None for each in (heading, untranslated, bullet)] == [True, False, True]
    [table] = body.findall("tbl", W)
    rows = [[text_of(cell) for cell in row.findall("tc", W)] for row in table.findall("tr", W)]
    assert rows == [["البند", "التكلفة"], ["السقف", "900"], ["الحديقة", "50"]]
    assert table.find("tblPr/bidiVisual", W) is not None
    assert len(table.findall("tr/trPr/tblHeader", W)) == 1
    [header], [footer] = ([part for name, part in parts.items() if kind in name] for kind in ("header", "footer"))
    assert text_of(header) == "نورثويند"
    assert footer.find("p/fldSimple", W) is not None


def test_an_english_translation_runs_from_left_to_right_and_its_text_stays_text():
    parts = exported([Sheet().line("عقد إيجار", 400)], {"عقد إيجار": "Lease <b> & co"}, LanguagePair("ar", "en"))
    assert text_of(parts["word/document.xml"]) == "Lease <b> & co"
    assert parts["word/document.xml"].find(".//bidi", W) is None


def test_the_command_line_delivers_a_word_document_with_the_same_text(cli, tmp_path):
    (path := tmp_path / "fees.pdf").write_bytes(pdf(*contract()))
    cli("translate", path, "--engine", "copy", "-o", out := tmp_path / "fees.docx")
    rows = (cli("extract", each, "--json").stdout.splitlines() for each in (path, out))
    theirs, ours = (sorted(json.loads(row)["source"] for row in each) for each in rows)
    assert ours == theirs
    assert len(ours) >= 8
