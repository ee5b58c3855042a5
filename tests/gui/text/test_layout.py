"""Where mixed text lands on screen. The cases are model-labelled."""

import pytest
from PySide6.QtCore import QPointF

from tests.examples import tagged
from workbench.gui.text.field import Field
from workbench.gui.text.typeset import Typeset
from workbench.gui.text.view import tooltip_at
from workbench.gui.widgets.cards import Line
from workbench.text.direction import unscrambled
from workbench.text.finding import Query
from workbench.text.script import without_marks
from workbench.text.tagged import Code, CodeKind, TaggedText


def on_screen(typeset):
    """From left to right, a word for each stretch that reads one way; right-to-left stretches are spelled as read."""
    words, last = [], None
    for box in sorted((box for box in typeset.boxes if box.right > box.left), key=lambda box: box.left):
        text = without_marks("".join(map(str, typeset.display.atoms[box.cell.start : box.cell.end])))
        kind = (
            "apart"
            if box.cell.chip or text == " " or (box.right_to_left and not text[0].isalpha())
            else box.right_to_left
        )
        if kind == last != "apart":
            words[-1] = text + words[-1] if box.right_to_left else words[-1] + text
        else:
            words.append(text)
        last = kind
    return [word for word in words if word != " "]


CASES = [
    # Windows 11 is an operating system.
    ("Windows 11 هو نظام تشغيل.", [".", "تشغيل", "نظام", "هو", "Windows", "11"]),
    # An Adobe Reader text here
    ("نص <1>Adobe</1> Reader هنا", ["هنا", "<1>", "Adobe", "</1>", "Reader", "نص"]),
    # Use Ctrl Alt now.
    ("استخدم <1>Ctrl</1> <2>Alt</2> الآن.", [".", "الآن", "<1>", "Ctrl", "</1>", "<2>", "Alt", "</2>", "استخدم"]),
    # Open the Adobe program
    ("افتح <1>Adobe البرنامج</1>", ["</1>", "البرنامج", "Adobe", "<1>", "افتح"]),
    # in the house
    ("ب<1>البيت</1>", ["</1>", "البيت", "<1>", "ب"]),
    # The language C++, then C#, then .NET
    ("لغة C++ ثم C# ثم .NET", [".NET", "ثم", "C#", "ثم", "C++", "لغة"]),
    # Call the number
    ("اتصل بالرقم +971 4 555 0123", ["+971", "4", "555", "0123", "بالرقم", "اتصل"]),
    # Version … in …
    ("الإصدار 2.1-rc-3 في C:\\Temp\\", ["C:\\Temp\\", "في", "2.1-rc-3", "الإصدار"]),
    # Delete … from …
    ("حذف %s من {name}", ["{name}", "من", "%s", "حذف"]),
    # From 10 to 20, by 50%
    ("من 10-20 بنسبة 50%", ["%", "50", "بنسبة", "20", "-", "10", "من"]),
    ("من <1>10-20</1>", ["</1>", "20", "-", "10", "<1>", "من"]),
    # A new (annex) (PDF). A bracket that reads right to left is drawn mirrored.
    ("(ملحق) جديد (PDF)", [")", "PDF", "(", "جديد", ")", "ملحق", "("]),
]


@pytest.mark.parametrize(("markup", "expected"), CASES)
def test_arabic_reads_properly_in_the_editor_the_grid_and_the_panes(user, markup, expected):
    text = unscrambled(tagged(markup))
    user.open("1\n2", source="en", target="ar")
    user.session.editing.change([segment.rewritten(text) for segment in user.session.job.segments])
    in_grid = user.window.grid.painter.typesets(1, 600)[1]
    for typeset in (user.texts.editor.typeset, in_grid, Line(text, "ar").typeset(user.shell.look, 600)):
        assert on_screen(typeset) == expected
        assert max(box.right for box in typeset.boxes) == pytest.approx(typeset.width, abs=1.5)
    assert user.navigator.segment.target == text


@pytest.mark.parametrize(("markup", "expected"), [case for case in CASES if "<" not in case[0]])
def test_arabic_reads_properly_in_a_search_field(look, qtbot, markup, expected):
    field = Field(look, "Find")
    qtbot.addWidget(field)
    field.set_text(unscrambled(TaggedText(markup)).text)
    assert on_screen(field.typeset) == expected


def test_english_runs_left_to_right_in_the_arabic_interface(start):
    user = start()
    user.shell.preferences.setValue("interface/language", "ar")
    user.window.close()
    user = start()
    user.open("He said مرحبا بكم (twice).", source="en")  # welcome
    assert on_screen(user.texts.source_view.typeset) == ["He", "said", "بكم", "مرحبا", "(twice)."]
    row = user.window.grid.current_row
    assert row.status.x() < row.target.x() < row.source.x() < row.number.x()


def test_a_chip_inside_a_word_does_not_part_its_letters(look):
    def first_glyph(markup):
        [run] = Typeset(tagged(markup), "ar", look, 400).layout.glyphRuns(0, 1)
        return run.glyphIndexes()[-1]

    assert first_glyph("ب<1>البيت</1>") == first_glyph("بالبيت") != first_glyph("ب البيت")  # in the house


def test_a_highlight_after_an_emoji_lands_on_its_word(look):
    text = "😀 كَتَبَ"  # wrote
    typeset = Typeset(TaggedText(text), "ar", look, 400)
    [rect] = typeset.rects(*Query("كتب").spans(text)[0])
    _, space, *letters = typeset.boxes
    assert (rect.left(), rect.right()) == pytest.approx((letters[-1].left, space.left))
    assert typeset.box_at(rect.center()) in letters


def test_a_chips_tooltip_says_what_it_stands_for_as_text(look):
    typeset = Typeset(TaggedText.of([Code(CodeKind.STANDALONE, 1, "<img src=x>")]), "en", look, 400)
    assert "&lt;img src=x&gt;" in tooltip_at(typeset, QPointF(6, 8))
