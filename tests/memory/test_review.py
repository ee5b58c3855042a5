import pytest

from workbench.memory.doubts import Doubt
from workbench.memory.review import doubt
from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()
HELLO = "مرحبا بالعالم"  # Hello, world


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("Hello world", HELLO, None),
        ("Hello world", HELLO.encode().decode("latin-1"), Doubt.GARBLED),
        ("Hello world", HELLO.encode().decode("cp1256"), Doubt.GARBLED),
        ("Hello world", HELLO.encode("cp1256").decode("cp1252"), Doubt.GARBLED),
        ("Save the file now", "Save the file now", Doubt.UNTRANSLATED),
        ("Microsoft Visual Studio", "Microsoft Visual Studio", None),
        (HELLO, "Hello world", Doubt.LANGUAGE),
        ("Hello world, and welcome to the annual meeting of the board", "مرحبا", Doubt.LENGTH),
        ("Take 30 mg", "خذ 80 ملغ", Doubt.NUMBERS),
        ("Take 1,500 mg in 2 days", "خذ ١٥٠٠ ملغ في يومين", None),
    ],
)
def test_suspect_pairs(source, target, expected):
    assert doubt(Unit(TaggedText(source), TaggedText(target), PAIR)) is expected


def test_duplicates_and_conflicts_are_grouped_with_the_newest_first(workspace):
    memory = workspace.memories.open()
    rows = [("Book", "كتاب", PAIR), ("book", "كِتاب", PAIR), ("كتاب", "Book", PAIR.reversed())]
    rows += [("Pen", "قلم", PAIR), ("Pen", "ريشة", PAIR), ("Door", "باب", PAIR)]
    ids = [memory.confirm(TaggedText(source), TaggedText(target), pair).added[0].id for source, target, pair in rows]
    found = memory.review()
    assert (found.duplicates, found.conflicts, found.suspects) == ([ids[2::-1]], [[ids[4], ids[3]]], {})
