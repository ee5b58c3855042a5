from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from workbench.clients import DEFAULT_NAME
from workbench.errors import UserError
from workbench.memory.memory import Settings
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()


@pytest.fixture
def memories(workspace):
    return workspace.memories


@pytest.fixture
def other_window(home):
    with closing(Workspace(home)) as workspace:
        yield workspace.memories


def store(memories, name, source, target):
    return memories.open(name, create=True).confirm(TaggedText(source), TaggedText(target), PAIR)


def offers(memories, name, text):
    return [(match.memory, match.score, match.target.text) for match in memories.search(name, TaggedText(text), PAIR)]


def test_a_job_sees_its_client_and_the_references_but_no_other_client(memories):
    for name, target in ((None, "أ"), ("Acme", "ب"), ("Rival", "ج"), ("UN", "د")):
        store(memories, name, "The contract", target)
    memories.open("UN").configure(Settings(reference=True, penalty=5))
    assert offers(memories, "Acme", "The contract") == [("Acme", 100, "ب"), ("UN", 95, "د")]
    assert [hit.memory for hit in memories.concordance("Acme", "contract", "en")] == ["Acme", "UN"]
    with pytest.raises(UserError, match="reference only"):
        store(memories, "UN", "New", "جديد")


def test_pretranslation_prefers_the_clients_own_memory(memories):
    for name, source, target in (("UN", "One", "أ"), ("UN", "Two", "ب"), ("Acme", "One", "ج")):
        store(memories, name, source, target)
    memories.open("UN").configure(Settings(reference=True))
    found = memories.exact("Acme", [(TaggedText(text), "") for text in ("One", "Two", "Three")], PAIR)
    assert [match and match.target.text for match in found] == ["ج", "ب", None]


@pytest.mark.parametrize("name", ["../up", "a/b\\c:d", "100%41", "CON", "end.", "وزارة الصحة"])
def test_any_name_is_a_memory_inside_the_home(memories, home, name):
    assert memories.create(name).folder.parent == home.folder("memories")
    assert memories.names() == [DEFAULT_NAME, name]
    assert memories.open(f" {name.lower()} ").name == name


def test_a_missing_taken_or_impossible_name_is_refused(memories):
    with pytest.raises(UserError, match="no memory named “Acme”"):
        memories.open("Acme")
    with pytest.raises(UserError, match="already"):
        memories.create("default")
    with pytest.raises(UserError, match="characters"):
        memories.create("  ")


def test_pairs_can_be_read_in_either_direction(memories):
    store(memories, None, "One", "واحد")
    store(memories, None, "Two", "اثنان")
    assert [unit.source.text for unit in memories.open().units(PAIR.reversed())] == ["واحد", "اثنان"]


def test_merging_adds_what_is_new_and_the_newest_correction_wins(memories):
    for name, source, target in (("A", "Hi", "أ"), ("A", "Hi", "ب"), ("B", "Hi", "أ"), ("B", "Bye", "ج")):
        store(memories, name, source, target)
    assert memories.open("A").merge(memories.open("B")).added == 2
    assert memories.open("A").merge(memories.open("B")).added == 0
    assert offers(memories, "A", "Hi") == [("A", 100, "أ")]


def test_two_windows_share_a_memory_while_both_write(memories, other_window):
    def work(window, label):
        for number in range(120):
            store(window, None, f"Line {number} of {label}", "سطر")
            assert offers(window, None, f"Line {number} of {label}.")[0][1] == 99

    with ThreadPoolExecutor() as threads:
        list(threads.map(work, (memories, other_window), ("left", "right")))
    assert memories.open().count() == 240
    assert offers(memories, None, "line 119 of right")[0][1] == 99


def test_erasing_leaves_no_trace_of_the_client_and_spares_the_others(memories, home):
    store(memories, "Acme", "Secret merger", "سري")
    store(memories, "Other", "Public", "عام")
    memories.open("Acme").backups.take()
    (memories.open("Acme").folder / "learned").write_text("merger")
    memories.erase("acme")
    assert memories.names() == ["Default", "Other"]
    files = (path for path in home.root.rglob("*") if path.is_file() and path.suffix != ".lexicon")
    assert not [path for path in files if b"merger" in path.read_bytes()]
    assert memories.create("Acme").count() == 0


def test_a_window_never_confirms_into_a_memory_that_another_has_erased(memories, other_window):
    store(memories, None, "Old", "قديم")
    held = memories.open()
    held.backups.wait()
    other_window.erase(None)
    with pytest.raises(UserError, match="erased"):
        held.confirm(TaggedText("Lost"), TaggedText("ضائع"), PAIR)
    store(memories, None, "New", "جديد")
    assert [unit.source.text for unit in other_window.open().units()] == ["New"]


def test_the_first_confirmation_starts_a_backup_that_restores_a_damaged_memory(memories):
    store(memories, None, "Kept", "محفوظ")
    path = memories.open().store.path
    memories.close()
    path.write_bytes(b"ruined" * 1000)
    with pytest.raises(UserError, match="is damaged"):
        memories.open()
    memories.restore(None, memories.backups(None)[0])
    assert offers(memories, None, "kept") == [("Default", 99, "محفوظ")]


def test_a_restore_reaches_other_windows_and_can_itself_be_undone(memories, other_window):
    store(memories, None, "First line", "أ")
    memories.open().backups.wait()
    [later] = store(memories, None, "Second thought", "ب").added
    assert offers(other_window, None, "second thought")
    memories.restore(None, memories.backups(None)[0])
    assert not offers(other_window, None, "second thought")
    assert store(other_window, None, "Third", "ج").added[0].id > later.id
    memories.restore(None, memories.backups(None)[0])
    assert offers(other_window, None, "second thought")


def test_windows_that_start_at_once_on_a_new_home_make_one_client(home):
    names, start = ["Acme", "acme", "ACME", "aCme"], Barrier(4)

    def work(name):
        with closing(Workspace(home)) as workspace:
            start.wait()
            store(workspace.memories, name, f"Line of {name}", "سطر")

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, names))
    with closing(Workspace(home)) as workspace:
        assert len(workspace.memories.names()) == 2 and workspace.memories.open("acme").count() == 4


def test_an_emptied_memory_does_not_pass_for_a_new_one(memories):
    store(memories, None, "Kept", "محفوظ")
    path = memories.open().store.path
    memories.close()
    path.write_bytes(b"")
    with pytest.raises(UserError, match="Restore a backup"):
        memories.open()
