import pytest

from workbench.memory.hits import Mode
from workbench.memory.memories import Memories
from workbench.storage.choices import Choices
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIRS = {
    "I read the new book": "قرأت الكِتَابَ الجديد",
    "And with their new books": "وبكتبهم الجديدة",
    "The library is closed": "المكتبة مغلقة",
    "The officials said 50%": "قال المسؤولون 50%",
    "They say it is a notebook": "يقولون إنه دفتر",
}


def filled(memories):
    for source, target in PAIRS.items():
        memories.open().confirm(TaggedText(source), TaggedText(target), LanguagePair())
    return memories


def marked(memories, text, language, mode):
    hits = memories.concordance(None, text, language, mode)
    sides = [((hit.unit.source if language == "en" else hit.unit.target).text, hit.spans) for hit in hits]
    return [side[start:end] for side, spans in reversed(sides) for start, end in spans]


@pytest.mark.parametrize(
    ("text", "language", "mode", "expected"),
    [
        ("الكتاب", "ar", Mode.EXACT, []),
        ("الكِتَابَ", "ar", Mode.EXACT, ["الكِتَابَ"]),
        ("كتاب الجد", "ar", Mode.NORMALISED, ["كِتَابَ الجد"]),
        ("انه", "ar", Mode.NORMALISED, ["إنه"]),
        ("BOOK", "en", Mode.NORMALISED, ["book", "book", "book"]),
        ("%", "ar", Mode.NORMALISED, ["%"]),
        ("book new", "en", Mode.NORMALISED, []),
        ("books", "en", Mode.LEMMA, ["book", "books"]),
        (" ", "en", Mode.LEMMA, []),
    ],
)
def test_text_and_english_are_found_without_the_lexicon(home, text, language, mode, expected):
    memories = filled(Memories(Choices(home), morphology=None))
    assert marked(memories, text, language, mode) == expected
    memories.close()


def test_arabic_is_found_by_lemma_and_by_root(workspace):
    memories = filled(workspace.memories)
    assert marked(memories, "كتاب", "ar", Mode.LEMMA) == ["الكِتَابَ", "وبكتبهم"]  # book, with its broken plural
    assert marked(memories, "كتاب جديد", "ar", Mode.LEMMA) == ["الكِتَابَ الجديد", "وبكتبهم الجديدة"]
    assert marked(memories, "قال", "ar", Mode.LEMMA) == ["قال", "يقولون"]  # a hollow verb
    assert marked(memories, "مسؤول", "ar", Mode.LEMMA) == ["المسؤولون"]
    for root in ("كتب", "ك ت ب", "ك.ت.ب", "مكتوب"):
        assert marked(memories, root, "ar", Mode.ROOT) == ["الكِتَابَ", "وبكتبهم", "المكتبة"]


def test_a_translation_that_was_since_corrected_is_marked_as_older(workspace):
    memories = filled(workspace.memories)
    memories.open().confirm(TaggedText("The library is closed"), TaggedText("المكتبة مقفلة"), LanguagePair())
    assert [hit.is_older for hit in memories.concordance(None, "library", "en")] == [False, True]
