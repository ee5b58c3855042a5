"""Whatever has happened to a file, it is either refused with a message, or read and then written back."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from tests.documents.office.office_files import workbook_file
from workbench.documents import delimited
from workbench.documents.archive import Archive
from workbench.documents.document import State, Translation
from workbench.documents.formats import format_for
from workbench.documents.office import sheets
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())
BYTES = [b"", b"\0", b"\r", b"\n\n", b'"', b"\\", b"<", b"</i>", b"&", b"\xff", b"-->", b";", b"9" * 5000, b"#~"]
VALUES = ["", "0", "-1", "9" * 5000, "²", "XFD1048576", "../..", "seg", "end", "no"]


def with_bytes_changed(data, random):
    at = random.randrange(len(data) + 1)
    return data[:at] + random.choice(BYTES) + data[at + random.choice([0, 1, 30]) :]


def with_elements_changed(data, random):
    root = etree.fromstring(data)
    for _ in range(3):
        element, other = (random.choice(list(root.iter("*"))) for _ in range(2))
        match random.randrange(4):
            case 0:
                element.clear()
            case 1:
                element.append(deepcopy(other))
            case 2 if element.keys():
                element.set(random.choice(element.keys()), random.choice(VALUES))
            case _:
                element.insert(0, etree.Comment("x"))
    return etree.tostring(root)


def damaged(name, data, random):
    if data.startswith(b"PK") and random.randrange(5):
        archive = Archive(data)
        member = random.choice([name for name in archive.names if name.endswith((".xml", ".rels"))])
        return archive.rewritten({member: damaged("xliff", archive.read(member), random)})
    is_xml = name.endswith(("xlf", "xliff")) and random.randrange(5)
    return (with_elements_changed if is_xml else with_bytes_changed)(data, random)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_a_damaged_file_is_refused_on_opening_or_else_can_be_delivered(path, random):
    data, passages = damaged(path.name, path.read_bytes(), random), ()
    with suppress(UserError):
        format = format_for(path.name, data)
        passages = format.read(data, LanguagePair()).passages
    translations = {
        index: Translation(TaggedText.of(["نص ", passage.source]), State.CONFIRMED, comments=("Why?",))  # text
        for index, passage in enumerate(passages)
    }
    assert not passages or format.write(data, translations, LanguagePair()) != data


def test_a_damaged_picture_is_found_before_the_work_and_not_at_export(opened):
    data = Archive(opened("report.docx").data).rewritten({"word/media/a.png": bytes(range(256))})
    with pytest.raises(UserError, match="damaged"):
        opened("a.docx", data.replace(bytes(range(100, 110)), bytes(10)))


def test_damaged_cell_formats_are_found_before_the_work(opened):
    with pytest.raises(UserError, match="damaged"):
        opened("a.xlsx", Archive(workbook_file("")).rewritten({"xl/styles.xml": b"<styleSheet"}))


def test_a_segment_inside_a_segment_is_named_by_line(opened):
    marks = '<mrk mtype="seg" mid="1">A <mrk mtype="seg" mid="2">b</mrk></mrk>'
    with pytest.raises(UserError, match="line 2: a segment holds another"):
        opened(
            "a.xlf", f"<xliff><file>\n<trans-unit><source/><seg-source>{marks}</seg-source></trans-unit></file></xliff>"
        )


@pytest.mark.parametrize("declared", ["utf-16", "unicode_escape", "hex"])
def test_a_declared_encoding_that_cannot_be_the_files_own_is_passed_over(opened, declared):
    text = "Le café est prêt, et la crème brûlée aussi \\ud800"
    assert opened("a.html", f"<meta charset={declared}><p>{text}</p>".encode("cp1252")).sources == [text]


def test_tables_that_spread_too_far_are_refused(opened, monkeypatch):
    with pytest.raises(UserError, match="line 2 has over 16,384 columns"):
        opened("a.csv", "en,ar\na" + "," * delimited.MAX_COLUMNS)
    monkeypatch.setattr(sheets, "MAX_CELLS", 20_000)
    with pytest.raises(UserError, match="20,000 cells"):
        sheets.read_sheets(workbook_file("<sheetData>" + '<row><c r="XFD1"><v>1</v></c></row>' * 2 + "</sheetData>"))
