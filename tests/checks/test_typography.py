import pytest

from workbench.memory.client_style import set_style
from workbench.text.languages import LanguagePair
from workbench.text.script import LRM, PDF, RLE
from workbench.text.style import Digits, Style
from workbench.text.tagged import Code, CodeKind, TaggedText


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("Yes; come", "نعم; تعال", ("punctuation", ";", "؛")),
        ("Yes, come", "نعم،، تعال", ("punctuation", "،،", "،")),
        ("Yes, come", "نعم ، تعال", ("spacing", " ،", "،")),
        ("Yes, come", "نعم،تعال", ("spacing", "،", "، ")),
        ("Come here", "تعال  هنا", ("spacing", "  ", " ")),
        ("He came here.", "جاء إلى هنا", ("end-punctuation", "هنا", "هنا.")),
        ("Did he come?", "هل جاء.", ("end-punctuation", ".", "؟")),
        ("He came (today)", "جاء (اليوم", ("brackets", "(", None)),
        ("From 150 to 20", "من 150 إلى ٢٠", ("digits", "٢٠", "20")),
        ("Come", f"{RLE}تعال", ("direction-controls", RLE, None)),
        ("Come", f"تعال{PDF}", ("direction-controls", PDF, "")),
        ("Keep at 20 °C now", "احفظه عند 20 °C الآن", ("scrambled", "20 °C", f"{LRM}20 °C")),
        ("Learn C# now", "تعلم C# الآن", ("scrambled", "C#", f"C#{LRM}")),
    ],
)
def test_faults_are_found(found, source, target, finding):
    assert found(source, target) == [finding]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("It costs 1,000", "يكلف 1,000"),
        ("Read Eats, Shoots today", "اقرأ Eats, Shoots اليوم"),
        ("a) Come", "أ) تعال"),
        ("(He came", "(جاء"),
        ("Windows 11 has 20", "في Windows 11 نحو ٢٠"),
        ("Wait...", "انتظر..."),
        ("Learn C# now", f"تعلم C#{LRM} الآن"),
    ],
)
def test_what_is_right_is_left_alone(found, source, target):
    assert found(source, target) == []


def test_a_code_between_two_spaces_may_be_a_picture(found):
    picture = Code(CodeKind.STANDALONE, 1)
    assert found(TaggedText.of(["Press ", picture, "now"]), TaggedText.of(["اضغط ", picture, " الآن"])) == []


def test_english_takes_latin_marks_and_digits(found):
    assert found("نعم، ٢٠", "Yes، ٢٠", into="en") == [("punctuation", "،", ","), ("digits", "٢٠", "20")]


def test_a_departure_from_the_clients_style_is_found(workspace):
    set_style(workspace.memories.open(), Style(digits=Digits.EASTERN))
    findings = workspace.checker(LanguagePair(), None).check(TaggedText("Page 12"), TaggedText("الصفحة 12"))
    assert [(finding.rule, finding.fix) for finding in findings] == [("style", "١٢")]


def test_thousands_that_were_typed_backwards_to_show_in_order_are_left(found):
    assert found("For each 100,000 people.", "لكل 000 100 شخص.") == []


def test_a_spaced_ellipsis_is_no_space_before_a_full_stop(found):
    assert found("مساء ... صباح", "Evening . . . morning", into="en") == []
