from hypothesis import given
from hypothesis import strategies as st

from tests.examples import CHARACTERS, tagged
from workbench.text.differences import differences
from workbench.text.finding import Query
from workbench.text.script import fold

texts = st.text(CHARACTERS, max_size=30)


def marked(text, spans):
    return [text[start:end] for start, end in spans]


def test_a_changed_clitic_is_marked_inside_its_word_and_another_word_whole():
    old, new = "قرأ الكتاب أمس 15 مرة", "قرأ والكتاب اليوم 16 مرة"  # read the book yesterday / and the book today
    changes = differences(old, new)
    assert marked(old, changes.removed) == ["أمس 15"]
    assert marked(new, changes.added) == ["و", "اليوم 16"]


@given(texts, texts)
def test_differences_are_ordered_spans_of_their_own_texts(old, new):
    changes = differences(old, new)
    for text, spans in ((old, changes.removed), (new, changes.added)):
        edges = [0, *(edge for span in spans for edge in span), len(text)]
        assert edges == sorted(edges)
    assert differences(old, old).added == ()


def test_a_search_ignores_diacritics_kashida_and_hamza_unless_exact():
    text = "😀 كَتَبَ كتـــب إدارة"  # wrote, books, management
    assert marked(text, Query("كتب").spans(text)) == ["كَتَبَ", "كتـــب"]
    assert marked(text, Query("ادارة").spans(text)) == ["إدارة"]
    assert Query("كتب", exact=True).spans(text) == []


def test_replacing_whole_words_keeps_codes():
    assert str(Query("cat", whole_words=True).replaced(tagged("<1>Cat</1> cats"), "dog")) == "<1>dog</1> cats"


@given(texts, st.text("abكتب ", min_size=1, max_size=3))
def test_what_is_found_folds_to_the_query(text, query):
    spans = Query(query).spans(text)
    assert bool(spans) == (query in fold(text))
    assert all(fold(found) == query for found in marked(text, spans))
