"""Seeing the document: places and faces in the grid, the outline, notes, and the preview."""

from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from tests.documents.office.office_files import paragraph, relationships, word_file
from workbench.documents.archive import Archive
from workbench.documents.layout.blocks import Alignment, Ink
from workbench.gui.features.preview.lines import Lines, Setting
from workbench.gui.features.preview.wording import Span
from workbench.jobs.filling import Fill, Filling
from workbench.jobs.segment import Key
from workbench.service.requests import drafts
from workbench.shipped import SAMPLES
from workbench.text.script import without_marks


@pytest.fixture(autouse=True)
def without_drafts(workspace):
    drafts.set_filling(None, Filling.of(Fill.NOTHING)).answer(workspace)


def opened(user, name="contract.docx", content=None):
    """In the layout that has the preview."""
    user.window.resize(1366, 740)
    user.open(content or (SAMPLES / name).read_bytes(), name)
    user.press("F12")
    return preview_of(user)


def preview_of(user):
    preview = user.window.features.preview
    user.wait()
    user.wait_until(lambda: preview.is_current)
    return preview


def go_to(user, words):
    user.navigator.go_to(next(at for at, each in enumerate(user.session.job.segments) if words in each.source.text))
    return preview_of(user)


def labels(user):
    painter, index = user.window.grid.painter, user.navigator.index
    return painter.place_column.labels(user.navigator.segment, painter.opens_paragraph(index))


def fonts(view, words):
    """Those of the glyphs that are drawn for the words."""
    layout = view.typeset.layout
    return [run.rawFont() for run in layout.glyphRuns(layout.text().index(words), len(words))]


def test_the_grid_shows_places_faces_and_the_text_of_a_reference(user):
    opened(user)
    expected = {
        "Fees and Payment": ("Article 2.", ""),
        "within thirty": ("2.1", "†1"),
        "shall not suspend": ("", ""),
        "becomes insolvent": ("(b)", ""),
        "Set-up fee": ("R2 C2", ""),
        "exclusive of VAT": ("†1", ""),
    }
    assert {words: go_to(user, words) and labels(user) for words in expected} == expected
    assert user.window.grid.painter.heading(user.navigator.index) == "Footnotes"
    source = user.texts.source_view
    go_to(user, "Fees and Payment")
    assert all(font.weight() > 500 for font in fonts(source, "Fees"))
    go_to(user, "Deliverables” means")
    assert [font.weight() > 500 for words in ("Deliverables", "reports") for font in fonts(source, words)] == [
        True,
        False,
    ]
    go_to(user, "fails to pay")
    user.press("Ctrl+Ins")
    assert [cell.chip.text for view in (source, user.texts.editor) for cell in view.typeset.display.chips] == [
        "2.1"
    ] * 2


def test_a_sentence_that_is_italic_throughout_looks_so_though_it_has_no_codes(user):
    user.open("<p>One is plain. <i>Two is not. Nor is three.</i> Four is.</p>", "page.html")
    faces = []
    for index in range(4):
        user.navigator.go_to(index)
        user.press("Ctrl+Ins")
        faces.append(any(each.format.fontItalic() for each in user.texts.editor.typeset.layout.formats()))
    assert faces == [False, True, True, False]


def test_a_note_is_reached_from_its_sentence_and_back(user):
    opened(user)
    go_to(user, "aggregate liability")
    start = user.navigator.index
    user.press("Shift+F2")
    assert user.navigator.segment.source.text == "See Art. 390 of the Civil Code."
    user.press("Shift+F2")
    assert user.navigator.index == start
    user.press("Alt+Down", "Shift+F2")
    assert user.window.banner.message.text() == "This segment has no footnote or endnote."


@pytest.mark.parametrize(
    ("name", "typed", "source"),
    [
        ("contract.docx", "article 3", "Term and Termination"),
        ("deck.pptx", "slide 3", "Get started in three easy steps"),
    ],
)
def test_the_outline_goes_to_a_heading_or_a_slide(user, name, typed, source):
    opened(user, name)
    user.press("Ctrl+Alt+G")
    assert user.dialog.list.currentRow() == 0
    user.type(typed)
    user.press("Return")
    assert user.navigator.segment.source.text == source


def test_the_preview_follows_the_typing_from_the_right_and_a_click_goes_to_its_segment(user):
    opened(user)
    preview = go_to(user, "becomes insolvent")
    key, width = user.navigator.segment.key, preview.viewport().width()
    user.retype("يُشهر إفلاسه")  # Is declared bankrupt
    preview_of(user)
    # The list's letters are the translation's.
    assert "يُشهر إفلاسه\n(ب)" in preview.text
    [rect] = preview.rects(key)
    assert rect.left() > width / 2 and preview.viewport().rect().contains(rect.toRect())
    following = user.session.job.segments[user.navigator.index + 1].key
    place = preview.rects(following)[0]
    user.qtbot.mouseClick(preview.viewport(), Qt.MouseButton.LeftButton, pos=place.center().toPoint())
    assert user.navigator.segment.key == following and preview_of(user).rects(following)[0] == place
    go_to(user, "Set-up fee")
    keys = [each.key for each in user.session.job.segments[user.navigator.index - 1 :][:3]]
    lefts = [preview.rects(each)[0].left() for each in keys]
    assert lefts == sorted(lefts, reverse=True)


def test_placeholders_and_cells_that_are_not_translated_are_previewed_as_they_are_written(user):
    opened(user, "a.md", "Hello %1$s again\n\n| Option | Default |\n|---|---|\n| Wait | `30s` |\n")
    user.retype("أهلا %1$s")  # Hello
    text = preview_of(user).text
    assert "\N{LEFT-TO-RIGHT ISOLATE}%1$s\N{POP DIRECTIONAL ISOLATE}" in text
    assert "30s" in text


def test_a_strings_tags_are_previewed_as_their_faces(user):
    opened(user, "en.arb", '{"@@locale": "en", "off": "Save <b>{sum}</b> now"}')
    user.retype("وفر <b>{sum}</b> الآن")  # Save ... now
    assert without_marks(preview_of(user).text).splitlines()[-1] == "وفر {sum} الآن"


def test_a_plural_is_previewed_as_a_line_for_each_form(user):
    opened(user, "en.arb", '{"@@locale": "en", "due": "In {n, plural, one{# day} other{# days}}."}')
    user.retype("بعد {n, plural, one {يوم} two {يومين} other {# يوم}}.")  # In a day, two days, # days
    shown = without_marks(preview_of(user).text).replace("\N{EN SPACE}", " ").splitlines()
    assert shown[-3:] == ["one بعد يوم.", "two بعد يومين.", "other بعد # يوم."]


def test_sentences_that_are_not_yet_translated_are_previewed_in_their_own_order(user):
    preview = opened(user, "a.txt", "One comes first. Two follows.")
    first, second = (preview.rects(segment.key)[0] for segment in user.session.job.segments)
    assert first.right() < second.left()


def test_the_steps_of_a_slide_change_sides_unless_the_job_says_not(user):
    preview = opened(user, "deck.pptx")

    def runs_leftwards():
        first = go_to(user, "Unbox").rects(user.navigator.segment.key)[0]
        return first.left() > go_to(user, "Press play").rects(user.navigator.segment.key)[0].left()

    assert runs_leftwards() and "Get started in three easy steps" in without_marks(preview.text)
    user.window.commands.run("mirror")
    assert not runs_leftwards()


def test_a_slide_is_seen_whole_and_the_text_of_its_chart_or_a_filtered_row_names_it(user):
    opened(user, "deck.pptx")
    preview = go_to(user, "Unbox")
    [(origin, slide)] = [
        (origin, proof) for origin, proof in preview.in_sight if proof.rects(user.navigator.segment.key)
    ]
    assert origin.y() >= 0 and origin.y() + slide.height <= preview.viewport().height()
    go_to(user, "Units sold")
    assert user.places.description(user.navigator.segment) == "Slide 4 · Chart"
    user.press("Ctrl+F")
    user.type("Press play")
    user.wait_until(lambda: len(user.navigator.rows) == 1)
    assert user.window.grid.painter.heading(user.navigator.rows[0]) == "Slide 3"


def test_only_what_is_in_sight_is_laid_out_even_in_one_endless_paragraph(user):
    lines = [f"Line {number} is here." for number in range(400)]
    preview = opened(user, "long.txt", "\n".join([*lines, " ".join(lines).replace("Line", "Sentence")]))
    assert "Line 3 is" in preview.text and "Line 99 is" not in preview.text
    go_to(user, "Sentence 300 ")
    assert "Sentence 300 " in preview.text and preview.text.count("Sentence") <= 40
    assert preview.viewport().rect().contains(preview.rects(user.navigator.segment.key)[0].toRect())


def test_a_picture_in_the_file_is_shown_and_one_outside_it_is_not_fetched(user, tmp_path):
    def picture(colour):
        Image.new("RGB", (30, 30), colour).save(stored := BytesIO(), "PNG")
        return stored.getvalue()

    (outside := tmp_path / "outside.png").write_bytes(picture("blue"))
    drawings = (
        f'<w:r><w:drawing><a:inline><a:extent cx="900000" cy="600000"/><a:blip r:embed="rId{number}"/></a:inline>'
        "</w:drawing></w:r>"
        for number in (1, 2)
    )
    links = relationships([("image", "red.png"), ("image", f'{outside.as_uri()}" TargetMode="External')])
    members = {"word/red.png": picture("red"), "word/_rels/document.xml.rels": links.encode()}
    preview = opened(
        user, "a.docx", Archive(word_file(paragraph("Look."), *map(paragraph, drawings))).rewritten(members)
    )
    preview.viewport().repaint()
    image = preview_of(user).viewport().grab().toImage()
    colours = {image.pixelColor(image.width() - 30, y).name() for y in range(image.height())}
    assert QColor("red").name() in colours and QColor("blue").name() not in colours


def test_merged_lines_and_a_closed_job_leave_nothing_behind(user):
    preview = opened(user, "a.docx", word_file(paragraph("First half", "<w:r><w:br/></w:r>", "second half.")))
    assert "\N{LINE SEPARATOR}" in preview.text
    user.press("Ctrl+J")
    assert without_marks(preview_of(user).text) == "First half second half."
    user.press("Ctrl+W")
    assert not preview_of(user).text


def test_a_word_in_a_narrow_justified_cell_is_not_torn_apart(user):
    def width(alignment):
        # "8,400.00 US dollars", whose first line has no space to widen.
        spans = [Span("8,400.00\N{NO-BREAK SPACE}دولار أمريكي", Ink(), key)]
        return Lines(spans, alignment, 125, 0, Setting(user.window.shell.look, True, 1.4)).rects(key)[0].width()

    key = Key(0, 0, 0)
    assert width(Alignment.JUSTIFIED) == width(Alignment.START)


def test_a_plural_form_is_named_beside_its_row_and_takes_no_band_above_it(user):
    forms = '<item quantity="one">%d bed</item><item quantity="other">%d beds</item>'
    opened(user, "strings.xml", f'<resources><plurals name="beds">{forms}</plurals></resources>'.encode())
    go_to(user, "%d beds")
    assert labels(user)[0] == "beds, plural: zero (0)"
    assert [user.window.grid.painter.heading(index) for index in user.navigator.rows] == [""] * 6
