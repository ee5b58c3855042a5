import json

import pytest

from workbench.assist.out_of_vocabulary import OovTechnique, OutOfVocabulary
from workbench.language.names import transliterations
from workbench.language.sounds import sounds_like

PHRASES = {"الجماعات": ["the groups"], "فلسطيني": ["Palestinian"], "library": ["مكتبة"], "government": ["حكومة"]}


def test_each_technique_serves_an_engine_with_a_small_vocabulary(workspace):
    handling = OutOfVocabulary(
        workspace.morphology, lambda words: [PHRASES[word] for word in words], PHRASES.__contains__
    )
    for word, text, technique in [
        ("الجماعتين", "the groups", OovTechnique.INFLECTION),  # the two groups
        ("فلسطييني", "Palestinian", OovTechnique.SPELLING),
        ("فلصطيني", "Palestinian", OovTechnique.SPELLING),
        ("والمكتبتين", "libraries", OovTechnique.GLOSS),  # and the two libraries
        ("وبلندن", "London", OovTechnique.KNOWN_NAME),  # and in London
        ("libraries", "مكتبة", OovTechnique.INFLECTION),
        ("libraries", "مكتبات", OovTechnique.GLOSS),
        ("goverment", "حكومة", OovTechnique.SPELLING),
        ("Borlington", "بورلينغتون", OovTechnique.TRANSLITERATION),
    ]:
        assert (text, technique) in [(each.text, each.technique) for each in handling.suggestions(word)], word
    assert handling.suggestions("") == handling.suggestions("ب" * 5000) == []


def test_names_are_spelled_both_ways():
    assert "مارتن سكوت" in transliterations("Martin Scott")
    assert "Pastor" in transliterations("باستور")
    assert transliterations("東京") == transliterations("") == []


@pytest.mark.parametrize(
    ("latin", "arabic", "same"),
    [("Churchill", "وتشرشل", True), ("Zürich", "بزوريش", True), ("Philips", "فيليبس", True), ("Egypt", "مصر", False)],
)
def test_a_transliteration_is_told_by_its_consonants(latin, arabic, same):
    assert sounds_like(latin, arabic) == same


def test_a_name_with_a_known_translation_gets_that_first(cli):
    first, empty, back = cli("transliterate", "-", input="Egypt\n\nمصر\n").stdout.splitlines()
    assert (first.split("\t")[0], empty, back.split("\t")[0]) == ("مصر", "", "Egypt")


def test_the_clients_own_name_comes_before_the_lexicons(cli, tmp_path):
    (terms := tmp_path / "terms.csv").write_text("en,ar\nEgypt,أرض الكنانة\n", "utf-8")
    cli("terms", "import", terms)
    found = json.loads(cli("suggest", "Egypt", "--json").stdout)["suggestions"]
    assert [each["text"] for each in found[:2]] == ["أرض الكنانة", "مصر"]


def test_the_dictionary_takes_either_language_in_any_form(cli):
    lines = cli("dictionary", "وكتبهم", "libraries", "zzzz", "--json").stdout.splitlines()  # and their books
    books, libraries, nothing = (json.loads(line)["entries"] for line in lines)
    assert any("book" in entry["senses"] and entry["plurals"] for entry in books)
    assert (libraries[0]["lex"], nothing) == ("مَكْتَبَة", [])
