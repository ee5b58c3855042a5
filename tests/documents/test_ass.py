import pysubs2
import pytest

from workbench.errors import UserError
from workbench.text.script import PDF, RLE


def events(file):
    return [event.text for event in pysubs2.SSAFile.from_string(file.data.decode("utf-8-sig"))]


def test_dialogue_is_read_and_comments_and_drawings_are_not(opened):
    file = opened("show.ass")
    assert file.sources == ["Well, it is <1>very</1> late.\nGo home.", "Good night"]
    assert (file.passages[0].seconds, file.passages[0].notes) == (2.5, ("Sara",))


def test_each_arabic_line_reads_right_to_left_across_its_tags(opened):
    file = opened("show.ass").translated({0: "تأخرت <1>كثيرا</1>.\nعد.", 1: "ليلة {سعيدة}"})  # very late; good night
    assert events(file)[1] == rf"{{\an8}}{{\fe-1}}{RLE}تأخرت {{\i1}}كثيرا{{\i0}}.{PDF}\N{RLE}عد.{PDF}"
    assert events(file)[3] == f"{RLE}ليلة (سعيدة){PDF}"


def test_a_typed_backslash_starts_no_new_line(opened):
    assert r"\N" not in events(opened("show.ass").translated({1: r"C:\New"}))[3]


def test_fields_are_found_by_the_format_line(opened):
    text = "[Script Info]\r\n[Events]\r\nFormat: Start, End, Text\r\nDialogue: 0:00:01.00,0:00:02.00,Yes, no\r\n"
    assert opened("old.ssa", text).sources == ["Yes, no"]
    with pytest.raises(UserError, match="line 4"):
        opened("old.ssa", text.replace("0:00:02.00", "soon"))
