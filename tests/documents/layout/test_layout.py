"""Each passage's place, and the blocks that show it, in every kind of file."""

from pathlib import Path

import pytest

from tests.documents.office.office_files import INTO_ARABIC, paragraph, run, word_file, workbook_file
from workbench.documents.layout.blocks import Alignment, Paragraph, Row, Slide
from workbench.documents.layout.places import Role, Story
from workbench.errors import UserError
from workbench.jobs.layouts import layout_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import Opening
from workbench.progress import unreported
from workbench.text.faces import Face, face_of

SAMPLES = sorted(Path(__file__).parents[1].glob("samples/*"))


def laid_out(name, data, openings=None):
    file = SourceFile(name, data if isinstance(data, bytes) else data.encode())
    passages = file.read()[0].passages
    own = {at: Opening(each.source.text, each.place, each.continues) for at, each in enumerate(passages)}
    return layout_of(file, openings or own, INTO_ARABIC, unreported), own


def places(name, data):
    layout, _ = laid_out(name, data)
    return {layout.sources[at]: (place.role, place.label, place.level) for at, place in layout.places.items()}


def passages_in(block):
    if isinstance(block, Paragraph):
        return {each.passage for each in block.runs}
    holders = block.cells if isinstance(block, Row) else block.boxes if isinstance(block, Slide) else ()
    return {passage for holder in holders for inner in holder.blocks for passage in passages_in(inner)}


def assert_all_are_shown(path):
    layout, own = laid_out(path.name, path.read_bytes())
    for passage, opening in own.items():
        assert layout.sources[passage] == opening.source, path
        assert passage in passages_in(layout.blocks[layout.places[passage].block]), (path, opening)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_passage_is_in_the_block_that_its_place_names(path):
    assert_all_are_shown(path)


@pytest.mark.parametrize("kind", ["docx", "pptx", "odt", "odp", "markdown"])
def test_so_it_is_in_real_files(shared, kind):
    for path in (shared / "data/formats" / kind).iterdir():
        try:
            assert_all_are_shown(path)
        except UserError as error:
            assert "no text" in str(error)


def test_word_inherits_headings_faces_and_alignment_from_styles():
    styles = (
        '<w:style w:styleId="Base"><w:pPr><w:jc w:val="center"/></w:pPr><w:rPr><w:sz w:val="32"/></w:rPr></w:style>'
        '<w:style w:styleId="Part"><w:basedOn w:val="Base"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>'
        '<w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style>'
    )
    heading = paragraph('<w:pPr><w:pStyle w:val="Part"/></w:pPr>', "Scope")
    text = paragraph(
        "Read ", run("this", '<w:rStyle w:val="Strong"/>'), " and H", run("2", '<w:vertAlign w:val="subscript"/>'), "O."
    )
    layout, _ = laid_out("a.docx", word_file(heading, text, styles=styles))
    assert (layout.places[0].level, layout.blocks[0].alignment, layout.blocks[0].runs[0].ink.size) == (
        2,
        Alignment.CENTRE,
        16,
    )
    assert layout.places[1].dress.faces == ((1, Face.BOLD), (2, Face.LOWERED))


def test_notes_are_numbered_by_their_references_and_linked_both_ways():
    def reference(name):
        return f'<w:r><w:footnoteReference w:id="{name}"/></w:r>'

    notes = "".join(
        f'<w:footnote w:id="{name}">{paragraph(text)}</w:footnote>' for name, text in ((2, "Late"), (7, "Early"))
    )
    layout, _ = laid_out("a.docx", word_file(paragraph("One.", reference(7), " Two.", reference(2)), footnotes=notes))
    assert [(link.start, link.number, layout.sources[link.passage]) for link in layout.places[0].links] == [
        (4, "1", "Early"),
        (10, "2", "Late"),
    ]
    assert [(link.passage, link.passage_start) for link in layout.places[2].links] == [(0, 4)]


def test_a_table_that_only_frames_a_page_is_not_one_block():
    cell = "".join(paragraph(f"Line {number}.") for number in range(200))
    layout, _ = laid_out("a.docx", word_file(f"<w:tbl><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>"))
    assert len(layout.blocks) == 200 and layout.places[199].label == "1:1"


def test_a_sheet_shows_its_figures_as_excel_would():
    cells = '<c r="A1" t="s"><v>0</v></c><c r="B1" s="1"><v>0.125</v></c><c r="C1" s="2"><v>46388</v></c>'
    data = workbook_file(
        f'<sheetData><row r="1">{cells}</row></sheetData>', ["Growth"], '<xf/><xf numFmtId="10"/><xf numFmtId="14"/>'
    )
    layout, _ = laid_out("a.xlsx", data)
    place = layout.places[0]
    assert (place.section.story, place.label) == (Story.SHEET, "A1")
    assert [cell.blocks[0].runs[0].text for cell in layout.blocks[place.block].cells] == [
        "1",
        "",
        "12.50%",
        "2027-01-01",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", "<h2>Prices</h2><ol><li>Ask<li>Pay</ol><table><tr><th>Item<th>Size<tr><td>Tea<td>Large</table>"),
        ("a.md", "## Prices\n\n1. Ask\n2. Pay\n\n| Item | Size |\n|---|---|\n| Tea | Large |\n"),
    ],
)
def test_markup_gives_headings_lists_and_tables(name, text):
    found = places(name, text)
    assert [found[words] for words in ("Prices", "Pay", "Size", "Tea")] == [
        (Role.HEADING, "", 2),
        (Role.TEXT, "2.", 0),
        (Role.TABLE_CELL, "1:2", 0),
        (Role.TABLE_CELL, "2:1", 0),
    ]


def test_a_string_has_its_key():
    assert places("en.json", '{"menu": {"open": "Open the file"}}') == {"Open the file": (Role.NAMED, "menu.open", 0)}


def test_a_job_that_read_its_file_otherwise_is_shown_as_it_read_it():
    lines = ["```", "code", "```", "# Title", "Some text."]
    layout, _ = laid_out("a.md", "\n".join(lines), {at: Opening(line, "", False) for at, line in enumerate(lines)})
    assert list(layout.sources.values()) == lines and not layout.outline()


@pytest.mark.parametrize(
    ("meaning", "face"),
    [
        ("bold, italic", Face.BOLD | Face.ITALIC),
        ('<STRONG class="x">', Face.BOLD),
        ("</em>", Face.ITALIC),
        ("**", Face.BOLD),
        ('<cf bold="True" italic="False">', Face.BOLD),
        ("x-bold", Face.BOLD),
        ('<a href="/bold">', Face.PLAIN),
        ("<br>", Face.PLAIN),
        ("link", Face.PLAIN),
    ],
)
def test_a_code_tells_its_face(meaning, face):
    assert face_of(meaning) == face
