from workbench.gui.text.display import ChipKind, Display
from workbench.text.tagged import TaggedText


def chips(text, **options):
    return [(cell.chip.kind, cell.chip.label) for cell in Display(TaggedText(text), True, **options).chips]


def test_tags_code_spans_and_branches_are_chips():
    assert chips('<a href="%s">x</a> `ls` {n, plural, other {#}}') == [
        (ChipKind.OPEN, "a"),
        (ChipKind.CLOSE, "/a"),
        (ChipKind.MARKUP, "`ls`"),
        (ChipKind.MARKUP, "{n, plural"),
        (ChipKind.OPEN, "other"),
        (ChipKind.PLACEHOLDER, "#"),
        (ChipKind.CLOSE, "}"),
        (ChipKind.MARKUP, "}"),
    ]


def test_tags_are_written_out_with_the_invisible_characters():
    assert chips('<img alt="Logo"> %s', invisibles=True) == [(ChipKind.PLACEHOLDER, "1 %s")]


def test_f8_puts_a_pair_of_tags_round_the_selection_and_backspace_takes_one_whole(user):
    user.open("Press [b]Save[/b]", "strings.txt")
    user.retype("اضغط حفظ")  # press Save
    user.press("Ctrl+Shift+Right", "F8")
    assert user.window.texts.editor.tagged.text == "اضغط [b]حفظ[/b]"
    user.press("Ctrl+End", "Backspace")
    assert user.window.texts.editor.tagged.text == "اضغط [b]حفظ"
