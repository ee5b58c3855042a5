"""What an Office file holds out of sight is listed, and leaves translated or not at all."""

import json
import posixpath
from dataclasses import replace

import pytest

from tests.documents.office.office_files import element, find, paragraph, run, word_file, workbook_file
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.hidden.item import Kind
from workbench.documents.office.package import new_package, relationships
from workbench.jobs.hidden import Fate, hidden_items, with_fates
from workbench.jobs.hidden_drafts import with_translations
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair

CORE = '<cp:coreProperties xmlns:cp="cp" xmlns:dc="dc"><dc:title>Price list</dc:title><dc:creator>Ann Lee</dc:creator>'
FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'


def described(data, main):
    listing = relationships([("officeDocument", main), ("core-properties", "core.xml"), ("thumbnail", "page.jpeg")])
    members = {"_rels/.rels": listing, "core.xml": f"{CORE}</cp:coreProperties>", "page.jpeg": "SOURCE PAGE"}
    return Archive(data).rewritten({name: text.encode() for name, text in members.items()})


def document():
    body = paragraph(
        '<w:commentRangeStart w:id="1"/>',
        "Price list",
        run("Offer less", "<w:vanish/><w:lang w:val='en-GB'/>"),
        run(" if pressed", "<w:b/><w:vanish/>"),
        '<w:del w:id="2" w:author="Ann"><w:r><w:delText>Old price</w:delText></w:r></w:del>',
        '<w:commentRangeEnd w:id="1"/><w:r><w:commentReference w:id="1"/></w:r>',
        FIELD.format("begin")
        + '<w:r><w:instrText> XE "</w:instrText></w:r><w:r><w:instrText>Tariff" </w:instrText></w:r>',
        FIELD.format("end"),
    )
    comments = f'<w:comment w:id="1">{paragraph("Too dear")}</w:comment>'
    return SourceFile("a.docx", described(word_file(body, comments=comments), "word/document.xml"))


def workbook(formula="1+1"):
    def sheet(cells, rest=""):
        return "worksheet", element("worksheet", f"<sheetData>{cells}</sheetData>{rest}")

    book = (
        '<bookViews><workbookView activeTab="1"/></bookViews><sheets><sheet name="Our costs" sheetId="1" r:id="rId1" '
        'state="veryHidden"/><sheet name="Sheet2" sheetId="2" r:id="rId2"/></sheets><definedNames>'
        '<definedName name="a" localSheetId="0">\'Our costs\'!A1</definedName>'
        '<definedName name="b" localSheetId="1">Sheet2!A1</definedName></definedNames>'
    )
    shown = sheet(
        f'<row><c t="s"><v>1</v></c><c><f>{formula}</f></c></row><row hidden="1"><c t="s"><v>2</v></c></row>',
        '<dataValidations><dataValidation sqref="A1" prompt="Pick one"/></dataValidations>'
        "<headerFooter><oddFooter>&amp;C&amp;9Terms &amp;&amp; rules &amp;P</oddFooter></headerFooter>",
    )
    strings = "".join(f"<si><t>{text}</t></si>" for text in ("Margin", "Total", "Folded"))
    parts = {
        "workbook.xml": ("sheet.main", element("workbook", book)),
        "costs.xml": sheet('<row><c t="s"><v>0</v></c></row>'),
        "sheet.xml": shown,
        "strings.xml": ("sharedStrings", element("sst", strings)),
    }
    return SourceFile("a.xlsx", new_package("xl", parts))


def presentation():
    def slide(tag, text):
        return element(tag, f"<p:sp><p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>")

    ids = '<p:sldIdLst><p:sldId id="256" r:id="rId1"/><p:sldId id="257" r:id="rId2"/></p:sldIdLst>'
    members = {
        "[Content_Types].xml": '<Types><Override PartName="/ppt/two.xml"/></Types>',
        "_rels/.rels": relationships([("officeDocument", "ppt/presentation.xml")]),
        "ppt/presentation.xml": element("p:presentation", ids),
        "ppt/_rels/presentation.xml.rels": relationships([("slide", "one.xml"), ("slide", "two.xml")]),
        "ppt/one.xml": slide("p:sld", "Welcome"),
        "ppt/_rels/one.xml.rels": relationships([("notesSlide", "notes.xml")]),
        "ppt/notes.xml": slide("p:notes", "Skip the risks"),
        "ppt/_rels/notes.xml.rels": relationships([("slide", "one.xml")]),
        "ppt/two.xml": slide("p:sld", "Fallback plan").replace("<p:sld ", '<p:sld show="0" '),
        "ppt/_rels/two.xml.rels": relationships([("image", "chart.png")]),
        "ppt/chart.png": "SECRET PICTURE",
    }
    return SourceFile("a.pptx", Archive().rewritten({name: text.encode() for name, text in members.items()}))


def items_of(file):
    return hidden_items(file, 0, LanguagePair(), {})


def everything_in(data):
    archive = Archive(data)
    return b"".join(map(archive.read, archive.names)).decode()


def assert_nothing_dangles(data):
    archive = Archive(data)
    for name in (name for name in archive.names if name.endswith(".rels")):
        folder = posixpath.dirname(posixpath.dirname(name))
        assert all(posixpath.join(folder, link.get("Target")) in archive for link in xml.parse(archive.read(name)))
    assert all(
        entry.get("PartName", "/_rels/.rels")[1:] in archive for entry in xml.parse(archive.read("[Content_Types].xml"))
    )


def test_all_that_is_out_of_sight_is_listed_with_what_is_usual_for_it():
    listed = [
        (item.kind, item.text, item.fate)
        for file in (document(), workbook(), presentation())
        for item in items_of(file)
    ]
    assert listed == [
        (Kind.TEXT, "Offer less if pressed", Fate.TRANSLATE),
        (Kind.DELETION, "Old price", Fate.REMOVE),
        (Kind.INDEX_ENTRY, "Tariff", Fate.TRANSLATE),
        (Kind.COMMENTS, "Too dear", Fate.TRANSLATE),
        (Kind.PROPERTY, "Price list", Fate.TRANSLATE),
        (Kind.FILING, "Ann Lee", Fate.KEEP),
        (Kind.CACHE, "", Fate.REMOVE),
        (Kind.SHEET, "Margin", Fate.TRANSLATE),
        (Kind.CELLS, "Folded", Fate.TRANSLATE),
        (Kind.FILING, "Sheet2", Fate.KEEP),
        (Kind.PROMPT, "Pick one", Fate.TRANSLATE),
        (Kind.PRINTED, "Terms & rules", Fate.TRANSLATE),
        (Kind.NOTES, "Skip the risks", Fate.TRANSLATE),
        (Kind.SLIDE, "Fallback plan", Fate.TRANSLATE),
    ]


@pytest.mark.parametrize(
    ("make", "gone", "kept"),
    [
        (document, "Offer pressed Old Tariff dear comment Ann SOURCE fldChar", "Price list"),
        (workbook, "Margin costs Pick Terms", 'name="b" localSheetId="0"'),
        (presentation, "risks Fallback SECRET 257", "Welcome"),
    ],
)
def test_what_is_removed_leaves_no_trace_and_a_whole_file(make, gone, kept):
    file = make()
    data = with_fates(file.data, file, [item.fated(Fate.REMOVE) for item in items_of(file)])
    assert [word for word in gone.split() if word in everything_in(data)] == []
    assert kept in everything_in(data)
    assert_nothing_dangles(data)
    assert {item.text for item in items_of(SourceFile(file.name, data))} <= {"Folded", "Sheet2"}


def test_paragraphs_that_were_deleted_whole_leave_no_blank_lines():
    gone = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{}</w:p>"
    old = gone.format("<w:del><w:r><w:delText>Old clause</w:delText></w:r></w:del>") + gone.format("")
    file = SourceFile("a.docx", word_file(old + paragraph("New clause")))
    assert everything_in(with_fates(file.data, file, items_of(file))).count("<w:p>") == 1


def test_deleted_paragraphs_rows_and_breaks_go_and_hand_their_comments_on():
    gone = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{}</w:p>".format
    words = "<w:del><w:r><w:delText>Old clause</w:delText></w:r></w:del>"
    comment = '<w:commentRangeStart w:id="{0}"/>{1}<w:r><w:commentReference w:id="{0}"/></w:r>'.format
    row = f"<w:tr><w:trPr><w:del/></w:trPr><w:tc>{gone(comment(1, words))}</w:tc></w:tr>"
    page = '<w:del><w:r><w:br w:type="page"/></w:r></w:del>'
    body = f"<w:tbl>{row}</w:tbl>", gone(""), gone(comment(2, words)), gone(page), paragraph("New clause")
    file = SourceFile("a.docx", word_file(*body))
    cleaned = with_fates(file.data, file, items_of(file))
    assert len(find(cleaned, "//w:p")) == 1 and not find(cleaned, "//w:tbl | //w:br | //w:del")
    assert find(cleaned, "//w:p//@w:id | //w:t/text()") == ["1", "1", "2", "2", "New clause"]
    kept = with_fates(file.data, file, [item.fated(Fate.KEEP) for item in items_of(file)])
    assert len(find(kept, "//w:p")) == 5


def test_a_deletion_from_the_end_of_one_paragraph_through_the_next_leaves_one_paragraph():
    words = "<w:del><w:r><w:delText>Old clause</w:delText></w:r></w:del>"
    first = paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "New clause")
    file = SourceFile("a.docx", word_file(first, paragraph(words)))
    cleaned = with_fates(file.data, file, items_of(file))
    assert len(find(cleaned, "//w:p | //w:del")) == 1 and find(cleaned, "//w:t/text()") == ["New clause"]


def test_a_hidden_sheet_that_a_formula_reads_cannot_be_removed():
    assert items_of(workbook("'Our costs'!A1"))[0].fates == (Fate.TRANSLATE,)


@pytest.mark.parametrize("reference", ["'Ann''s costs'!A1", "&apos;Ann&apos;&apos;s costs&apos;!A1"])
def test_a_hidden_sheet_that_a_chart_reads_cannot_be_removed(reference):
    book = Archive(workbook().data)
    renamed = book.read("xl/workbook.xml").replace(b"Our costs", b"Ann's costs")
    chart = f"<chart><f>{reference}</f></chart>".encode()
    file = SourceFile("a.xlsx", book.rewritten({"xl/workbook.xml": renamed, "xl/charts/chart1.xml": chart}))
    assert items_of(file)[0].fates == (Fate.TRANSLATE,)


def test_a_printed_footer_keeps_its_codes():
    file = workbook()
    items = with_translations(items_of(file), [], lambda texts: ["3 شروط & قواعد"] * len(texts))  # 3 terms & rules
    assert find(with_fates(file.data, file, items), "//s:oddFooter/text()", "xl/sheet.xml") == [
        "&C&9 3 شروط && قواعد &P"
    ]


def test_hidden_text_stays_hidden_in_translation_and_the_title_follows_its_heading(desk):
    with desk("a.docx", document().data) as first:
        first.write("قائمة الأسعار")  # price list
        items = with_translations(
            items_of(document()), first.job.segments, lambda texts: ["سري"] * len(texts)
        )  # secret
        data = first.export(hidden=items)
    [hidden] = find(data, "//w:r[w:rPr/w:vanish]")
    assert ([xml.local_name(each) for each in hidden[0]], hidden[1].text) == (["vanish", "rtl", "lang"], "سري")
    assert "<dc:title>قائمة الأسعار" in everything_in(data)
    assert [word for word in ("Offer", "Old price", "Tariff", "SOURCE") if word in everything_in(data)] == []


def test_the_command_line_lists_them_and_remembers_what_was_decided(desk, cli, tmp_path):
    with desk("a.docx", document().data) as first:
        first.write("قائمة الأسعار")
    cli("job", "hidden", "a.docx", "--do", "remove")
    cli("job", "hidden", "a.docx", "2", "--do", "keep")
    lines = cli("job", "hidden", "a.docx", "1", "--as", "سري", "--json").stdout.splitlines()
    assert [json.loads(line)["fate"] for line in lines[:3]] == ["translate", "keep", "remove"]
    told = cli("job", "export", "a.docx", "-o", out := tmp_path / "out.docx").stderr
    assert "kept (tracked deletion): Old price" in told
    assert [word in everything_in(out.read_bytes()) for word in ("سري", "Old price", "dear")] == [True, True, False]
    assert "hidden text" in cli("translate", tmp_path / "a.docx", "--engine", "copy", "-o", out).stderr
    assert "Old price" in everything_in(out.read_bytes())
    cli("translate", tmp_path / "a.docx", "--engine", "copy", "--hidden", "remove", "-o", out)
    assert "Old price" not in everything_in(out.read_bytes())


def test_markdowns_comments_are_listed_but_not_those_in_code(cli, tmp_path):
    (path := tmp_path / "a.md").write_text("<!-- ask for more -->\n\nType `<!-- a note -->` here.\n")
    told = cli("translate", path, "--engine", "copy", "--hidden", "remove", "-o", out := tmp_path / "b.md").stderr
    assert [line.partition("(HTML comment): ")[2] for line in told.splitlines()] == ["ask for more"]
    assert "more" not in out.read_text("utf-8") and "`<!-- a note -->`" in out.read_text("utf-8")


def test_a_pages_comments_are_listed_but_not_those_for_programs(cli, tmp_path):
    programs = "<!--[if mso]><b><![endif]--><!--#include file='a' --><!-- wp:paragraph --><!--more-->"
    page = f"<meta charset=windows-1252>{programs}<!-- TODO: hide the fee --><p>Caf\xe9 <!-- too dear -->open</p>"
    (path := tmp_path / "a.html").write_bytes(page.encode("cp1252"))
    told = cli("translate", path, "--engine", "copy", "--hidden", "remove", "-o", out := tmp_path / "b.html").stderr
    assert [line.partition("(HTML comment): ")[2] for line in told.splitlines()] == ["TODO: hide the fee", "too dear"]
    assert programs in (text := out.read_text("utf-8")) and "Caf\xe9 open" in text and "fee" not in text
    first, second = hidden_items(file := SourceFile.at(path), 0, LanguagePair(), {})
    assert first.fate is Fate.KEEP
    written = with_fates(file.data, file, [replace(second, translation="غال --> جدا").fated(Fate.TRANSLATE)]).decode()
    assert "Caf\xe9 <!-- غال -> جدا -->open" in written and "1252" not in written  # very dear


@pytest.mark.parametrize("suffix", ["docx", "xlsx"])
def test_variables_titles_of_controls_and_what_deleted_cells_held_are_listed_and_can_be_removed(suffix):
    if suffix == "docx":
        control = '<w:sdt><w:sdtPr><w:alias w:val="Secret plan"/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>'
        variables = '<w:docVar w:name="a" w:val="Secret limit"/><w:docVar w:name="id" w:val="DMS_204"/>'
        data = word_file(control.format(paragraph("Shown")), settings=f"<w:docVars>{variables}</w:docVars>")
    else:
        book = Archive(
            workbook_file('<sheetData><row><c t="s"><v>1</v></c></row></sheetData>', ["Secret limit", "Shown"])
        )
        names = b'<definedNames><definedName name="a" comment="Secret plan">Sheet1!A1</definedName></definedNames>'
        data = book.rewritten({"xl/workbook.xml": book.read("xl/workbook.xml").replace(b"<calcPr/>", names)})
    items = hidden_items(file := SourceFile(f"a.{suffix}", data), 0, LanguagePair(), {})
    assert [item.text for item in items if item.text != "Sheet1"] == ["Secret plan", "Secret limit"]
    cleaned = Archive(with_fates(data, file, [item.fated(Fate.REMOVE) for item in items]))
    assert b"Secret" not in (text := b"".join(map(cleaned.read, cleaned.names))) and b"Shown" in text


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        ("Ask `Ali.\n\n<!-- he pays late -->\n\nOr `Umar.\n", ["he pays late"]),
        ("A \\` sign <!-- check --> and a ` one.\n", ["check"]),
        ("Wait ~~~ here.\r\n\r\n<!-- check -->\r\n", ["check"]),
        ("Type ``a ` <!-- shown -->`` here. <!-- check -->\n", ["check"]),
        ("````\n```\n\n<!-- shown -->\n````\n\n<!-- check -->\n", ["check"]),
        ("Like this:\n\n    <!-- shown -->\n", []),
    ],
)
def test_only_what_markdown_shows_as_code_shields_a_comment(text, comments):
    assert [item.text for item in items_of(SourceFile("a.md", text.encode()))] == comments
