import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.evaluation.effort.edits import EditClassifier
from workbench.text.script import LRM

ARABIC = [
    ("قرأت كتاب", "قرأت الكتاب", {"clitic": 1}),  # a book, the book
    ("في مدرسة", "في مدرستها", {"clitic": 1}),  # a school, her school
    ("هذا كتابه", "هذا كتابها", {"clitic": 1}),  # his book, her book
    ("سيارة جديد", "سيارة جديدة", {"inflection": 1}),  # new, made feminine
    ("هذه تجربة", "هذه تجارب", {"inflection": 1}),  # an experiment, and its broken plural
    ("جاء المعلمين", "جاء المعلمون", {"inflection": 1}),  # the teachers, made nominative
    ("ذهب الى البيت", "ذهب إلى البيت", {"spelling": 1}),  # to, with its hamza
    ("قررت الحكموة", "قررت الحكومة", {"spelling": 1}),  # the government, mistyped
    ("الولد و البنت", "الولد والبنت", {"spelling": 1}),  # and the girl, with a detached wa
    ("دخل البيت", "دخل المنزل", {"word_choice": 1}),  # two words for the house
    ("جلس على", "جلس إلى", {"word_choice": 1}),  # on, to: real words a letter apart
    ("الولد ذهب أمس", "ذهب الولد أمس", {"order": 1}),  # the boy went, verb first
    ("نعم, شكرا", "نعم، شكرا", {"punctuation": 1}),  # yes, thanks
    ("عام 2020", f"عام {LRM}٢٠٢٠", {"spelling": 1}),  # the year, in other digits
]
ENGLISH = [
    ("He walk home", "He walked home", {"inflection": 1}),
    ("in paris", "in Paris", {"spelling": 1}),
    ("a big house", "a large old house", {"word_choice": 1, "added": 1}),
    ("it is very good", "it is good", {"removed": 1}),
    ("costs 15", "costs 16", {"word_choice": 1}),
    ("cats we often feed", "we often feed cat", {"inflection": 1, "order": 1}),
]


def test_arabic_edits_are_told_apart_by_morphology(workspace):
    classifier = EditClassifier(lambda: workspace.morphology)
    assert [dict(classifier.classify(draft, final)) for draft, final, _ in ARABIC] == [kinds for *_, kinds in ARABIC]


@pytest.mark.parametrize(("draft", "final", "kinds"), ENGLISH)
def test_english_edits_need_no_lexicon(draft, final, kinds):
    assert EditClassifier(pytest.fail).classify(draft, final) == kinds


@given(*[st.lists(st.sampled_from(["a", "aa", "b", "ab", "cat", "cats", ",", "1"]), max_size=7)] * 2)
def test_there_are_edits_exactly_when_the_words_differ(draft, final):
    assert bool(EditClassifier(pytest.fail).classify(" ".join(draft), " ".join(final))) == (draft != final)
