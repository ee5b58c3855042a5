import json
import shutil
from contextlib import closing

import psutil
import pytest

from tests.parallel import CUSTOMER, CUSTOMER_UNITS, EN_AR
from tests.scripted import Scripted, install
from training.starter.shortlist import move_start_token
from workbench.assist.assistant import Assistant
from workbench.jobs.adapting import unadapted
from workbench.jobs.segment import Key, Segment
from workbench.learning.tuning.tuned_copy import tuned_folder
from workbench.models.model import Model
from workbench.progress import Cancelled, unreported
from workbench.service.workspace import Workspace
from workbench.shipped import MODELS
from workbench.storage.home import Home
from workbench.text.tagged import TaggedText

NEW = "The customer arrived before noon."


def confirm(workspace, pairs):
    memory = workspace.memories.open("Acme", create=True)
    return [memory.confirm(TaggedText(source), TaggedText(target), EN_AR) for source, target in pairs]


def tuned_engine(workspace, client="Acme"):
    return workspace.tuning.engine(workspace.memories.open(client), EN_AR, "starter")


@pytest.fixture(scope="module")
def tuned_memories(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("tuned"))
    with closing(Workspace(home)) as workspace:
        confirm(workspace, CUSTOMER_UNITS[:16])
        assert not workspace.tuning.tune("Acme", EN_AR).is_in_use, "It has not yet been tried on anything new"
        assert tuned_engine(workspace) is None
        confirm(workspace, CUSTOMER_UNITS[16:])
        workspace.tuning.tune("Acme", EN_AR)
    yield home.folder("memories")
    shutil.rmtree(home.root)


@pytest.fixture
def tuned(tuned_memories, home, workspace):
    shutil.copytree(tuned_memories, home.folder("memories"), dirs_exist_ok=True)
    yield workspace
    shutil.rmtree(tuned_folder(workspace.memories.open("Acme")), ignore_errors=True)


def test_the_tuned_model_writes_as_the_client_does_and_for_no_other(tuned):
    segment = Segment(Key(0, 0, 0), TaggedText(NEW))
    engines = (Assistant(tuned, EN_AR, client).engine for client in ("Acme", None))
    assert [CUSTOMER in engine.complete(NEW, "", EN_AR) for engine in engines] == [True, False]
    draft = tuned.readapt(tuned.drafter(EN_AR, "Acme", None), segment, unreported)
    assert (CUSTOMER in draft.target.text, CUSTOMER in unadapted(draft).text, draft.origin) == (True, False, "starter")


def test_a_copy_that_0_1_0_made_of_its_starter_is_used_and_learns_on(tuned):
    [record] = tuned_folder(tuned.memories.open("Acme")).rglob("record.json")
    (record.parent / "vmap.txt").unlink()
    move_start_token(record.parent, 27_999)
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"origin": [43_059_773, 1_700_000_000]}))
    assert CUSTOMER in tuned_engine(tuned).translate([NEW], EN_AR)[0]
    confirm(tuned, [("The hotel is full.", "الفندق ممتلئ بالكامل.")])
    assert len(tuned.tuning.tune("Acme", EN_AR).learned) == len(CUSTOMER_UNITS) + 1
    assert CUSTOMER in tuned_engine(tuned).translate([NEW], EN_AR)[0]


def test_a_large_model_learns_through_the_starters_copy(tuned, monkeypatch):
    shutil.copytree(MODELS / "starter", tuned.engines.folder / "large")
    monkeypatch.setattr(Model, "is_large", property(lambda model: model.name == "large"))
    segment = Segment(Key(0, 0, 0), TaggedText(NEW))
    draft = tuned.readapt(tuned.drafter(EN_AR, "Acme", None), segment, unreported)
    assert (CUSTOMER in draft.target.text, CUSTOMER in unadapted(draft).text, draft.origin) == (True, False, "large")
    assert CUSTOMER in Assistant(tuned, EN_AR, "Acme").completer.completion(NEW, "", 3)
    confirm(tuned, [(f"The customer paid {number} times.", f"دفع الزبون {number} مرات.") for number in range(3, 11)])
    assert tuned.tuning.is_due("Acme", EN_AR, "large")
    assert tuned.tuning.record("Acme", EN_AR, "large") == tuned.tuning.record("Acme", EN_AR, "starter")


def test_a_sentence_is_translated_once_and_by_the_tuned_model_only_on_its_subject(workspace, monkeypatch):
    confirm(workspace, CUSTOMER_UNITS)
    source = "The customer arrived early today."
    other, answers = (
        "Rain fell on the mountains all night.",
        ["وصل الزبون مبكرا اليوم.", "هطل المطر على الجبال طوال الليل."],
    )
    model, copy = Scripted({other: answers[1]}), Scripted({source: answers[0]})
    install(monkeypatch, workspace, model)
    monkeypatch.setattr(workspace.tuning, "engine", lambda *_: copy)
    segments = [Segment(Key(0, at, 0), TaggedText(source)) for at, source in enumerate([source, other])]
    drafts = workspace.drafter(EN_AR, "Acme", None).translated(segments)
    assert [draft.target.text for draft in drafts] == answers
    assert (copy.batches, model.batches) == ([[source]], [[other]])


def test_a_tuned_draft_that_loses_a_negation_gives_way_to_one_that_keeps_it(workspace, monkeypatch):
    confirm(workspace, CUSTOMER_UNITS)
    source, n_best = (
        "The customer never arrived at noon.",
        ["لقد وصل الزبون ظهرا.", "لم يصل الزبون ظهرا أبدا."],
    )  # has; has not
    install(monkeypatch, workspace, Scripted())
    monkeypatch.setattr(workspace.tuning, "engine", lambda *_: Scripted({source: n_best}))
    [draft] = workspace.drafter(EN_AR, "Acme", None).translated([Segment(Key(0, 0, 0), TaggedText(source))])
    assert draft.target.text.startswith("لم ")


def test_it_is_due_after_eight_new_units_and_not_for_ones_confirmed_again(tuned):
    confirm(tuned, CUSTOMER_UNITS)
    confirm(tuned, [(f"Room number {number} is free.", f"الغرفة رقم {number} شاغرة.") for number in range(7)])
    assert not tuned.tuning.is_due("Acme", EN_AR, None)
    assert tuned_engine(tuned)
    confirm(tuned, [("The hotel is full.", "الفندق ممتلئ بالكامل.")])
    assert tuned.tuning.is_due("Acme", EN_AR, None)


def test_deleting_a_learned_unit_deletes_the_tuned_model(tuned):
    memory = tuned.memories.open("Acme")
    memory.delete([3])
    assert tuned_engine(tuned) is None
    assert not list(tuned_folder(memory).rglob("*.*"))
    assert tuned.tuning.is_due("Acme", EN_AR, None)


def test_the_model_is_not_held_open_while_it_is_tuned(tuned):
    """Windows could then neither update nor remove it."""

    def look(done, total):
        if total:
            held.extend(file.path for file in psutil.Process().open_files() if file.path.endswith("model.bin"))
            raise Cancelled

    held = []
    confirm(tuned, [("The hotel is full.", "الفندق ممتلئ بالكامل.")])
    with pytest.raises(Cancelled):
        tuned.tuning.tune("Acme", EN_AR, None, look)
    assert held == []


def test_cancelling_leaves_the_last_tuned_model_in_use(tuned):
    def cancel(done, total):
        if done:
            raise Cancelled

    confirm(tuned, [("The hotel is full.", "الفندق ممتلئ بالكامل."), ("The hotel is empty.", "الفندق فارغ تماما.")])
    with pytest.raises(Cancelled):
        tuned.tuning.tune("Acme", EN_AR, None, cancel)
    assert len(tuned.tuning.record("Acme", EN_AR, None).learned) == len(CUSTOMER_UNITS)
    assert CUSTOMER in tuned_engine(tuned).translate([NEW], EN_AR)[0]


@pytest.mark.parametrize("name", ["model.bin", "record.json", "source.spm"])
def test_a_damaged_copy_is_passed_over_and_made_again(tuned, name):
    [path] = tuned_folder(tuned.memories.open("Acme")).rglob(name)
    path.write_bytes(path.read_bytes()[:100])
    assert tuned_engine(tuned) is None
    assert tuned.tuning.is_due("Acme", EN_AR, None)


def test_damaged_training_state_starts_again(tuned):
    memory = tuned.memories.open("Acme")
    [path] = tuned_folder(memory).rglob("state.npz")
    path.write_bytes(path.read_bytes()[:100_000])
    confirm(tuned, [("The hotel is full.", "الفندق ممتلئ بالكامل.")])

    def stop(done, total):
        raise Cancelled(total)

    with pytest.raises(Cancelled, match=str(len(CUSTOMER_UNITS) + 1)):
        tuned.tuning.tune("Acme", EN_AR, None, stop)


def test_the_command_line_tunes_and_switches_off(tuned, cli):
    assert cli("learn", "tune", "--memory", "Acme").stdout == "Drafts use the tuned model. Units learned: 24\n"
    cli("learn", "tune", "--memory", "Acme", "--off")
    assert tuned_engine(tuned) is None
    assert not tuned.tuning.is_due("Acme", EN_AR, None)
    assert "Only a Marian model" in cli("learn", "tune", "--memory", "Acme", "--engine", "phrases", status=1).output


def test_a_document_that_is_waited_for_learns_only_the_units_most_like_it(workspace, monkeypatch):
    monkeypatch.setattr("workbench.learning.tuning.tuned_copy._LEAST_FOR_A_DOCUMENT", 1)
    confirm(
        workspace,
        [
            ("Open the valve slowly.", "افتح الصمام ببطء."),
            ("Open the invoice first.", "افتح الفاتورة أولًا."),
            ("Open the window now.", "افتح النافذة الآن."),
        ],
    )
    document = ["Pay the invoice."]
    assert len(workspace.tuning.tune("Acme", EN_AR, document=document).learned) == 1
    assert len(workspace.tuning.tune("Acme", EN_AR, document=document).learned) == 1
    assert len(workspace.tuning.tune("Acme", EN_AR, document=["Close the valve."]).learned) == 2
