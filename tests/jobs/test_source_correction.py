"""A corrected source is what is drafted and remembered, while the job stays in step with its file."""

import json
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import tagged
from workbench.documents.document import Document, Passage, State
from workbench.errors import UserError
from workbench.jobs.checking import Rivalled
from workbench.jobs.job import Setup
from workbench.jobs.joining import as_one_passage, whole_source
from workbench.jobs.segment import Key, Segment
from workbench.jobs.segmenting import merged, segments_of, split, split_at_clauses
from workbench.jobs.source_correction import corrected, with_words_replaced
from workbench.progress import finished
from workbench.service.requests.checks import sweep
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent.parent / "documents/samples"
TEXT = "The rnodern house is new. It is large.\nThank you."
HOUSE = "البيت الحديث جديد."  # The modern house is new.


def correct(desk, at, old, new):
    desk.editing.change([with_words_replaced(desk.job.segments[at], old, new)])


def test_an_untouched_draft_gives_way_and_comes_back_on_undo(desk):
    with desk("a.txt", TEXT) as at:
        at.write("مسودة", state=State.MACHINE)  # a draft
        before = list(at.job.segments)
        correct(at, 0, "rnodern", "modern")
        assert (at.job.segments[0].source.text, at.job.segments[0].awaits_draft) == ("The modern house is new.", True)
        assert at.job.store.segments() == at.job.segments
        finished(at.editing.undo())
        assert at.job.store.segments() == at.job.segments == before


def test_a_confirmed_target_stays_and_is_remembered_only_when_confirmed_again(desk, workspace):
    with desk("a.txt", TEXT) as at:
        at.write(HOUSE)
        correct(at, 0, "rnodern", "modern")
        assert (at.targets[0], at.states[0]) == (HOUSE, "draft")
        assert not workspace.memories.open().history("The modern house is new.", LanguagePair())
        finished(at.editing.confirm(at.job.segments[:1]))
        [unit] = workspace.memories.open().history("The modern house is new.", LanguagePair())
        assert unit.target.text == HOUSE


def test_a_revised_file_keeps_the_correction_and_the_work_on_it(desk):
    with desk("a.txt", TEXT) as at:
        correct(at, 0, "rnodern", "modern")
        at.editing.split(at.job.segments[0], len("The modern house"))
        at.write("البيت الحديث", "جديد.")  # The modern house / is new.
    with desk("a.txt", TEXT.replace("Thank you", "Thanks")) as at:
        assert [each.source.text for each in at.job.segments] == [
            "The modern house",
            "is new.",
            "It is large.",
            "Thanks.",
        ]
        assert at.states == ["confirmed", "confirmed", "new", "new"]


@pytest.mark.parametrize("name", ["plain.xlf", "output.csv", "report.docx", "messages.pot", "strings.xml"])
def test_an_export_is_the_same_whether_or_not_the_sources_were_corrected(desk, name):
    with desk(name, (SAMPLES / name).read_bytes()) as at:
        free = [each for each in at.job.segments if not each.locked and each.source.text.strip()]
        at.editing.change([each.rewritten(each.source) for each in free])
        expected = at.export()
        now = (at.job.find(each.key) for each in free)
        at.editing.change([corrected(each, TaggedText.of([each.source, " indeed"])) for each in now])
        assert at.export() == expected


@pytest.mark.parametrize(
    ("segment", "source", "complaint"),
    [
        (Segment(Key(0, 0, 0), tagged("A <1>big</1> house")), "A big house", "tags"),
        (segments_of(Document((Passage(tagged("Dear %s"), whole=True),)), "en")[0], "Dear %d", "placeholders"),
        (Segment(Key(0, 0, 0), tagged("A house")), " ", "emptied"),
        (Segment(Key(0, 0, 0), tagged("A house"), locked=True), "A mouse", "locked"),
    ],
)
def test_what_would_break_the_file_is_refused(segment, source, complaint):
    with pytest.raises(UserError, match=complaint):
        corrected(segment, tagged(source))


_WORDS = st.lists(st.text("ab", min_size=1, max_size=3), min_size=2, max_size=6).map(" ".join)


@given(_WORDS, _WORDS, st.data())
def test_the_halves_of_a_corrected_segment_keep_within_its_keys(filed, typed, data):
    whole = corrected(Segment(Key(0, 0, 5), TaggedText(filed)), TaggedText(typed))
    first, second = split(whole, data.draw(st.integers(1, len(typed) - 1)))
    assert 5 == first.key.start < second.key.start < 5 + len(filed)
    assert merged(first, second).source.text == typed
    assert filed.startswith(first.file_source.text)
    assert filed[second.key.start - 5 :] == second.file_source.text


def test_clauses_are_cut_where_the_corrected_source_has_them():
    text = "The tenant shall pay the rent on the first day of each month; "
    text += "the landlord shall repair the roof of the house at once; the agent shall keep the keys of the doors."
    [plain] = segments_of(Document((Passage(TaggedText(text)),)), "en")
    misread = replace(plain, original=TaggedText(text.replace("m", "rn")))
    parts = split_at_clauses(misread, "en")
    assert [each.source for each in parts] == [each.source for each in split_at_clauses(plain, "en")]
    assert (len(parts), reduce(merged, parts)) == (3, misread)


def test_a_shortened_source_does_not_put_a_joined_passage_out_of_order():
    passages = Passage(TaggedText("A very long first sentence. Short")), Passage(TaggedText("end."), continues=True)
    first, second, third = segments_of(Document(passages), "en")
    parts = as_one_passage([corrected(first, TaggedText("One.")), second], [third])
    assert [each.key for each in parts] == sorted({each.key for each in parts})
    assert (parts[0].source.text, whole_source(parts).text) == ("One.", "A very long first sentence. Short end.")


def test_an_uncertain_number_or_name_is_a_finding_until_it_is_looked_at(workspace):
    passage = Passage(TaggedText("John Smith paid 150 dollars. He left."), uncertain=("Smith", "paid", "150", "left."))
    paid, left = segments_of(Document((passage,)), "en")
    assert (paid.uncertain, left.uncertain) == (("Smith", "paid", "150"), ("left.",))
    target = TaggedText("دفع جون سميث 150 دولارًا.")  # John Smith paid 150 dollars.
    found = workspace.checker(LanguagePair(), None, ()).check(paid.source, target, uncertain=paid.uncertain)
    assert [each.values["word"] for each in found if each.rule == "misread"] == ["Smith paid 150"]
    assert corrected(paid, paid.source) == replace(paid, uncertain=())


def test_uncertain_nonsense_and_words_in_a_row_are_findings_and_a_lone_word_is_not(workspace):
    source, uncertain = TaggedText("It is vaild here if it hears no seal at all"), ("vaild", "hears", "no", "all")
    found = workspace.checker(LanguagePair(), None, ()).check(source, TaggedText("صالح"), uncertain=uncertain)  # valid
    assert [each.values["word"] for each in found if each.rule == "misread"] == ["vaild", "hears no"]


def test_the_command_corrects_a_source_and_drafts_it_again(cli, workspace, tmp_path):
    workspace.memories.open().confirm(TaggedText("The modern house is new."), TaggedText(HOUSE), LanguagePair())
    (tmp_path / "a.txt").write_text(TEXT)
    cli("job", "prepare", tmp_path / "a.txt", "--fill", "memory", "--min-match", "100")
    printed = json.loads(cli("job", "correct", "a.txt", 1, "rno", "mo", "--json").stdout)
    assert printed == {"segment": 1, "source": "The modern house is new.", "target": HOUSE}
    assert "2 times" in cli("job", "correct", "a.txt", 1, "e ", "x", status=1).output
    assert "1 to 3" in cli("job", "correct", "a.txt", 4, "a", "b", status=1).output


def test_a_confirmed_segment_is_no_longer_asked_to_be_compared_with_the_page(workspace):
    draft = Segment(Key(0, 0, 0), TaggedText("Pay 150."), target=TaggedText("ادفع 150."), uncertain=("150.",))
    segments = [Rivalled(replace(draft, state=state), []) for state in (State.DRAFT, State.CONFIRMED)]
    found = sweep(Setup(LanguagePair()), (), segments).answer(workspace)
    assert [[each.rule for each in own] for own in found] == [["misread"], []]
