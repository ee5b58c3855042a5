import json

import pytest

from workbench.syntax.conllu import conllu_lines
from workbench.syntax.sentences import sentence
from workbench.text.buckwalter import to_arabic

SENTENCE = to_arabic("wsyktbhA fy Almktbp.")  # And he will write it in the library.


def test_json_has_a_line_for_each_line_in_camels_names(cli):
    lines = cli("analyze", "-", "--json", "--top", 2, input=f"{SENTENCE}\n\nCOVID-19\n").stdout.splitlines()
    verb, empty, latin = (json.loads(line)["words"] for line in lines)
    first, second = verb[0]["analyses"]
    assert first["score"] >= second["score"]
    assert (first["lex"], first["prc1"], first["enc0"]) == (to_arabic("katab"), "sa_fut", "3fs_dobj")
    assert empty == []
    assert [word["analyses"][0]["pos"] for word in latin] == ["foreign", "punc", "digit"]


def test_pretokenized_input_keeps_its_tokens(cli):
    words = json.loads(cli("analyze", "-", "--json", "--pretokenized", input=f"{SENTENCE} COVID-19").stdout)["words"]
    assert [word["word"] for word in words] == [*SENTENCE.split(), "COVID-19"]


def test_the_english_side_comes_from_a_file_of_as_many_lines(cli, tmp_path):
    english, hair = tmp_path / "en.txt", to_arabic("Al$Er jmyl\n")
    english.write_text("The hair is beautiful\n")
    assert "hair" in cli("analyze", "-", "--english", english, input=hair).stdout
    assert "has 1 lines" in cli("analyze", "-", "--english", english, input=hair * 2, status=1).stderr


def test_mada_format(cli):
    lines = cli("analyze", "-", "--format", "mada", "--top", 2, input=f"{SENTENCE} Qt").stdout.splitlines()
    assert lines[:2] == [";;; SENTENCE wsyktbhA fy Almktbp . @@LAT@@Qt", ";;WORD wsyktbhA"]
    assert lines[3].startswith("*0.") and " diac:wasayakotubuhA lex:katab-u_1 bw:wa/CONJ+sa/FUT_PART+" in lines[3]
    assert lines[4].startswith("_0.")
    assert lines[-2:] == ["SENTENCE BREAK", "--------------"]


def test_conllu_splits_clitics_under_a_range_line(cli):
    output = cli("analyze", "-", "--format", "conllu", input=f"\n{SENTENCE}\n").stdout
    assert output.startswith(f"# sent_id = 2\n# text = {SENTENCE}\n") and output.endswith("_\n\n")
    rows = [line.split("\t") for line in output.splitlines()[2:-1]]
    assert {len(row) for row in rows} == {10}
    assert [row[0] for row in rows] == ["1-4", *"1234567"]
    assert [row[1] for row in rows[1:5]] == to_arabic("w s yktb hA").split()
    assert [row[3] for row in rows[1:]] == ["CCONJ", "PART", "VERB", "PRON", "ADP", "NOUN", "PUNCT"]
    assert rows[4][5] == "Gender=Fem|Number=Sing|Person=3"
    assert rows[6][5] == "Case=Gen|Definite=Def|Gender=Fem|Number=Sing"
    assert rows[6][9].endswith("SpaceAfter=No")


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("llmdrsp", "l Almdrsp"),  # for the school
        ("wllgp", "w l Allgp"),  # and for the language
        ("llh", "l Allh"),  # for God
        ("bmdrsthm", "b mdrsp hm"),  # in their school
        ("ktbwhA", "ktbwA hA"),  # they wrote it
        ("mstwAh", "mstwY h"),  # its level
        ("wAlY", "w AlY"),  # and to, misspelled
    ],
)
def test_conllu_words_are_words_once_their_clitics_are_off(morphology, word, forms):
    text = to_arabic(word)
    words, tree = sentence(morphology.analyse(text))
    rows = [line.split("\t") for line in conllu_lines(text, words, tree, 1) if "\t" in line]
    assert [row[1] for row in rows] == [text, *to_arabic(forms).split()]
