from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import tagged
from tests.scripted import Scripted, install
from workbench.drafting.reference.composing import Composer
from workbench.drafting.reference.entries import labels, reference
from workbench.drafting.reference.wordings import LONGEST, Wordings
from workbench.jobs.filling import Fill, Filling
from workbench.jobs.segment import FROM_DICTIONARY, FROM_MEMORY, FROM_REFERENCE, FROM_REFERENCE_AND_ENGINE, Key, Segment
from workbench.language.quran import quotations
from workbench.memory.terms.term import Term
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import KASHIDA, has_arabic
from workbench.text.tagged import TaggedText

INTO_ARABIC, INTO_ENGLISH = LanguagePair(ENGLISH, ARABIC), LanguagePair(ARABIC, ENGLISH)
ANSWERS = {
    "we have moved.": "لقد انتقلنا.",
    "لقد انتقلنا.": "We have moved.",
    "Blue": "أزرق.",
    "Sponsor": "الراعي",
    "Time flies, as they say.": "الوقت يمضي كما يقولون.",
    "الكزبرة:": "Kipper:",
    "الابتكار": "Innovation",
    "Saffron": "ساكرون",
    "وهو حق.": "It is true.",
}
# "With hardship comes ease."
VERSE = "﴿إِنَّ مَعَ الْعُسْرِ يُسْرًا﴾"


@pytest.fixture
def engine(workspace, monkeypatch):
    return install(monkeypatch, workspace, Scripted(ANSWERS))


@pytest.fixture
def draft(workspace, engine):
    def draft(*sources, **choices):
        drafter = workspace.drafter(INTO_ENGLISH if has_arabic(sources[0]) else INTO_ARABIC, None, None)
        segments = [Segment(Key(0, at, 0), tagged(source)) for at, source in enumerate(sources)]
        return replace(drafter, adaptation=None, **choices).drafted(segments)[-1]

    return draft


def test_every_row_is_well_formed_and_found_by_each_of_its_wordings():
    rows = list(labels())
    assert len(rows) >= 2000
    for label, only in rows:
        assert only in ("", ARABIC, ENGLISH)
        assert all(map(has_arabic, label.arabic)) and not any(map(has_arabic, label.english))
        for language in [only] if only else [ARABIC, ENGLISH]:
            for wording in label.wordings(language):
                assert len(wording) <= LONGEST
                assert label in reference(language).senses(wording) + reference(language).abbreviations(wording)


def test_labels_are_found_however_they_are_written_and_composed(draft, engine):
    expected = {
        f"٣- مكان الإزدي{KASHIDA * 3}اد:": "3- Place of birth:",
        "مُطلَّقة": "Divorced",
        "متزوج/ة": "Married",
        "ناجح / راسب": "Pass / Fail",
        "ص.ب ٩٠٢": "P.O. Box 902",
        "المادة الثالثة": "Article 3",
        "الشريك الثاني": "Second partner",
        "الدائرة المدنية الرابعة": "Fourth Civil Circuit",
        "توقيع المقترض": "Signature of the borrower",
        "الكمية والسعر": "Quantity and price",
        "Guarantor's passport number": "رقم جواز سفر الضامن",
        "النوع: أنثى": "Sex: Female",
        "اسم الأب / محمد أحمد علي": "Father's name: Mohammed Ahmed Ali",
        "تحية طيبة وبعد،،،": "Greetings,",
        "BLOOD GROUP *": "فصيلة الدم *",
        "Annex D": "الملحق د",
        "No.": "رقم",
        "No": "لا",
        "Policy No.:": "رقم وثيقة التأمين:",
        "Page 3 of 9": "الصفحة 3 من 9",
        "Other (please specify)": "أخرى (يرجى التحديد)",
        "<1>Result:</1> Negative": "<1>النتيجة:</1> سلبي",
        "Sex: Male, Status: Pending": "الجنس: ذكر، الحالة: قيد الانتظار",
        "&Print...": "&طباعة...",
    }
    drafts = {source: draft(source) for source in expected}
    assert {source: str(each.target) for source, each in drafts.items()} == expected
    assert {each.origin for each in drafts.values()} == {FROM_REFERENCE}
    assert not engine.batches


def test_a_value_and_the_rest_of_a_sentence_are_the_engines(draft):
    assert draft("Eye colour: Blue").target.text == "لون العينين: أزرق"
    assert draft("Dear Sirs, we have moved.").target.text == "السادة المحترمون، لقد انتقلنا."
    assert draft("تحية طيبة، لقد انتقلنا.").target.text == "Greetings, we have moved."
    assert draft("Time flies, as they say.").origin == "scripted"


def test_a_sentence_that_is_mostly_the_engines_is_not_marked_as_the_references(draft):
    assert draft("Eye colour: Blue").origin == FROM_REFERENCE
    assert draft("Warning: keep it away from water.").origin == FROM_REFERENCE_AND_ENGINE


def test_a_name_is_not_taken_for_a_value(draft):
    # Najih is a name, and the word for "passed".
    assert draft("النتيجة: ناجح").target.text == "Result: Pass"
    assert draft("الاسم: ناجح").target.text.startswith("Name: Na")
    assert draft("الاسم", "ناجح").target.text.startswith("Na")
    assert draft("سعيد").origin != FROM_REFERENCE


def test_the_dictionary_replaces_a_wild_guess_at_a_rare_word_but_not_a_synonym(draft):
    coriander = draft("الكزبرة:")
    assert (coriander.target.text, coriander.origin) == ("Coriander:", FROM_DICTIONARY)
    assert draft("Saffron").target.text == "زعفران"
    assert draft("الابتكار").target.text == "Innovation"


def test_an_english_heading_in_an_arabic_file_stays_english(workspace, engine):
    drafter = workspace.drafter(INTO_ENGLISH, None, None)
    assert drafter.drafted([Segment(Key(0, 0, 0), TaggedText("Quantity"))])[0].target.text == "Quantity"


def test_the_documents_other_labels_choose_the_sense(draft):
    assert draft("المادة").target.text == "Article"
    assert draft("رقم الجلوس", "المعدل التراكمي", "العام الدراسي", "المادة").target.text == "Subject"


def test_the_clients_memory_and_terms_come_first(workspace, draft):
    workspace.memories.open().confirm(TaggedText("Surname"), TaggedText("الكنية"), INTO_ARABIC)
    assert draft("Surname").origin == FROM_MEMORY
    assert draft("Surname / Age").target.text == "الكنية / العمر"
    assert draft("Sponsor").target.text == "الكفيل"
    workspace.termbases.change(add=[Term("Sponsor", "الراعي", INTO_ARABIC)])
    assert draft("Sponsor").target.text == "الراعي"


@pytest.mark.parametrize("fill", [Fill.MEMORY, Fill.NOTHING])
def test_it_fills_nothing_where_machine_translation_is_off(draft, fill):
    assert draft("Marital status", own_filling=Filling(fill)).awaits_draft


@given(
    st.lists(st.sampled_from([*"()[]:/.,*-_ \t1B", "Name", "Annex", "No", "Dear Sir", "Regards", "   "])).map("".join)
)
def test_the_pieces_cover_the_text_once(text):
    pieces = Composer(Wordings(reference(ENGLISH)), text).pieces()
    assert not pieces or "".join(text[piece.start : piece.end] for piece in pieces) == text


def test_a_verse_is_left_as_it_is_with_a_finding(workspace, draft, engine):
    made = draft(f"قال تعالى: {VERSE} وهو حق.")
    assert made.target.text == f"God Almighty says: {VERSE} it is true."
    assert engine.batches == [["وهو حق."]]
    checker = workspace.checker(INTO_ENGLISH, None)
    assert [each.text_in(made.target) for each in checker.check(made.source, made.target) if each.rule == "quran"] == [
        VERSE
    ]
    assert "quran" not in {each.rule for each in checker.check(made.source, TaggedText("With hardship comes ease."))}


@pytest.mark.parametrize(
    ("text", "verses"),
    [
        # "Say: my Lord, increase me in knowledge", after "He, exalted, said" or before "God has spoken the truth".
        ("قال تعالى: «وقل رب زدني علما» للنبي", ["«وقل رب زدني علما»"]),
        ("قَالَ اللهُ تَعَالَى: وقل رب زدني علما", ["وقل رب زدني علما"]),
        ("وقل رب زدني علما، صدق الله العظيم", ["وقل رب زدني علما"]),
        ("﴿وقل رب زدني علما.", ["﴿وقل رب زدني علما."]),
        ('"With hardship comes ease" (Quran 94:6) is apt.', ['"With hardship comes ease" (Quran 94:6)']),
        # "The minister said: we will come, God willing."
        ("قال الوزير: «سنحضر إن شاء الله تعالى»", []),
        ('The insurance says "no".', []),
    ],
)
def test_a_quotation_is_told_by_its_brackets_or_formulas(text, verses):
    assert [text[start:end] for start, end in quotations(text)] == verses


def test_the_state_on_a_letterhead_and_a_party_that_is_a_company_have_their_official_wording(draft):
    # The Kingdom of Morocco; the appellant, in the feminine.
    assert [draft(each).target.text for each in ("المملكة المغربية", "المستأنفة")] == [
        "Kingdom of Morocco",
        "Appellant",
    ]


def test_a_court_with_its_town_and_a_lead_before_a_date_or_a_name_are_composed(draft):
    assert draft("محكمة الأسرة بطنطا").target.text == "Family Court in Tanta"
    assert draft("برئاسة الدكتور أحمد حسن").target.text == "Presided over by Dr. Ahmed Hassan"
    assert draft("صدرت في 3/4/2021").target.text == "Issued on 3/4/2021"
    assert draft("صدرت في ثلاثة أجزاء").origin != FROM_REFERENCE  # It came out in three parts


def test_a_word_that_is_a_name_and_a_status_is_told_by_the_labels_round_it(draft, workspace):
    assert draft("بكر").target.text == "Bakr"
    assert draft("الشاهد الأول", "الشاهد الثاني", "المأذون", "المهر", "بكر").target.text == "Previously unmarried"
    check = workspace.checker(INTO_ENGLISH, None, ()).check
    rules = [[each.rule for each in check(tagged("بكر"), tagged(target))] for target in ("Virgin", "Hassan")]
    assert rules == [[], ["name"]]


def test_a_label_that_the_memory_has_before_another_value_is_reused(workspace, draft):
    workspace.memories.open().confirm(
        TaggedText("Title: General Manager"), TaggedText("الصفة: المدير العام"), INTO_ARABIC
    )
    assert draft("Title: Chief Executive Officer").target.text.startswith("الصفة: ")
