import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import tagged
from tests.scripted import Scripted
from workbench.drafting.code_placement import place_codes, with_codes
from workbench.drafting.finishing import finished
from workbench.progress import unreported
from workbench.text.codes import code_faults
from workbench.text.languages import LanguagePair
from workbench.text.style import Style, in_style
from workbench.text.tagged import Code, CodeKind, TaggedText
from workbench.text.words import tokens

_TEXTS = st.text(" ab,.لم", max_size=6)


def in_plain_style(source, draft):
    return in_style(draft, LanguagePair(), Style(), source)


@st.composite
def sources(draw):
    """Nested pairs and lone codes, cut anywhere, as a sentence is cut from a paragraph."""
    parts, open_now = [], []
    for number, kind in enumerate(draw(st.lists(st.sampled_from(CodeKind), max_size=9)), 1):
        parts.append(draw(_TEXTS))
        if kind is not CodeKind.CLOSE:
            parts.append(Code(kind, number))
            open_now += [number] * (kind is CodeKind.OPEN)
        elif open_now:
            parts.append(Code(kind, open_now.pop()))
    return TaggedText.of([*parts[draw(st.integers(0, 3)) :], draw(_TEXTS)])


@given(sources(), st.text(" ab,.لم", max_size=25), st.randoms())
def test_placed_codes_are_always_complete_and_well_nested(source, translation, chance):
    links = [(a, b, chance.random()) for a in tokens(source.text) for b in tokens(translation) if chance.random() < 0.3]
    draft = place_codes(source, translation, {}, links)
    offsets = [offset for offset, _ in draft.codes]
    assert draft.text == translation
    assert not code_faults(source, draft)
    assert offsets == sorted(offsets) and all(0 <= offset <= len(translation) for offset in offsets)


@pytest.mark.parametrize(
    ("source", "translation", "wanted"),
    [
        ("He bought a <1>red</1> <2>car</2>.", "اشترى سيارة حمراء.", "اشترى <2>سيارة</2> <1>حمراء</1>."),
        ("The <1>new <2>law</2></1> was published.", "نشر القانون الجديد.", "نشر <1><2>القانون</2> الجديد</1>."),
        ("The minister<1/> arrived yesterday.", "وصل الوزير أمس.", "وصل الوزير<1/> أمس."),
        ("The minister <1/> <2/> arrived.", "وصل الوزير.", "وصل <1/> <2/> الوزير."),
        ("Total sales<1>**</1> rose.", "ارتفع إجمالي المبيعات.", "ارتفع إجمالي المبيعات<1></1>."),
        ("Total sales<1>**</1> rose.", "ارتفع إجمالي المبيعات**.", "ارتفع إجمالي المبيعات<1>**</1>."),
        ("<1>Save the file.</1><2/>", "احفظ الملف.", "<1>احفظ الملف.</1><2/>"),
    ],
)
def test_codes_follow_their_words_when_the_order_changes(source, translation, wanted):
    links = {
        "سيارة": "car",
        "حمراء": "red",
        "القانون": "law",
        "الجديد": "new",
        "الوزير": "minister",
        "المبيعات": "sales",
    }
    engine = Scripted({"red": "أحمر", "car": "سيارة", "law": "قانون", "new law": "قانون جديد"}, links=links)
    (draft,) = with_codes(engine, [tagged(source)], [translation], LanguagePair(), unreported)
    assert str(draft) == wanted


def raised(*parts):
    """Every other part is a superscript."""
    pairs = [[Code(kind, at, "<sup>") for kind in (CodeKind.OPEN, CodeKind.CLOSE)] for at in range(len(parts))]
    return TaggedText.of(
        piece for at, part in enumerate(parts) for piece in ([pairs[at][0], part, pairs[at][1]] if at % 2 else [part])
    )


@pytest.mark.parametrize(
    ("source", "translation", "wanted"),
    [
        (raised("It holds 10", "9", " bytes."), "يسع 109 بايت.", "يسع 10<1>9</1> بايت."),
        (raised("Pour 5 cm", "3", " in."), "اسكب 5 سم3.", "اسكب 5 سم<1>3</1>."),
        (raised("It is the 2", "nd", ""), "إنه الثاني", "إنه الثاني<1></1>"),
        (raised("It is safe", "14", "."), "إنه آمن.", "إنه آمن<1>14</1>."),
    ],
)
def test_a_superscript_raises_its_own_characters_or_none(source, translation, wanted):
    engine = Scripted(links={"آمن": "safe"})
    assert str(with_codes(engine, [source], [translation], LanguagePair(), unreported)[0]) == wanted


@pytest.mark.parametrize(
    ("source", "translation", "wanted"),
    [
        ("Under Article <1/>, fees rise.", "بموجب المادة ، ترتفع الرسوم.", "بموجب المادة <1/>، ترتفع الرسوم."),
        ("Article <1/> applies.", "تنطبق المادة.", "تنطبق المادة <1/>."),
    ],
)
def test_a_cross_reference_stays_with_its_word(source, translation, wanted):
    engine = Scripted(links={"المادة": "Article", "الرسوم": "fees", "تنطبق": "applies"})
    (draft,) = finished(engine, [tagged(source)], [translation], LanguagePair(), in_plain_style, unreported)
    assert str(draft) == wanted


def test_a_code_does_not_enter_a_dotted_abbreviation():
    phrases = {"Sahm LLC": "سهم ذ.م"}
    draft = place_codes(tagged("<1>Sahm LLC</1>, the seller"), "سهم ذ.م.م، البائع", phrases)
    assert str(draft) == "<1>سهم ذ.م.م</1>، البائع"
