import csv

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from workbench.memory.terms.term import Term
from workbench.text.languages import LanguagePair

AR_EN = LanguagePair("ar", "en")


@pytest.fixture(scope="module")
def space(lasting_workspace):
    with lasting_workspace() as workspace:
        yield workspace


def found(space, source, target, text, languages=AR_EN, **context):
    term = Term(source, target, languages)
    space.termbases.change(add=[term])
    hits = space.termbases.find(None, text, languages, **context)
    space.termbases.change(remove=[term])
    return [text[hit.start : hit.end] for hit in hits]


@pytest.mark.parametrize(
    ("term", "meaning", "text", "words"),
    [
        ("قلم", "pen", "كتبوا وبأقلامهم رسموا", "وبأقلامهم"),  # and with their pens
        ("امرأة", "woman", "حقوق المرأة", "المرأة"),  # the woman, who loses her alif
        ("الحاسوب", "computer", "اشترى حاسوباً", "حاسوباً"),  # listed with the article
        ("لغة", "language", "وضع قاموسا للغة العربية", "للغة"),  # for the language
        ("عضو", "member", "اجتمع بأعضائها", "بأعضائها"),  # with its members
        ("محامي", "lawyer", "حضر المحامون", "المحامون"),
        ("ميزانيه", "budget", "أقرت الميزانية", "الميزانية"),  # a misspelled term
        ("ميزانية", "budget", "أقرت الميزانيه", "الميزانيه"),
        ("جهاز ذكي", "smart device", "تحديث الأجهزة الذكية", "الأجهزة الذكية"),
        ("شبكة اجتماعية", "social network", "عبر الشبكات الاجتماعية", "الشبكات الاجتماعية"),
        ("حقوق الإنسان", "human rights", "المجلس الوطني لحقوق الانسان", "لحقوق الانسان"),
        ("الصحة والسلامة", "health and safety", "قواعد للصحة والسلامة", "للصحة والسلامة"),
        ("كلمة المرور", "password", "أدخل كلمة مرورك", "كلمة مرورك"),  # your password
        ("استخدم", "use", "وسيستخدمونها غدا", "وسيستخدمونها"),  # and they will use it
        ("بلوكتشين", "blockchain", "يعمل بالبلوكتشين", "بالبلوكتشين"),  # not in the lexicon
        ("فلاشة", "flash drive", "اشتر الفلاشات", "الفلاشات"),
        ("كوفيد-19", "COVID-19", "أصيب بكوفيد ١٩ أمس", "بكوفيد ١٩"),
        ("نظام Linux", "Linux", "يعمل بنظام Linux فقط", "بنظام Linux"),
        ("كتاب", "book", "هذا ﻛﺘﺎﺏ", "ﻛﺘﺎﺏ"),  # as copied from a PDF
    ],
)
def test_an_arabic_term_is_found_in_any_of_its_forms(space, term, meaning, text, words):
    assert found(space, term, meaning, text) == [words]


@pytest.mark.parametrize(
    ("term", "meaning", "text"),
    [
        ("حث", "urging", "نشر بحث جديد"),  # research: the ba is a radical
        ("إمام", "imam", "وقف أمام الباب"),  # in front of
        ("كتابة", "writing", "قرأت كتابه"),  # his book
        ("بيانات", "data", "صدر البيان"),  # the statement
        ("عامل", "factor", "أضرب العمال"),  # the workers
        ("علم", "flag", "طلب العِلْم"),  # knowledge
        ("عَلَم", "x", "تقدمت العلوم"),  # the sciences
        ("طالبة", "student", "جاء الطلاب"),  # the male students
        ("قاعدة بيانات", "database", "هذه قاعدة، بيانات الشركة فيها"),  # a comma between
        ("قاعدة بيانات", "database", "لدينا قاعدة وبيانات"),  # a rule and data
    ],
)
def test_another_arabic_word_is_not_taken_for_the_term(space, term, meaning, text):
    assert found(space, term, meaning, text) == []


def test_a_pinned_reading_decides(space):
    text = "هذا العلم"  # this flag, or this science
    for sense, expected in ("flag", ["العلم"]), ("knowledge", []):
        reading = next(reading for reading in space.morphology.readings("العلم") if sense in reading.senses)
        assert found(space, "علم", "flag", text, pins={4: reading.id}) == expected


@pytest.mark.parametrize(
    ("term", "text", "words"),
    [
        ("policy", "Our Policies changed", ["Policies"]),
        ("child", "the children’s ward", ["children’s"]),
        ("log in", "She logged in twice", ["logged in"]),
        ("attorney general", "two attorneys general", ["attorneys general"]),
        ("analysis", "both analyses", ["analyses"]),
        ("shelf", "the shelves", ["shelves"]),
        ("save", "saving and saved", ["saving", "saved"]),
        ("data center", "data-centres", ["data-centres"]),
        ("organization", "the organisations", ["organisations"]),
        ("World Health Organization (WHO)", "the World Health Organization said", ["World Health Organization"]),
        ("NGO", "NGOs", ["NGOs"]),
        ("COVID-19", "Covid 19 cases", ["Covid 19"]),
        ("C++", "C and C++", ["C++"]),
        ("WHO", "Who is it?", []),
        ("car", "she cares, caring and cared", []),
        ("new", "the news", []),
        ("arms", "his arm", []),
        ("data center", "the data. Center it", []),
    ],
)
def test_english_terms_are_found_through_their_inflections_alone(space, term, text, words):
    assert found(space, term, "س", text, LanguagePair()) == words


def test_the_shared_cases(space, shared):
    with (shared / "cases/terms.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    assert [case for case in cases if bool(found(space, case["term"], "x", case["text"])) != int(case["found"])] == []


@example("3ﻻبَك", "ar")
@given(st.text("كتابةهوالَـ -.aB3ﻻ", max_size=14), st.sampled_from(["ar", "en"]))
def test_a_phrase_with_a_letter_is_found_in_itself(space, phrase, language):
    spans = space.termbases.locate(phrase, phrase, language)
    assert all(0 <= start < end <= len(phrase) for start, end in spans)
    assert spans or not any(letter in phrase for letter in "كتابهولaB")


def test_a_word_of_an_address_or_a_placeholder_is_no_term(space):
    text = "Libraries write to info@library.example, {library} or www.example.org/library."
    assert found(space, "library", "مكتبة", text, LanguagePair()) == ["Libraries"]
    assert found(space, "www.example.org", "الموقع", "See www.example.org.", LanguagePair()) == ["www.example.org"]
