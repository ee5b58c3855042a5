import json

import pytest

from tests.parallel import EN_AR, SEEN, UNSEEN, filled
from workbench.learning.phrases.recipe import Recipe
from workbench.research.schemes.design import Data


@pytest.fixture
def memory(workspace):
    return filled(workspace.memories.open("Acme", create=True))


def rows(result):
    return list(map(json.loads, result.stdout.splitlines()))


def test_the_phrase_engine_trains_itself_and_says_where_its_phrases_came_from(cli, memory):
    text = "The doctor sent the purchase order.\n\n"
    assert (
        cli("translate", "-", "--engine", "phrases", "--memory", "Acme", input=text).stdout
        == "أرسل الطبيب أمر الشراء.\n\n"
    )
    first, empty = rows(cli("learn", "fragments", "-", "--engine", "--json", "--memory", "Acme", input=text))
    assert all(each["units"] for each in first["fragments"]) and empty == {"fragments": []}
    hits = rows(cli("memory", "concordance", "annual", "--counterparts", "--json", "--top", 2, "--memory", "Acme"))
    assert [hit["target"][slice(*span)] for hit in hits for span in hit["counterparts"]] == ["السنوي"] * 2


def test_extracted_terms_can_be_imported_and_are_then_not_offered_again(cli, memory, tmp_path):
    found = rows(cli("learn", "terms", "--json", "--memory", "Acme"))
    assert ("purchase order", "أمر الشراء", "term") in [(row["source"], row["target"], row["kind"]) for row in found]
    cli("learn", "terms", "-o", tmp_path / "terms.csv", "--memory", "Acme")
    cli("terms", "import", tmp_path / "terms.csv", "--memory", "Acme")
    assert "purchase order\t" not in cli("learn", "terms", "--memory", "Acme").stdout


def test_the_experiments_winner_becomes_the_memorys_scheme(cli, memory, tmp_path):
    for name, line in zip("ba", UNSEEN, strict=True):
        (tmp_path / name).write_text(line, "utf-8")
    options = "--scheme", "d1", "--scheme", "EN", "--technique", "regex", "--technique", "mada", "--from", "ar"
    files = "--test", tmp_path / "a", tmp_path / "b", "--html", tmp_path / "report.html"
    results = rows(cli("learn", "schemes", *options, *files, "--json", "--memory", "Acme"))
    assert len(results) == 3 * 3 * 2
    held_out = [row for row in results if row["test"] == "held-out"]
    best = max((row for row in held_out if row["share"] == 100), key=lambda row: row["bleu"])
    assert best["bleu"] > 90 > max(row["bleu"] for row in held_out if row["share"] == 1)
    assert str(Recipe.of(memory.folder, EN_AR.reversed())) == f"{best['scheme']} {best['technique'].upper()}"
    assert "<svg" in (tmp_path / "report.html").read_text("utf-8")


def test_no_sentence_of_the_test_is_trained_on_though_the_memory_repeats_it():
    data = Data.split([*SEEN, *((source.upper(), target) for source, target in SEEN)], 1000)
    held = {source.lower() for source, _ in [*data.tests[0], *data.tuning]}
    assert data.training and held.isdisjoint(source.lower() for source, _ in data.training)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train"], "no units of en-ar"),
        (["schemes"], "needs 200 different sentences"),
        (["schemes", "--from", "fr", "--to", "en"], "fr-en has none"),
        (["train", "--scheme", "EN", "--memory", "Acme"], "cannot be put together"),
        (["train", "--scheme", "MR", "--technique", "regex", "--memory", "Acme"], "needs an analysis"),
    ],
)
def test_what_cannot_be_learned_is_refused_in_a_line(cli, memory, arguments, message):
    assert message in cli("learn", *arguments, status=1).stderr
    assert Recipe.of(memory.folder, EN_AR) == Recipe()
