import json
from contextlib import closing

import pytest

from tests.examples import tagged
from tests.jobs.test_drafting import drafted
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs import preparing
from workbench.jobs.client_engines import ClientEngines
from workbench.jobs.filling import Fill, Filling, set_client_filling
from workbench.jobs.job import Setup
from workbench.jobs.repair_note import changed_words, doubtful_words, noted
from workbench.jobs.segment import Key, Segment
from workbench.learning.tuning.tuning import Tuning
from workbench.memory.terms.term import Term
from workbench.service.requests import assistance, dictionary, drafts
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
STORED = "Send the invoice to the bank within 5 days.", "ابعث الفاتورة إلى البنك في غضون 5 أيام."
SOURCES = [STORED[0], STORED[0].replace("5", "7"), STORED[0].replace("invoice", "parcel"), "Good morning."]
LINES = "".join(f"{source}\n" for source in SOURCES)


@pytest.fixture
def no_engine(workspace, monkeypatch):
    """Acme has one unit, and any use of a model fails the test."""
    workspace.memories.create("Acme").confirm(*map(TaggedText, STORED), EN_AR)
    for method in ("engine", "guided"):
        monkeypatch.setattr(ClientEngines, method, lambda *_: pytest.fail("a model was asked for"))


@pytest.fixture
def forbidden(no_engine, workspace):
    set_client_filling(workspace.memories.open("Acme").folder, Filling.of(Fill.MEMORY))
    return workspace.drafter(EN_AR, "Acme", None)


@pytest.mark.parametrize("options, filled", [(["nothing"], 0), (["memory", "--min-match", "100"], 1), (["memory"], 2)])
def test_translate_fills_as_far_as_it_is_told_and_writes_no_unrepaired_match(no_engine, cli, options, filled):
    targets = [STORED[1], STORED[1].replace("5", "7")]
    lines = cli("translate", "-", "--memory", "Acme", "--fill", *options, input=LINES).stdout.splitlines()
    assert lines == [*targets[:filled], *SOURCES[filled:]]


def test_a_clients_choice_holds_for_every_command(no_engine, cli):
    cli("memory", "set", "--memory", "Acme", "--fill", "memory", "--min-match", "80")
    assert json.loads(cli("memory", "stats", "--memory", "Acme", "--json").stdout)["min_match"] == 80
    assert "fill" not in cli("memory", "stats", "--json").stdout
    assert cli("translate", "-", "--memory", "Acme", input="Good morning.\n").stdout == "Good morning.\n"
    assert "is off" in cli("complete", "-", "--memory", "Acme", input="Good morning.\n", status=1).output


def test_a_prepared_job_keeps_its_choice_and_exports_no_match_in_doubt(no_engine, cli, workspace, tmp_path):
    (path := tmp_path / "notice.txt").write_text(LINES, "utf-8")
    name = cli("job", "prepare", path, "--memory", "Acme", "--fill", "memory").stdout.strip()
    with closing(workspace.jobs.open(workspace.jobs.named(name).path)) as job:
        assert job.setup.filling == Filling(Fill.MEMORY, 75)
        assert [each.state for each in job.segments] == [State.MATCH] * 3 + [State.NEW]
        assert not any(each.machine for each in job.segments)
        _, changed, doubtful, _ = job.segments
    assert [changed.target.text[slice(*span)] for span in changed_words(changed)] == ["7"]
    assert [doubtful.target.text[slice(*span)] for span in doubtful_words(doubtful)] == ["الفاتورة"]
    cli("job", "export", name, "-o", tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text("utf-8").splitlines()[2] == SOURCES[2]


def test_with_no_engine_a_term_repairs_a_match_and_its_tags_stay(forbidden, workspace):
    workspace.termbases.change(add=[Term("contract", "عقد", EN_AR)])
    memory = workspace.memories.open("Acme")
    memory.confirm(
        tagged("Please sign the <1>invoice</1> at the bank."), tagged("يرجى توقيع <1>الفاتورة</1> في البنك."), EN_AR
    )
    [draft] = drafted(forbidden, "Please sign the <1>contract</1> at the bank.")
    assert str(draft.target) == "يرجى توقيع <1>العقد</1> في البنك." and not doubtful_words(draft)


def test_with_no_engine_the_memorys_other_units_give_the_new_words(forbidden, workspace):
    memory = workspace.memories.open("Acme")
    memory.confirm(TaggedText("The parcel is heavy."), TaggedText("الطرد ثقيل."), EN_AR)
    assert drafted(forbidden, SOURCES[2])[0].target.text == STORED[1].replace("الفاتورة", "الطرد")


def test_no_request_shows_the_models_words(forbidden, workspace):
    setup, [segment] = Setup(EN_AR, "Acme"), drafted(forbidden, "Good morning.")
    for request in (
        assistance.completion(setup, "Good morning.", "", ""),
        assistance.other_sentences(setup, segment.source, ""),
        drafts.next_translation(setup, segment, []),
    ):
        with pytest.raises(UserError, match="is off"):
            request.answer(workspace)
    assert dictionary.look_up(setup, "invoices").answer(workspace)[1]


def test_a_damaged_choice_does_not_turn_the_machine_on(forbidden, workspace):
    (workspace.memories.open("Acme").folder / "filling.json").write_text("{")
    with pytest.raises(UserError, match="cannot be read"):
        drafted(forbidden, "Good morning.")


def test_translate_learns_from_an_imported_memory_when_the_job_repays_it(workspace, cli, monkeypatch):
    tuned, memory = [], workspace.memories.open()
    monkeypatch.setattr(preparing, "LEAST_SEGMENTS", 2)
    monkeypatch.setattr(Tuning, "tune", lambda *arguments: tuned.append(arguments))
    for number in range(8):
        memory.confirm(TaggedText(f"Open box number {number}."), TaggedText(f"افتح الصندوق رقم {number}."), EN_AR)
    cli("translate", "-", input="Hello.\nOpen box number 1.\n")
    cli("translate", "-", "--no-adaptation", input="Hello.\nThanks.\n")
    assert not tuned
    cli("translate", "-", input="Hello.\nThanks.\n")
    assert len(tuned) == 1


def test_only_the_parties_are_marked_when_they_change_places_round_one_word():
    # "The seller informs the buyer", in the order subject, verb, object.
    stored, text = "البائع يبلغ المشتري فورا", "المشتري يبلغ البائع فورا"
    segment = noted(Segment(Key(0, 0, 0), TaggedText("-"), TaggedText(text), State.MATCH), stored, text, [])
    assert [text[slice(*span)] for span in changed_words(segment)] == ["المشتري", "البائع"]
    edited = segment.rewritten(TaggedText("ثم " + text.replace("البائع", "المالك")))  # Then, and the owner
    assert [edited.target.text[slice(*span)] for span in changed_words(edited)] == ["المشتري"]


@pytest.mark.parametrize("old, new, was, now", [("three", "five", "ثلاثة", "خمسة"), ("March", "May", "مارس", "مايو")])
def test_a_listed_match_has_the_segments_number_in_words_or_month(workspace, old, new, was, now):
    source, target = "We shall stay three days from 2 March 2031.", "سنقيم ثلاثة أيام ابتداء من 2 مارس 2031."
    workspace.memories.open().confirm(TaggedText(source), TaggedText(target), EN_AR)
    [match] = workspace.memories.search(None, TaggedText(source.replace(old, new)), EN_AR)
    assert match.suggestion.text == target.replace(was, now)


def test_a_placeholder_that_a_match_gains_has_its_spaces(forbidden):
    source = tagged("Send the invoice to the bank <1/> within 5 days.")
    [draft] = forbidden.drafted([Segment(Key(0, 0, 0), source)])
    assert " <1/> " in str(draft.target)
