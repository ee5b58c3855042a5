import random
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from workbench.memory.feed import Bookmark, Selection, unit_id
from workbench.memory.memories import Memories
from workbench.memory.units import INSERT, MIGRATIONS, MOST_REMOVALS, Unit, row_of
from workbench.storage.choices import Choices
from workbench.storage.database import Store
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
ALL = Selection(EN_AR, most=1_000_000)
PAIRS = EN_AR, EN_AR, EN_AR.reversed(), LanguagePair("en", "fr")
ODDS = {"confirm": 40, "undo": 12, "edit": 8, "delete": 8, "import": 4, "copy": 6, "restore": 5, "ruin": 2, "erase": 1}


@pytest.fixture
def windows(home):
    """Two programs with one data folder."""
    with closing(Memories(Choices(home), None)) as one, closing(Memories(Choices(home), None)) as other:
        yield one, other


@dataclass
class Learner:
    """It knows a memory's units only through the feed."""

    selection: Selection = ALL
    bookmark: Bookmark | None = None
    known: dict = field(default_factory=dict)
    comparisons: int = 0

    def catch_up(self, memory):
        if not (changes := memory.feed.since(self.bookmark, self.selection)):
            changes = memory.feed.compared(self.known, self.selection)
            self.comparisons += 1
        assert self.known.keys().isdisjoint(each.stamp for each in changes.added)
        units = memory.get(each.id for each in changes.added)
        self.known = {stamp: unit for stamp, unit in self.known.items() if stamp not in changes.removed}
        self.known |= {each.stamp: texts_of(units[each.id]) for each in changes.added}
        self.bookmark = changes.bookmark
        return sorted(self.known.values())


def texts_of(unit):
    return unit.id, unit.source.text, unit.target.text


def confirm(memory, source, target="هدف"):
    return memory.confirm(TaggedText(source), TaggedText(target), EN_AR)


def fill(store, count):
    with store.writing() as db:
        units = (Unit(TaggedText(f"Line {number}"), TaggedText("سطر"), EN_AR) for number in range(count))
        db.conn.executemany(INSERT, map(row_of, units))


def ruin_and_restore(windows, backup):
    path = windows[0].open().store.path
    for window in windows:
        window.close()
    path.write_bytes(b"ruined" * 1000)
    windows[0].restore(None, backup)


@pytest.mark.parametrize("seed", range(5))
def test_a_learner_knows_just_what_the_memory_holds_whatever_is_done_to_it(windows, tmp_path, seed):
    chance, receipts, upheavals = random.Random(seed), [], 0
    learners = Learner(), Learner(Selection(EN_AR, 1_000, corrections_only=True))

    def text():
        return TaggedText(f"text {chance.randrange(12)}")

    for _ in range(150):
        window = chance.choice(windows)
        memory = window.open()
        memory.backups.wait()
        units, backups = list(memory.units()), window.backups(None)
        match chance.choices(list(ODDS), ODDS.values())[0]:
            case "confirm":
                source, target, languages = text(), text(), chance.choice(PAIRS)
                machine = text() if source.text > target.text else None
                receipts.append(memory.confirm(source, target, languages, machine=machine))
            case "undo" if receipts:
                receipts.append(memory.retract(receipts.pop()))
            case "edit" if units:
                memory.edit(chance.choice(units), text(), text())
            case "delete":
                memory.delete([unit.id for unit in chance.sample(units, min(3, len(units)))])
            case "import":
                (tmp_path / "new.tsv").write_text(f"en\tar\n{text()}\t{text()}\n{text()}\t{text()}\n")
                memory.import_file(tmp_path / "new.tsv")
            case "copy":
                memory.backups.take()
            case "restore" if backups:
                window.restore(None, chance.choice(backups))
                upheavals += 1
            case "ruin" if backups:
                ruin_and_restore(windows, chance.choice(backups))
                upheavals += 1
            case "erase":
                for each in windows:
                    each.close()
                window.erase(None)
                upheavals += 1
        memory.backups.wait()
        reader = chance.choice(windows).open()
        of_pair = [unit for unit in reader.units() if unit.languages in (EN_AR, EN_AR.reversed())]
        assert (reader.count(), reader.feed.count(EN_AR)) == (len(list(reader.units())), len(of_pair))
        corrections = [unit for unit in of_pair if unit.machine and unit.languages == EN_AR]
        for learner, wanted in zip(learners, (of_pair, corrections), strict=True):
            if chance.random() < 0.4:
                assert learner.catch_up(reader) == list(map(texts_of, wanted))
    assert all(learner.comparisons <= 1 + upheavals for learner in learners)


def test_the_work_of_asking_does_not_grow_with_the_memory(windows):
    def steps_for_a_confirmation_and_its_undoing(name, size):
        memory, steps = windows[0].create(name), []
        fill(memory.store, size)
        bookmark, _ = memory.feed.stamps()
        with memory.store.writing() as db:
            db.conn.set_progress_handler(lambda: steps.append(1), 1)
            unit = Unit(TaggedText("New"), TaggedText("جديد"), EN_AR, machine=TaggedText("حديث"))
            added = db.conn.execute(INSERT, row_of(unit)).lastrowid
            for selection in (ALL, Selection(EN_AR, 10, corrections_only=True)):
                changes = memory.feed.since(bookmark, selection)
                assert [each.id for each in changes.added] == [added]
            assert memory.feed.corrected_pairs() == [EN_AR]
            assert not memory.feed.newest(Selection(LanguagePair("en", "fr"), 10))
            memory.delete([added])
            assert list(map(unit_id, memory.feed.since(changes.bookmark, ALL).removed)) == [added]
        return len(steps)

    small, large = (steps_for_a_confirmation_and_its_undoing(str(size), size) for size in (10, 5_000))
    assert large < 1.1 * small


def test_more_deletions_than_are_logged_still_reach_a_learner(windows):
    memory, learner = windows[0].open(), Learner()
    fill(memory.store, MOST_REMOVALS + 10)
    learner.catch_up(memory)
    memory.delete(range(2, MOST_REMOVALS + 11))
    assert learner.catch_up(memory) == [(1, "Line 0", "سطر")]
    with memory.store.reading() as db:
        assert db["removals"].count == MOST_REMOVALS


def test_only_a_change_to_the_units_that_were_learned_calls_for_forgetting(windows):
    memory = windows[0].open()
    learned = confirm(memory, "Learned")
    bookmark, _ = memory.feed.stamps()
    memory.retract(confirm(memory, "Undone"))
    confirm(memory, "Newer")
    assert memory.feed.only_grew(bookmark)
    memory.retract(learned)
    assert not memory.feed.only_grew(bookmark)


def test_a_backup_from_before_the_feed_is_restored_under_another_window(windows):
    one, other = windows
    learner, backup = Learner(), one.open().backups.take()
    confirm(other.open(), "Newer")
    learner.catch_up(other.open())
    backup.path.unlink()
    with closing(Store(backup.path, MIGRATIONS[:2])) as old:
        fill(old, 1)
    one.restore(None, backup)
    assert learner.catch_up(other.open()) == [(1, "Line 0", "سطر")]
