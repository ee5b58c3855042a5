import pytest

from tests.documents.office.office_files import (
    INTO_ARABIC,
    INTO_ENGLISH,
    element,
    find,
    sources,
    translated,
    with_parts,
)
from workbench.documents.archive import Archive
from workbench.documents.office import pptx
from workbench.documents.office.package import relationships

SLIDE = "ppt/slide.xml"


def run(text, attributes="", content=""):
    return f"<a:r><a:rPr {attributes}>{content}</a:rPr><a:t>{text}</a:t></a:r>"


def shape(content, placeholder="", styles=""):
    body = f"<p:txBody><a:bodyPr/><a:lstStyle>{styles}</a:lstStyle><a:p>{content}</a:p></p:txBody>"
    return f"<p:sp><p:nvSpPr><p:nvPr>{placeholder}</p:nvPr></p:nvSpPr>{body}</p:sp>"


def presentation(slide, layout="", master="", notes=""):
    main = element("p:presentation", '<p:sldIdLst><p:sldId r:id="rId1"/></p:sldIdLst>')
    root = relationships([("officeDocument", "ppt/main.xml")])
    data = Archive().rewritten({"_rels/.rels": root.encode(), "ppt/main.xml": main.encode()})
    data = with_parts(data, "ppt/main.xml", slide=element("p:sld", slide))
    data = with_parts(data, SLIDE, slideLayout=element("p:sldLayout", layout), notesSlide=element("p:notes", notes))
    return with_parts(data, "ppt/slideLayout.xml", slideMaster=element("p:sldMaster", master))


def test_slides_notes_and_fixed_master_text_are_read_without_needless_codes():
    text = run("Pre", 'lang="en-US" err="1"') + run("ss ", 'dirty="0"') + run("Save", 'b="1"')
    master = shape(run("Click to edit"), "<p:ph/>") + shape(run("Confidential"))
    data = presentation(shape(text), master=master, notes=shape(run("Smile")))
    assert [(passage.place, str(passage.source)) for passage in pptx.read(data, INTO_ARABIC).passages] == [
        ("Slide 1", "Press <1>Save</1>"),
        ("Slide 1, notes", "Smile"),
        ("Slide master", "Confidential"),
    ]
    assert sources(pptx, translated(pptx, data, "<1>a</1> b", "c", "d")) == ["<1>a</1> b", "c", "d"]


def test_runs_take_their_script_and_typed_lines_become_breaks():
    text = run("Open", content='<a:latin typeface="Tahoma"/><a:hlinkClick/>') + "<a:endParaRPr/>"
    result = translated(pptx, presentation(shape(text)), "افتح Word\nالآن")  # open Word now
    assert find(result, "//a:r/a:rPr/@lang", SLIDE) == ["ar-SA", "en-US", "ar-SA"]
    assert find(result, "//a:r[1]//a:cs[following-sibling::a:hlinkClick]/@typeface", SLIDE) == ["Tahoma"]
    assert find(result, "//a:p[a:br]/*[last()][self::a:endParaRPr]", SLIDE)


@pytest.mark.parametrize(
    ("placeholder", "alignment"),
    [("", ["r"]), ('<p:ph type="title"/>', []), ('<p:ph idx="1"/>', ["r"]), ('<p:ph idx="2"/>', ["l"])],
)
def test_inherited_alignment_is_mirrored_unless_centred(placeholder, alignment):
    layout = shape("", '<p:ph type="title"/>') + shape("", '<p:ph idx="2"/>', '<a:lvl1pPr algn="r"/>')
    layout += shape("", '<p:ph idx="1"/>')
    master = '<p:txStyles><p:titleStyle><a:lvl1pPr algn="ctr"/></p:titleStyle></p:txStyles>'
    result = translated(pptx, presentation(shape(run("Text"), placeholder), layout, master), "نص")
    assert find(result, "//a:pPr[@rtl='1']", SLIDE)
    assert find(result, "//a:pPr/@algn", SLIDE) == alignment


def test_tables_turn_into_arabic_and_back():
    data = presentation(f"<a:tbl><a:tr><a:tc><a:txBody><a:p>{run('Text')}</a:p></a:txBody></a:tc></a:tr></a:tbl>")
    arabic = translated(pptx, data, "نص")
    assert find(arabic, "//@rtl", SLIDE) + find(arabic, "//@rtl", "ppt/main.xml") == ["1", "1", "1"]
    english = translated(pptx, arabic, "Text", languages=INTO_ENGLISH)
    assert find(english, "//@rtl", SLIDE) == ["0", "0"]
    assert find(english, "//@algn | //@lang", SLIDE) == ["l", "en-US"]


def test_arabic_letters_are_not_spaced_apart():
    result = translated(pptx, presentation(shape(run("Title", 'spc="300"'))), "دليل Word")  # guide
    assert find(result, "//@spc", SLIDE) == ["0", "300"]
