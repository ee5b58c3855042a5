from dataclasses import replace

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.examples import tagged, tagged_texts
from workbench.documents.document import Document, Passage, State
from workbench.jobs.passages import passage_targets
from workbench.jobs.revision import revise
from workbench.jobs.segmenting import merged, segments_of, split
from workbench.text.tagged import TaggedText

paragraphs = tagged_texts(st.sampled_from(["One. ", "Two", " and more. ", " ", "Three? Four."])).filter(
    lambda text: text.text.strip()
)


def segments(*markups):
    return segments_of(Document(tuple(Passage(tagged(markup)) for markup in markups)), "en")


def copied(parts):
    return passage_targets([part.rewritten(part.source) for part in parts])[0].target


@given(paragraphs)
def test_a_paragraph_is_whole_again_when_its_segments_are_joined(paragraph):
    assert copied(segments_of(Document((Passage(paragraph),)), "en")) == paragraph


@given(paragraphs, st.data())
def test_splitting_and_merging_lose_nothing(paragraph, data):
    first, *rest = segments_of(Document((Passage(paragraph),)), "en")
    atoms = first.source.atoms()
    at = data.draw(st.integers(0, len(atoms)))
    assume(all(TaggedText.of(half).text.strip() for half in (atoms[:at], atoms[at:])))
    halves = split(first, at)
    assert copied([*halves, *rest]) == paragraph
    assert merged(*halves) == first


def test_codes_round_a_whole_sentence_are_no_chips_of_its_own():
    parts = segments("<1>One. Two <2>more</2>.</1> <3>Three</3> four.<4/>")
    assert [str(part.source) for part in parts] == ["One.", "Two <2>more</2>.", "<3>Three</3> four."]


def test_an_untranslated_sentence_keeps_its_source_and_an_untouched_paragraph_is_left_alone():
    one, two, three = segments("One. Two.", "Three.")
    targets = passage_targets([one.rewritten(TaggedText("Un.")), two, three])
    assert {index: translation.target.text for index, translation in targets.items()} == {0: "Un. Two."}


def test_a_revision_keeps_work_on_moved_repeated_and_merged_segments():
    yes, gone, again, first, second, moved = segments("Yes.", "Gone.", "Yes.", "A cat. A dog.", "<1>Far</1> off.")
    old = [yes, gone, again, merged(first, second), moved]
    old = [
        replace(segment, target=tagged(target), state=State.CONFIRMED)
        for segment, target in zip(old, ["y1", "g", "y2", "pets", "<1>f</1>"], strict=True)
    ]
    revision = revise(old, segments("<5>Far</5> off.", "Yes.", "New.", "Yes.", "A cat. A dog."))
    assert [str(segment.target) for segment in revision.segments] == ["<5>f</5>", "y1", "", "y2", "pets"]
    assert [segment.state.is_confirmed for segment in revision.segments] == [True, True, False, True, True]
    assert [segment.source.text for segment in revision.dropped] == ["Gone."]
