import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.memory.memory import Settings
from workbench.memory.scoring import FuzzyText
from workbench.text.languages import LanguagePair
from workbench.text.script import KASHIDA
from workbench.text.tagged import Code, CodeKind, TaggedText

EN_AR, AR_EN = LanguagePair("en", "ar"), LanguagePair("ar", "en")
READ = "قرأ الطالب الكتاب في المكتبة عام 2020"  # The student read the book in the library in 2020


@pytest.fixture
def memory(workspace):
    return workspace.memories.open()


def store(memory, source, target, languages=EN_AR, **details):
    return memory.confirm(TaggedText(source), TaggedText(target), languages, **details)


def offers(memory, text, languages=EN_AR, context=""):
    return [(match.score, match.suggestion.text) for match in memory.search(TaggedText(text), languages, context)]


def score(text, stored=READ):
    return FuzzyText(text).score(FuzzyText(stored))


def bold(before, inside, after, number=1):
    return TaggedText.of([before, Code(CodeKind.OPEN, number), inside, Code(CodeKind.CLOSE, number), after])


def test_one_memory_serves_both_directions_and_no_other_language(memory):
    store(memory, "Open the file", "افتح الملف")
    assert offers(memory, "Open the file") == [(100, "افتح الملف")]
    assert offers(memory, "افتح الملف", AR_EN) == [(100, "Open the file")]
    assert offers(memory, "Open the file", LanguagePair("en", "fr")) == []
    assert offers(memory, "Open the files", LanguagePair("en", "fr")) == []


def test_the_same_previous_segment_makes_a_match_101(memory):
    store(memory, "Open", "افتح", context="Click:")  # the verb
    store(memory, "Open", "مفتوح", context="Status:")  # the adjective
    assert offers(memory, "Open", context="Click:") == [(101, "افتح"), (100, "مفتوح")]
    assert offers(memory, "Open", context="Other") == offers(memory, "Open") == [(100, "مفتوح")]


def test_diacritics_kashida_hamza_and_digit_style_together_cost_one_point(memory):
    store(memory, READ, "The student read", AR_EN)
    respelled = f"قَرَا الطَّالِبُ الكتـ{KASHIDA}اب فى المكتبه عام ٢٠٢٠"
    assert offers(memory, respelled, AR_EN) == [(99, "The student read")]


@pytest.mark.parametrize("form", ["والكتاب", "كتابه", "بالكتاب", "الكتابين", "الكتب", "كتابًا"])
def test_another_form_of_a_word_costs_less_than_another_word(form):
    assert score(READ.replace("الكتاب", "الجريدة")) < score(READ.replace("الكتاب", form)) < 99  # the newspaper


@pytest.mark.parametrize(
    ("one", "other"), [("file", "files"), ("stop", "stopped"), ("call", "called"), ("use", "using")]
)
def test_an_english_inflection_costs_less_than_another_word(one, other):
    assert score(f"We {one} it now", "We need it now") < score(f"We {one} it now", f"We {other} it now") < 99


def test_an_added_negation_costs_more_than_another_added_word_and_is_marked(memory):
    store(memory, READ, "The student read", AR_EN)
    [match] = memory.search(TaggedText(f"وما {READ}"), AR_EN)  # and did not
    assert match.score < score(f"ثم {READ}")  # then
    assert match.segment_alerts == ((0, 3),)


def test_a_changed_word_in_a_very_long_segment_still_costs_more_than_spelling():
    long = "word " * 300
    assert score(f"{long}5", f"{long}6") < score(f"{long}a", f"{long}b") < score(f"{long}A", f"{long}a") == 99


def test_a_changed_number_is_carried_in_the_targets_digits_and_marked(memory):
    store(memory, "I have 3 books and 2 pens", "لدي ٣ كتب وقلمان")
    [match] = memory.search(TaggedText("I have 15 books and 2 pens"), EN_AR)
    assert match.score < 100
    assert match.suggestion.text == "لدي ١٥ كتب وقلمان"
    assert (match.segment_alerts, match.source_alerts, match.suggestion_alerts) == (((7, 9),), ((7, 8),), ((4, 6),))
    assert memory.exact([(TaggedText("I have 15 books and 2 pens"), "")], EN_AR) == [None]


def test_swapped_numbers_are_carried_to_their_own_places(memory):
    store(memory, "Page 3 of 5", "من 5 صفحات، الصفحة 3")  # of 5 pages, page 3
    assert offers(memory, "Page 5 of 3")[0][1] == "من 3 صفحات، الصفحة 5"


def test_only_the_changed_one_of_two_equal_numbers_is_replaced(memory):
    store(memory, "Page 2 of 2", "الصفحة 2 من 2")
    assert offers(memory, "Page 2 of 7")[0][1] == "الصفحة 2 من 7"


def test_the_segments_own_codes_are_carried_and_other_codes_are_not_exact(memory):
    memory.confirm(bold("Press ", "Save", " now"), bold("اضغط ", "حفظ", " الآن"), EN_AR)
    same, moved, plain = bold("Press ", "Save", " now", 7), bold("", "Press", " Save now"), TaggedText("Press Save now")
    assert memory.exact([(same, "")], EN_AR)[0].suggestion == bold("اضغط ", "حفظ", " الآن", 7)
    assert memory.exact([(moved, ""), (plain, "")], EN_AR) == [None, None]
    assert [(m.score, m.suggestion) for m in memory.search(plain, EN_AR)] == [(99, TaggedText("اضغط حفظ الآن"))]


def test_white_space_round_a_segment_is_its_own(memory):
    store(memory, " Name: ", "الاسم:\n")
    assert offers(memory, "Name:  ") == [(100, "الاسم:  ")]


def test_the_newest_correction_wins_and_the_rest_is_history(memory):
    for target in ("أ", "ب", "أ", "ج", "ب"):
        store(memory, "Save the file", target, machine=TaggedText("آلي"))
    assert offers(memory, "Save the file") == [(100, "ب")]
    assert [target for _, target in offers(memory, "Save the files")] == ["ب"]
    history = memory.history("Save the file", EN_AR)
    assert [(unit.target.text, unit.machine.text) for unit in history] == [("ب", "آلي"), ("ج", "آلي"), ("أ", "آلي")]


def test_a_translation_that_was_corrected_is_not_exact_when_read_backwards(memory):
    for target in ("افتح الملف", "أغلق الملف"):  # open the file; close the file
        store(memory, "Close the file", target)
    found = memory.exact([(TaggedText("افتح الملف"), ""), (TaggedText("أغلق الملف"), "")], AR_EN)
    assert [match and match.score for match in found] == [None, 100]


def test_retracting_a_confirmation_brings_back_the_one_before(memory):
    for target in ("أ", "ب"):
        store(memory, "Save the file", target)
    redo = memory.retract(store(memory, "Save the file", "أ"))
    assert (offers(memory, "Save the file"), memory.count()) == ([(100, "ب")], 2)
    memory.retract(redo)
    assert (offers(memory, "Save the file"), memory.count()) == ([(100, "أ")], 2)


def test_undoing_and_redoing_several_confirmations_leaves_no_stray_unit(memory):
    first, second = store(memory, "Save", "أ"), store(memory, "Save", "أ")
    memory.retract(second)
    memory.retract(first)
    assert memory.count() == 0


def test_a_penalty_keeps_a_match_out_of_pretranslation(memory):
    store(memory, "Open", "افتح", context="Click")
    memory.configure(Settings(penalty=1))
    assert offers(memory, "Open", context="Click") == [(99, "افتح")]
    assert memory.exact([(TaggedText("Open"), "Click")], EN_AR) == [None]


@given(st.text(max_size=30), st.text(max_size=30))
def test_only_the_same_text_scores_100(one, other):
    assert 0 <= score(one, other) == score(other, one) <= 100
    assert (score(one, other) == 100) == (one == other)


def test_a_typed_number_costs_little_and_the_match_is_numbered_like_the_segment(memory):
    store(memory, "Intended use", "الغرض من الاستخدام")
    store(memory, "4.2 Storage", "4-2 التخزين")
    assert offers(memory, "1. Intended use") == [(98, "1. الغرض من الاستخدام")]
    assert offers(memory, "Storage") == [(98, "التخزين")]
