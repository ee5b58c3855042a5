import pytest

from workbench.documents.document import State
from workbench.jobs.segment import FROM_MEMORY, FROM_REFERENCE, FROM_REPAIR, FROM_STARTER, Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

# "18 tiles"
BALES, TILES = "The ship carried 18 bales.", "حملت السفينة 18 بلاطًا."


def named(checker, source, target, draft=None):
    findings = checker.check(TaggedText(source), TaggedText(target), draft=TaggedText(draft or target))
    return [each.values["words"] for each in findings if each.rule == "unvouched"]


@pytest.mark.parametrize(
    ("source", "wrong", "words", "right"),
    [
        # What a number counts: "cups" for shirts
        ("Buy 12 shirts.", "اشتر 12 كوبًا.", "shirts", "اشتر 12 قميصًا."),
        # What governs it: "average" for declined
        ("Inflation declined to 3.1%.", "متوسط التضخم إلى 3.1%.", "declined", "انخفض التضخم إلى 3.1%."),
        # Its preposition: "on" for after
        ("Pay after 5 May.", "ادفع في 5 مايو.", "after", "ادفع بعد 5 مايو."),
        # Its label, left in English
        ("He lives in Flat 8.", "يسكن في Flat 8.", "Flat", "يسكن في الشقة 8."),
        # A name: "Harp Lane"
        ("We meet at Harbour Lane.", "نلتقي في هارب لين.", "Harbour", "نلتقي في هاربور لين."),
        # A first word that was taken for a name
        ("Driver is late.", "تأخر دريبل.", "Driver", "تأخر السائق."),
        # A unit with no number
        ("Weight in kilograms", "الوزن", "kilograms", "الوزن بالكيلوغرام"),
        # A rare word: "beans" for poultry
        ("They sell poultry.", "يبيعون الفول.", "poultry", "يبيعون الدواجن."),
        # "The scaffold collapsed."
        ("انهارت السقالة.", "The tree collapsed.", "السقالة", "The scaffold collapsed."),
    ],
)
def test_a_word_with_a_fact_needs_a_counterpart_in_a_draft(checkers, source, wrong, words, right):
    checker = checkers["en" if has_arabic(source) else "ar"]
    assert (named(checker, source, wrong), named(checker, source, right)) == ([words], [])


def test_one_warning_names_all_the_words(checkers):
    # "240 thin ones and 35 companions"
    found = named(checkers["ar"], "The plant employs 240 welders and 35 fitters.", "يوظف المصنع 240 رفيعة و35 رفقة.")
    assert found == ["welders … fitters"]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Write to P.O. Box 418.", "اكتب إلى ص.ب 418."),
        ("The goods are in Schedule 1.", "البضائع في الملحق 1."),
        ("The loan is repayable.", "يمكن سداد القرض."),
        # The check of limits says that "after" is not "under".
        ("Keep it under five minutes.", "أبقه بعد خمس دقائق."),
    ],
)
def test_what_is_vouched_for_or_found_by_another_rule_is_not_named(checkers, source, target):
    assert named(checkers["ar"], source, target) == []


def test_the_warning_outlasts_other_edits_but_not_a_word_of_the_translators_own(checkers, found):
    assert named(checkers["ar"], BALES, TILES.removesuffix("."), TILES) == ["bales"]
    # "Parcels"
    assert named(checkers["ar"], BALES, TILES.replace("بلاطًا", "طردًا"), TILES) == []
    assert "unvouched" not in [rule for rule, _, _ in found(BALES, TILES)]


def test_the_memory_vouches_for_its_whole_wording(workspace):
    # "Cash clerk", of which the second draft has only "clerk"
    source, checker = "I met the bursar.", workspace.checker(LanguagePair(), None)
    assert named(checker, source, "قابلت كاتب النقد.") == ["bursar"]
    workspace.memories.open().confirm(TaggedText("Ask the bursar."), TaggedText("اسأل كاتب النقد."), LanguagePair())
    assert [named(checker, source, each) for each in ("قابلت كاتب النقد.", "قابلت الكاتب.")] == [[], ["bursar"]]


@pytest.mark.parametrize(
    ("state", "origin", "is_a_draft"),
    [
        (State.MACHINE, FROM_STARTER, True),
        (State.MATCH, FROM_REPAIR, True),
        (State.MATCH, FROM_MEMORY, False),
        (State.MACHINE, FROM_REFERENCE, False),
        (State.DRAFT, "", False),
        (State.CONFIRMED, FROM_STARTER, False),
    ],
)
def test_only_a_machines_open_draft_has_to_prove_itself(state, origin, is_a_draft):
    target = TaggedText(TILES)
    machine = target if origin == FROM_STARTER else None
    segment = Segment(Key(0, 0, 0), TaggedText(BALES), target, state, origin=origin, machine=machine)
    assert (segment.unconfirmed_draft == target) is is_a_draft


def test_a_draft_that_had_to_choose_between_oman_and_amman_says_so(checkers):
    assert named(checkers["en"], "سافر إلى عمان.", "He travelled to Oman.") == ["عمان"]
    assert not named(checkers["en"], "سافر إلى سلطنة عمان.", "He travelled to the Sultanate of Oman.")
