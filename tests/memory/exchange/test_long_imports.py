"""An import of several blocks, which are made small here."""

from contextlib import closing

import pytest

from workbench.memory.exchange import importing
from workbench.progress import Cancelled
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr("workbench.memory.index.BLOCK_SIZE", 100)
    monkeypatch.setattr(importing, "_LEAST_FOR_BLOCKS", 100)
    path = tmp_path / "table.tsv"
    path.write_text("en\tar\n" + "".join(f"Row {number} here\tالصف {number} هنا\n" for number in range(300)), "utf-8")
    return path


@pytest.fixture
def between_blocks(monkeypatch):
    return lambda call: monkeypatch.setattr(importing, "sleep", lambda seconds: call())


def confirm(memory, source):
    memory.confirm(TaggedText(source), TaggedText("الصف 250 هنا"), PAIR)


def best(memory, text):
    return [match.source.text for match in memory.search(TaggedText(text.upper()), PAIR, limit=1)]


def stop():
    raise Cancelled


def test_confirmations_get_in_between_the_blocks(workspace, table, between_blocks):
    memory, sources = workspace.memories.open(), ["Row 250 here", "Quite another thing"]
    between_blocks(lambda: confirm(memory, sources.pop()))
    assert memory.import_file(table).added == 299 and not sources
    assert memory.count() == 301
    for text in ("Row 0 here", "Row 150 here", "Row 250 here", "Row 299 here", "Quite another thing"):
        assert best(memory, text) == [text]


def test_a_cancelled_import_is_taken_out_and_what_was_confirmed_meanwhile_stays(workspace, table, between_blocks):
    memory = workspace.memories.open()
    between_blocks(lambda: (confirm(memory, "Mine"), stop()))
    with pytest.raises(Cancelled):
        memory.import_file(table)
    assert (memory.count(), best(memory, "Mine"), best(memory, "Row 5 here")) == (1, ["Mine"], [])


def test_a_killed_import_is_taken_out_when_the_memory_next_opens(home, workspace, table, between_blocks, monkeypatch):
    memory = workspace.memories.open()
    between_blocks(stop)
    with monkeypatch.context() as killed, pytest.raises(Cancelled):
        killed.setattr(importing, "_undo", lambda memory: None)
        memory.import_file(table)
    assert memory.count() == 100
    with closing(Workspace(home)) as later:
        assert later.memories.open().count() == 0 and not (memory.folder / "import").exists()


def test_opening_the_memory_leaves_a_running_import_alone(home, workspace, table, between_blocks):
    def open_elsewhere():
        with closing(Workspace(home)) as other:
            other.memories.open()

    between_blocks(open_elsewhere)
    workspace.memories.open().import_file(table)
    assert workspace.memories.open().count() == 300
