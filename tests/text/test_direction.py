import pytest
from bidi import get_display
from hypothesis import given

from tests.examples import tagged, tagged_texts
from workbench.text.direction import scrambled_spans, unscrambled
from workbench.text.literals import lost_literals, placeholders
from workbench.text.script import LRM, without_marks
from workbench.text.tagged import TaggedText


@pytest.mark.parametrize(
    "token",
    [
        "C++",
        "C#",
        ".NET",
        "+971 4 555 0123",
        "(212) 555-0100",
        "2.1-rc-3",
        "C:\\Temp\\",
        "https://a.example/b/",
        "--force",
        "-20 °C",
        "2-8°C",
    ],
)
def test_a_token_that_would_scramble_is_marked_and_then_reads_in_order(token):
    text = f"اكتب {token} هنا"  # type … here
    assert token not in get_display(text, base_dir="R")
    marked = unscrambled(TaggedText(text))
    assert token in without_marks(get_display(marked.text, base_dir="R"))
    assert unscrambled(marked) == marked


@pytest.mark.parametrize(
    "token",
    [
        "10-20",
        "50%",
        "1990-1995",
        "2020-01-15",
        "15-01-2020",
        "(PDF)",
        "Windows 11",
        "C++ Builder",
        "a@b.example",
        "%s",
    ],
)
def test_correct_arabic_is_left_alone(token):
    assert scrambled_spans(f"اكتب {token} هنا") == []


def test_marks_stay_inside_the_codes_round_their_token():
    assert str(unscrambled(tagged("لغة <1>.NET</1> و<2>C#</2>"))) == f"لغة <1>{LRM}.NET</1> و<2>C#{LRM}</2>"


@given(tagged_texts())
def test_marking_adds_nothing_but_marks(text):
    assert without_marks(str(unscrambled(text))) == without_marks(str(text))


def test_placeholders_are_told_from_percentages():
    text = "%s, %(count)d, %1$s, {name}, {{ user }}, %2: 50% of it, 20%of it, 5 % sure"
    assert [text[found.start : found.end] for found in placeholders(text)] == [
        "%s",
        "%(count)d",
        "%1$s",
        "{name}",
        "{{ user }}",
        "%2",
    ]


def test_an_address_that_runs_on_counts_as_lost():
    assert lost_literals("See www.a.example and %s, %s", "www.a.example/x %s") == ["www.a.example", "%s"]
