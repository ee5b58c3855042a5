import random

import pytest

from workbench.documents.columns.table import Columns
from workbench.memory.hits import Mode
from workbench.memory.match import LEAST_SCORE
from workbench.memory.scoring import FuzzyText
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()
WORDS = (
    [f"{a}{b}{c}{end}" for a in "bdk" for b in "aou" for c in "mnprt" for end in ("", "s")] + ["the"] * 9 + ["1", "2"]
)


def sentences(count, seed):
    chance = random.Random(seed)
    return list(dict.fromkeys(" ".join(chance.choices(WORDS, k=chance.randint(1, 9))) for _ in range(count)))


def fill(memory, texts, folder):
    path = folder / "table.tsv"
    path.write_text("en\tar\n" + "".join(f"{text}\tنص\n" for text in texts), "utf-8")
    memory.import_file(path, choice=[Columns(source=0, target=1)])


def best(memory, text):
    return [(match.score, match.source.text) for match in memory.search(TaggedText(text), PAIR, limit=1)]


def test_the_index_finds_the_best_score_that_a_full_scan_finds(workspace, tmp_path):
    memory, texts = workspace.memories.open(), sentences(600, seed=1)
    fill(memory, texts[:300], tmp_path)
    for text in texts[300:]:
        memory.confirm(TaggedText(text), TaggedText("نص"), PAIR)
        assert best(memory, f"{text}.")[0][0] == 99
    stored = list(map(FuzzyText, texts))
    for query in sentences(60, seed=2):
        scanned = max(map(FuzzyText(query).score, stored))
        assert workspace.memories.best_score(None, TaggedText(query), PAIR) == (
            scanned if scanned >= LEAST_SCORE else 0
        )


def test_units_before_in_and_after_a_large_import_are_all_found(workspace, tmp_path):
    memory = workspace.memories.open()
    memory.confirm(TaggedText("Before it all"), TaggedText("قبل"), PAIR)
    fill(memory, [f"Row {number} here" for number in range(5200)] + ["Row 7 here"], tmp_path)
    memory.confirm(TaggedText("After it all"), TaggedText("بعد"), PAIR)
    for text in ("Before it all", "Row 0 here", "Row 7 here", "Row 5199 here", "After it all"):
        assert best(memory, text.upper()) == [(99, text)]


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM blocks",
        "UPDATE blocks SET skeletons = zeroblob(length(skeletons)), forms = substr(forms, 1, 200)",
        "UPDATE sqlite_sequence SET seq = 1000000",
    ],
)
def test_the_index_survives_being_emptied_or_damaged_and_gaps_in_the_ids(workspace, tmp_path, change):
    memory = workspace.memories.open()
    fill(memory, [f"Row {number} here" for number in range(200)], tmp_path)
    assert best(memory, "row 7 here") == [(99, "Row 7 here")]
    memory.confirm(TaggedText("..."), TaggedText("…"), PAIR)
    with memory.store.writing() as db:
        db.execute(change)
    workspace.memories.close()
    memory = workspace.memories.open()
    memory.confirm(TaggedText("After it all"), TaggedText("بعد"), PAIR)
    assert best(memory, "row 7 here") == [(99, "Row 7 here")]
    assert best(memory, "after it all") == [(99, "After it all")]
    assert len(workspace.memories.concordance(None, "...", "en", Mode.EXACT)) == 1
