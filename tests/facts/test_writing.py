import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from workbench.facts.dates import with_gregorian_dates
from workbench.facts.reading import facts_in
from workbench.facts.restating import changed_facts
from workbench.facts.spelling import Case, arabic_cardinal, arabic_ordinal, english_cardinal, english_ordinal
from workbench.facts.writing import Setting, written
from workbench.language.splicing import edited
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

_NUMBERS = st.one_of(st.integers(1, 2500), st.integers(1, 10**12), st.integers(1, 999).map(lambda n: n * 1000))


@given(_NUMBERS, st.sampled_from(Case), st.booleans(), st.booleans())
@example(302_000, Case.NOMINATIVE, False, True)
def test_a_spelled_number_is_read_back(value, case, is_feminine, governs):
    # Only the noun that it governs, here "book", tells a dual from an accusative.
    arabic = arabic_cardinal(value, case, is_feminine=is_feminine, governs=governs) + " كتاب" * governs
    for words, language in ((arabic, "ar"), (english_cardinal(value), "en")):
        assert [fact.values[0] for fact in facts_in(words, language)] == [value]


@given(st.integers(1, 999), st.sampled_from(Case), st.booleans())
def test_a_spelled_ordinal_is_read_back(value, case, is_feminine):
    for words, language in (
        (arabic_ordinal(value, case, is_feminine=is_feminine), "ar"),
        (english_ordinal(value), "en"),
    ):
        assert [fact.values[0] for fact in facts_in(words, language)] == [value]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("3 km", "3 كيلومترات"),
        ("15 km", "15 كيلومترًا"),
        ("100 km", "100 كيلومتر"),
        ("OMR 7", "7 ريالات عمانية"),
        ("OMR 70", "70 ريالًا عمانيًا"),
        ("$4–6bn", "4–6 مليارات دولار"),
        ("three years", "ثلاث سنوات"),
        ("three days", "ثلاثة أيام"),
        ("twelve hours", "اثنتي عشرة ساعة"),
        ("twenty-one (21) years", "إحدى وعشرين (21) سنة"),
        ("two (2) months", "شهرين (2)"),
        ("two hundred thousand dinars", "مائتي ألف دينار"),
        ("two thousand and fifteen dinars", "ألفين وخمسة عشر دينارًا"),
        ("one and a half years", "سنة ونصف"),
        ("seven percent (7%)", "سبعة في المائة"),
        ("80 km/h", "80 كيلومترًا في الساعة"),
        ("3 Dhul Qadah 1440 AH", "3 ذي القعدة 1440هـ"),
        ("9:00 GMT", "9:00 بتوقيت غرينتش"),
        ("10/31/2022", "31/10/2022"),
        ("4:05 p.m.", "4:05 مساءً"),
        ("٧٥ ج.م", "EGP 75"),
        ("٥ ملغ/كغ", "5 mg/kg"),
        ("ألفان وستمائة ليرة لبنانية", "two thousand six hundred Lebanese pounds"),
        ("ثمانينيات القرن الماضي", "the 1980s"),
        ("نصف لتر", "half a liter"),
        ("٢ كانون الثاني ٢٠٠١م", "2 January 2001"),
    ],
)
def test_a_fact_is_written_in_the_other_language(text, wanted):
    source, target = ("ar", "en") if has_arabic(text) else ("en", "ar")
    assert written(facts_in(text, source)[0], text, Setting(target)) == wanted


def test_a_subject_is_in_the_nominative_and_an_object_in_the_accusative():
    assert arabic_cardinal(2212, Case.NOMINATIVE) == "ألفان ومائتان واثنا عشر"
    assert arabic_cardinal(1_011_001, Case.ACCUSATIVE) == "مليونًا وأحد عشر ألفًا وواحدًا"
    assert arabic_ordinal(121, Case.NOMINATIVE, is_feminine=True) == "الحادية والعشرون بعد المائة"


@pytest.mark.parametrize(
    ("old", "new", "target", "wanted"),
    [
        ("within ten (10) days", "within five (5) days", "خلال عشرة (10) أيام", "خلال خمسة (5) أيام"),
        ("within ten (10) days", "within sixty (60) days", "خلال عشرة (10) أيام", "خلال ستين (60) يومًا"),
        ("within 3 years", "within 2 years", "خلال ثلاث سنوات", "خلال سنتين"),
        ("four copies", "six copies", "أربع نسخ", "ست نسخ"),
        ("page 3 of 5", "page 5 of 3", "الصفحة ٣ من ٥", "الصفحة ٥ من ٣"),
        ("on 3 May 2020", "on 9 June 2020", "في 3 أيار/مايو 2020م", "في 9 حزيران/يونيو 2020م"),
        ("USD 500 each", "SAR 45 each", "بمبلغ 500 دولار أمريكي", "بمبلغ 45 ريالًا سعوديًا"),
        ("Article 4", "Article 12", "المادة الرابعة", "المادة الثانية عشرة"),
    ],
)
def test_a_stored_translation_takes_new_facts_in_its_own_manner(old, new, target, wanted):
    assert edited(target, [edit for *_, edit in changed_facts(new, old, target, LanguagePair())]) == wanted


def test_a_hijri_date_can_be_given_its_gregorian_day_once():
    text = edited(first := "Dated 1 Ramadan 1445 AH.", with_gregorian_dates(first, "en"))
    assert text == "Dated 1 Ramadan 1445 AH (11 March 2024)."
    assert not with_gregorian_dates(text, "en")
