import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.facts.comparing import differences
from workbench.facts.contradictions import contradictions
from workbench.facts.restating import changed_facts, mending
from workbench.language.splicing import edited
from workbench.text.languages import LanguagePair

INTO_ARABIC = LanguagePair()
_SIGNS = "( ) / - : % 0 1 2 7 12 30 1445 2020 1,500 2.5 1.2.3 3/4/2021 9:30 ½ ≥ 😀"
_ENGLISH = "one two a and half third twenty hundred million of to May Monday Safar AH pm $ SAR k m km/ days per"
_ARABIC = "ألف ألفا ونصف ثلاثة وعشرون عشر مائة الثالثة ريال وخمسون هللة سنة يومين م هـ صفر آذار الساعة مساءً شهريًا ٢٠٢٠"


def texts(words):
    pieces = st.tuples(st.sampled_from(f"{words} {_SIGNS}".split()), st.sampled_from([" ", " ", " ", ""]))
    return st.lists(pieces, min_size=1, max_size=7).map(lambda each: "".join(map("".join, each)).strip())


@settings(max_examples=150)
@given(texts(_ENGLISH), texts(_ENGLISH), texts(_ARABIC), texts(_ARABIC))
def test_any_two_texts_can_be_compared_mended_and_drafted(english, other_english, arabic, other_arabic):
    ways = (english, other_english, arabic, INTO_ARABIC), (arabic, other_arabic, english, INTO_ARABIC.reversed())
    for source, other, target, languages in ways:
        assert not changed_facts(source, source, target, languages)
        edits = [edit for *_, edit in changed_facts(other, source, target, languages) if edit]
        assert all(0 <= start <= end <= len(target) for start, end, _ in edits)
        assert all(words.start != digits.start for words, digits in contradictions(target, languages.target))
        for difference in differences(source, target, languages):
            edit = mending(difference, source, target, languages.target)
            assert not edit or 0 <= edit[0] <= edit[1] <= len(target)
        assert machine_translations(Scripted({}, target), [source], languages)[0]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("on 1 Ramadan 1445 AH", "في 1 رمضان 1445هـ (11 مارس 2024م)"),  # with its Gregorian day
        ("from March 5 to 7, 2020", "من 5 إلى 7 آذار 2020"),
        ("the 2009 H1N1 alpha particle test", "اختبار جسيم ألفا H1N1 لعام 2009"),
        ("call 800 311 2040", "اتصل على 8003112040"),
        ("for one Hijri year", "لمدة سنة هجرية واحدة"),
        ("at a quarter to nine", "في التاسعة إلا ربعًا"),
        ("from -20 to -5 °C", "من 20 إلى 5 درجات مئوية تحت الصفر"),
        ("in nineteen sixty-two", "في عام 1962"),
        ("from 1 May 2020 to 3 June 2020", "من 1 مايو إلى 3 يونيو 2020"),
        ("within 12 months", "خلال سنة"),
        ("within two working days", "خلال يومي عمل"),
        ("between 5 and 10 million", "بين خمسة ملايين وعشرة ملايين"),
        ("USD 500 (five hundred dollars)", "خمسمائة دولار"),
        ("call +44 20 7946 0000", "اتصل على +442079460000"),
        ("under Clause 4.2.1", "بموجب البند 4/2/1"),
    ],
)
def test_the_same_facts_may_be_put_otherwise(source, target):
    assert not differences(source, target, INTO_ARABIC)


@pytest.mark.parametrize(
    ("source", "target", "mended"),
    [
        ("5 mg in 10 ml", "5 مل في 10 مل", "5 مليغرامات في 10 مل"),
        ("on 2 June 2019", "في 2/7/2019", "في 2/6/2019"),
        ("Article 9", "المادة السابعة", "المادة التاسعة"),
        ("fifteen (15) working days", "عشرة (10) أيام عمل", "خمسة عشر (15) يوم عمل"),
    ],
)
def test_the_fix_ends_the_difference(source, target, mended):
    (difference,) = differences(source, target, INTO_ARABIC)
    assert edited(target, [mending(difference, source, target, "ar")]) == mended
    assert not differences(source, mended, INTO_ARABIC)


def test_the_calendar_of_a_length_of_time_is_a_fact():
    source = "The lease runs for five Hijri years."
    assert not differences(source, "مدة الإيجار خمس سنوات هجرية.", INTO_ARABIC)
    [changed] = differences(source, "مدة الإيجار خمس سنوات ميلادية.", INTO_ARABIC)  # …Gregorian years
    assert source[changed.wanted.start : changed.wanted.end] == "Hijri"


def test_round_the_clock_stands_for_its_figures_and_no_others():
    target = "دعم على مدار الساعة"  # Support round the clock
    assert not differences("24/7 support", target, LanguagePair())
    assert differences("24/7 support for 7 branches", target, LanguagePair())


@pytest.mark.parametrize(
    ("english", "arabic", "wrong"),
    [
        ("for forty-two million dinars", "باثنين وأربعين مليون دينار", "for forty million dinars"),
        ("at twenty-two percent", "باثنين وعشرين في المائة", "at twenty percent"),
        ("two-fifths of the crop", "لقاء خمسي المحصول", "one-fifth of the crop"),
        ("two-fifths of the proceeds", "خمسا المتحصلات", "three-fifths of the proceeds"),
        ("two-thirds of the rate", "وهو ثلثا سعر التشغيل", "half of the rate"),
        ("two thirds for the elder", "للكبرى ثلثاه", "one third for the elder"),
        ("three quarters of it", "ثلاثة أرباعه", "three of it"),
        ("seven and a half square meters", "سبعة أمتار مربعة ونصف المتر", "seven square meters"),
        ("within five banking days", "خلال خمسة أيام مصرفية", "within five days"),
        ("plus or minus 6 mm", "6 مم زيادة أو نقصانًا", "minus 6 mm"),
        ("a five-year plan for growth", "خطة خمسية للنمو", "two-fifths of a plan for growth"),
        ("the five-year limitation", "التقادم الخمسي", "the three-year limitation"),
        ("the court sat and read out the decision", "انعقدت المحكمة وتلت القرار", "the court read out 3 decisions"),
        ("continued cohabitation", "دوام العشرة", "ten years of cohabitation"),
        ("your APR and IRR", "معدل النسبة ومعدل العائد", "your rate on 5 APR 2020"),
        ("two originals, one for each", "نسختين أصليتين، لكل نسخة", "three originals"),
    ],
)
def test_the_wordings_of_deeds_and_judgments_are_read_at_their_value(english, arabic, wrong):
    assert not differences(english, arabic, INTO_ARABIC)
    assert not differences(arabic, english, INTO_ARABIC.reversed())
    assert differences(wrong, arabic, INTO_ARABIC)
