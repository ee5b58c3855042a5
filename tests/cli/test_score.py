import csv
import json
import unicodedata

import pytest

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@pytest.fixture
def file(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def scores(cli, *arguments, **options):
    return [json.loads(line) for line in cli("score", *arguments, "--json", **options).stdout.splitlines()]


@pytest.mark.parametrize("direction", ["en-ar", "ar-en"])
def test_the_published_bleu_is_reproduced(cli, shared, direction):
    folder, language = shared / "data" / "systems", direction[-2:]
    table = csv.DictReader((folder / "published_scores.tsv").read_text().splitlines(), delimiter="\t")
    rows = [row for row in table if (row["direction"], row["metric"]) == (direction, "bleu")]
    outputs = [folder / f"flores-dev.{row['system']}.{language}" for row in rows]
    found = scores(cli, *outputs, "--reference", folder / f"flores-dev.{language}")
    assert len(found) == 4
    assert [f"{each['bleu']:.1f}" for each in found] == [row["score"] for row in rows]


def test_several_references_follow_one_option_or_several(cli, file):
    one, two = file("one", "a b c d e\nv w x y z\n"), file("two", "q r s t u\nf g h i j\n")
    output = "a b c d e\nf g h i j\n"
    for references in (["--reference", one, two], ["-r", one, "-r", two], [f"--reference={one}", two]):
        [found] = scores(cli, "-", *references, input=output)
        assert (found["bleu"], found["chrf"], found["ter"]) == pytest.approx((100, 100, 0))
    assert scores(cli, "-", "--reference", one, input=output)[0]["ter"] == 50


def test_line_ends_encodings_and_empty_last_lines_do_not_matter(cli, file):
    text = "ذهب الولد إلى المدرسة\n\nعاد إلى البيت مساء\n"  # The boy went to school. He came home in the evening.
    output = file("output", unicodedata.normalize("NFD", text).replace("\n", "\r\n") + "\r\n\r\n", "utf-16")
    assert scores(cli, output, "--reference", file("reference", text.rstrip()))[0]["ter"] == 0


def test_normalising_forgives_spelling_and_segmenting_credits_the_stem(cli, file):
    reference = file("reference", "ذهب إلى المدرسة، ثم عاد\n")  # He went to the school, then came back.
    misspelt, bare = file("misspelt", "ذَهَبَ الى المدرسه , ثم عاد\n"), file("bare", "ذهب إلى مدرسة، ثم عاد\n")
    assert scores(cli, misspelt, "-r", reference)[0]["ter"] == 80
    assert scores(cli, misspelt, "-r", reference, "--normalise")[0]["ter"] == 0
    assert scores(cli, bare, "-r", reference, "--scheme", "D3")[0]["ter"] == pytest.approx(100 / 7)


def test_systems_are_ranked_with_significance_and_an_oracle(cli, file):
    lines = [f"this is line number {number} of the text" for number in range(30)]
    reference = file("reference", "\n".join(lines))
    good, twin = (file(name, "\n".join([*lines[:25], *["no"] * 5])) for name in ("good", "twin"))
    poor = file("poor", "\n".join([*["no"] * 25, *lines[25:]]))
    first, second, oracle = scores(cli, poor, good, "-r", reference, "--oracle")
    assert (first["system"], "p" in second, oracle["ter"]) == ("poor", False, 0)
    assert first["p"]["chrf"] < 0.05
    assert "good is best" in cli("score", poor, good, "-r", reference).stdout
    assert "Too close to call: good, twin." in cli("score", good, twin, poor, "-r", reference).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n", "has 1 lines"),
        ("a\nb\nc\n", "has 3 lines"),
        (" \n", "no text"),
        ("a\n" + "b " * 2001, "line 2 has more"),
    ],
)
def test_files_that_cannot_be_scored_are_named_with_the_cause(cli, file, text, cause):
    message = cli("score", file("output.txt", text), "-r", file("reference", "a\nb\n"), status=1).stderr
    assert "output.txt" in message
    assert cause in message


def test_unknown_words_are_counted_as_written_and_in_any_form(cli, workspace):
    pair = TaggedText("the new book"), TaggedText("الكتاب الجديد")
    workspace.memories.open().confirm(*pair, LanguagePair("en", "ar"))
    text = "الكِتاب وكتابه الجديدة سيارة 12\n"  # the book, and his book, the new (feminine), a car
    found = json.loads(cli("unknown", "-", "--from", "ar", "--json", input=text).stdout)
    assert (found["words"], found["forms"]["words"], found["stems"]["words"]) == (4, 75, 25)
    assert found["unknown"] == {"سيارة": 1}
