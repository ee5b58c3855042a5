import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.text.direction import unscrambled
from workbench.text.markup.branches import DEEPEST, BrokenSyntaxError, choices_in, parsed, parts_of
from workbench.text.markup.mark import MarkKind
from workbench.text.markup.scanning import marks
from workbench.text.tagged import TaggedText

PIECES = [*"%{}$<>/[]()`*_~:&;#|' a1", "%s", "<b>", "</b>", "**", "{n, plural,", " one {", " other {", "}}", "{0} "]


def written(text, *kinds):
    return [text[mark.start : mark.end] for mark in marks(text) if not kinds or mark.kind in kinds]


@pytest.mark.parametrize(
    "placeholder",
    [
        "%s",
        "%zu",
        "%S",
        "%lld",
        "%-8s",
        "%05.1f",
        "%2$d",
        "%*d",
        "%(user)s",
        "%<PRIx32>",
        "%@",
        "%1$@",
        "%#@files@",
        "%L2",
        "%Ln",
        "%-d",
        "%Y",
        "%owner%",
        "%APPNAME",
        "%{count}",
        "%<sum>.2f",
        ":minutes",
        "{}",
        "{0}",
        "{total:,.2f}",
        "{user.name}",
        "{0,number}",
        "{{days}}",
        "{{{html}}}",
        "${dir}",
        "$HOME",
        "$NAME$",
        "{$name}",
        "#{user}",
        "\\(title)",
        "&brandName;",
    ],
)
def test_every_style_of_placeholder_is_one_mark(placeholder):
    assert written(f"Here {placeholder} stands.", MarkKind.PLACEHOLDER) == [placeholder]
    assert written(f"هنا {placeholder}، فقط", MarkKind.PLACEHOLDER) == [placeholder]  # here ..., only


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ('<a href="/x?y=%s" title="a > b">', "</a>"),
        ("<3>", "</3>"),
        ("{{em}}", "{{/em}}"),
        ("[url=https://a.example]", "[/url]"),
        ("**", "**"),
        ("_", "_"),
        ("~~", "~~"),
        ("[", "](help/start.md)"),
        (":doc:`", " <intro>`"),
        ("`", " <https://a.example>`_"),
    ],
)
def test_the_words_between_a_pair_of_tags_are_left_to_translate(opening, closing):
    text = f"Read {opening}the manual{closing} first."
    first, last = marks(text)
    assert written(text) == [opening, closing]
    assert (first.mate, last.mate) == (last.start, first.start)


@pytest.mark.parametrize(
    "prose",
    [
        "Up to 50%off, and 20% sure.",
        "It is 3 * 4 * 5, and a*b*c.",
        "Prices* and taxes* vary.",
        "Sign here: ________ and file_name_here.",
        "Use <file> or [options] at 10:30.",
        "See section 5[1](a); x < y and y > z.",
        "It fell 5 mm a day, for US$5.",
        "Note:this is Q&A; R&D too.",
        "Delete *.tmp and *.bak files.",
        "Home | About | Contact",
        "https://a.example/caf%C3%A9/a_b_c",
    ],
)
def test_prose_has_no_markup(prose):
    assert written(prose) == []


@pytest.mark.parametrize("pattern", ["yyyy-MM-dd'T'HH:mm:ss", "EEE, d MMM yyyy", "h:mm a", "j F Y"])
def test_a_date_pattern_is_one_mark(pattern):
    assert written(pattern, MarkKind.DATE_PATTERN) == [pattern]


def test_the_number_sign_is_a_placeholder_only_in_a_plural():
    text = "#1: {g, select, a {# x} other {{n, plural, other {# y '#'}}}}"
    assert [mark.start for mark in marks(text) if mark.kind is MarkKind.PLACEHOLDER] == [text.index("# y")]
    assert [choice.argument for choice in choices_in(parts_of(text))] == ["g", "n"]


@pytest.mark.parametrize(
    "broken",
    [
        "{n, plural, one {a} other {b}",
        "{n, plural, one a}",
        "{n, plural,}",
        "{n, plural, other {b}}}",
        "{n, select, other {" * (DEEPEST + 1) + "}}" * (DEEPEST + 1),
    ],
)
def test_broken_or_endless_icu_is_refused_with_its_place(broken):
    with pytest.raises(BrokenSyntaxError) as error:
        parsed(broken)
    assert 0 <= error.value.offset < len(broken)


def test_no_direction_mark_goes_into_markup():
    text = TaggedText("انظر {{b}}هنا{{/b}} و``open()`` و[هذا](/docs/a.md)")  # see here and ... and this
    assert unscrambled(text) == text


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_marks_are_in_order_and_pairs_point_at_each_other(text):
    found = marks(text)
    edges = [0, *(edge for mark in found for edge in (mark.start, mark.end)), len(text)]
    assert edges == sorted(edges)
    mates = {mark.start: mark.mate for mark in found if mark.mate >= 0}
    assert all(mates[mate] == start for start, mate in mates.items())


def test_the_number_sign_before_a_numbers_placeholder_is_text():
    assert written("Order #{orderId}, try #{0}", MarkKind.PLACEHOLDER) == ["{orderId}", "{0}"]
