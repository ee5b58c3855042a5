"""What an earlier workbench learned from a memory still serves. A fixture is never remade."""

import shutil
from pathlib import Path

import pytest

from tests.parallel import EN_AR
from workbench.learning.adaptation.journal import Journal
from workbench.learning.phrases.fragments import fragments
from workbench.progress import Cancelled, unreported


@pytest.fixture
def memory(home, workspace):
    shutil.copytree(Path(__file__).with_name("fixtures") / "version-2", home.root, dirs_exist_ok=True)
    return workspace.memories.open("Acme")


def found(workspace, text):
    return [each.text for each in fragments(workspace.learning.of("Acme", EN_AR), text)]


def test_a_saved_phrase_table_needs_no_training_and_still_forgets_a_deleted_unit(workspace, memory):
    assert found(workspace, "the annual report") == ["التقرير السنوي"]
    assert found(workspace, "the nuclear reactor") == ["المفاعل النووي"], "It was confirmed after the training"
    assert workspace.learning.is_trained("Acme", EN_AR) and not workspace.learning.due("Acme", EN_AR)
    memory.delete([unit.id for unit in memory.units() if "annual" in unit.source.text])
    assert not found(workspace, "the annual report")
    assert workspace.learning.due("Acme", EN_AR) == [EN_AR]


def test_a_saved_journal_keeps_its_corrections_and_what_the_user_removed(memory):
    journal = Journal(memory, EN_AR)
    assert journal.catch_up(lambda: pytest.fail("Nothing has to be read again"), unreported)
    bought, deleted = journal.entries.values()
    assert [each.source for entry in (bought, deleted) for each in entry.corrections] == ["computer", "deleted"]
    assert journal.removals == {(deleted.unit, 0)}
    memory.delete([bought.unit])
    assert journal.catch_up(lambda: pytest.fail("Nothing is new"), unreported)
    assert (list(journal.entries), journal.removals) == ([deleted.unit], {(deleted.unit, 0)})


def test_what_a_cancelled_call_loaded_is_still_reported(memory):
    def cancel(done, total):
        raise Cancelled

    journal, unit = Journal(memory, EN_AR), next(memory.latest())
    undone = memory.confirm(unit.source, unit.target, EN_AR, machine=unit.target)
    with pytest.raises(Cancelled):
        journal.catch_up(None, cancel)
    memory.retract(undone)
    assert journal.catch_up(None, unreported) and not journal.catch_up(None, unreported)


def test_a_removed_correction_stays_removed_when_older_entries_make_way(memory, monkeypatch):
    monkeypatch.setattr("workbench.learning.adaptation.journal.MOST_ENTRIES", 1)
    unit = next(memory.latest())
    newer = memory.confirm(unit.source, unit.target, EN_AR, machine=unit.target)
    Journal(memory, EN_AR).catch_up(lambda: pytest.fail("The draft was not changed"), unreported)
    memory.retract(newer)
    journal = Journal(memory, EN_AR)
    journal.catch_up(lambda: pytest.fail("The entry with the removal was kept"), unreported)
    assert journal.removals == {(unit, 0) for unit in journal.entries} != set()


def test_units_that_another_window_restores_are_learned_again(workspace, memory):
    backup, annual = memory.backups.take(), [unit.id for unit in memory.units() if "annual" in unit.source.text]
    memory.delete(annual)
    assert not found(workspace, "the annual report")
    memory.backups.restore(backup)
    assert found(workspace, "the annual report") == ["التقرير السنوي"]
    assert not workspace.learning.due("Acme", EN_AR)
