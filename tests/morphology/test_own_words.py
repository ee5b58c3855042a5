import json

import pytest

from workbench.clients import Owner
from workbench.language.letters import letters_of
from workbench.morphology.picks import remember_pick
from workbench.text.buckwalter import to_arabic

CLIENT = ("--memory", "Falcon")


@pytest.fixture
def best(cli):
    def best_readings(text, *options):
        words = json.loads(cli("analyze", "-", "--json", "--top", 1, *options, input=text).stdout)["words"]
        return [word["analyses"][0] for word in words]

    return best_readings


@pytest.mark.parametrize(
    ("word", "like", "text", "wanted"),
    [
        ("شيّر", "غيّر", "وسيشيرونها", {"lex": to_arabic("$ay~ar"), "asp": "i", "num": "p", "root": "ش.ي.ر"}),  # to share
        ("فلتر", "دفتر", "بالفلاتر", {"lex": "فَلْتَر", "num": "p"}),  # with the filters, like notebooks
        ("فلاشة", "سيارة", "للفلاشتين", {"num": "d", "gen": "f"}),  # for the two flash drives
        ("لايك", "امتحان", "للايكات", {"num": "p", "prc1": "li_prep"}),  # for the likes
    ],
)
def test_a_new_word_takes_the_forms_of_its_model(cli, best, word, like, text, wanted):
    cli("lexicon", "add", word, "--like", like, "--gloss", "my sense", *CLIENT)
    (reading,) = best(text, *CLIENT)
    assert "my_sense" in reading["gloss"] and wanted.items() <= reading.items()


def test_an_entry_reaches_its_clients_schemes_exports_terms_and_checks_alone(cli, tmp_path):
    text, glossary = "اشترى الزغاتر", tmp_path / "terms.csv"  # an invented noun's broken plural
    glossary.write_text("ar,en\nزغتر,widget\n", "utf-8")
    cli("terms", "import", glossary)
    cli("lexicon", "add", "زغتر", "--like", "دفتر", "--gloss", "widget", *CLIENT)

    def reached(*options):
        unknown = cli("check", "-", "--json", *options, input=f"He bought the widgets\t{text}").stdout
        return [
            "زغتر_N" in cli("segment", "-", "--scheme", "L1", *options, input=text).stdout,
            "زَغْتَر" in cli("analyze", "-", "--format", "conllu", *options, input=text).stdout,
            "widget" in cli("terms", "find", "-", "--from", "ar", "--to", "en", *options, input=text).stdout,
            not json.loads(unknown)["findings"],
            "widget" in cli("dictionary", "الزغاتر", *options).stdout,
        ]

    assert reached(*CLIENT) == [True] * 5
    assert reached() == [False] * 5
    cli("lexicon", "remove", "زغتر", *CLIENT)
    assert reached(*CLIENT) == [False] * 5


def test_a_name_and_a_gloss_hold_in_other_forms(cli, best):
    cli("lexicon", "name", "نسمة", "--gloss", "Nesma")  # also "a breeze"
    cli("lexicon", "gloss", "طَعْن", "appeal; challenge")
    name, _, appeals = best("ولنسمة في الطعون")
    assert (name["pos"], "Nesma" in name["gloss"]) == ("noun_prop", True)
    assert "appeal;challenge" in appeals["gloss"]
    cli("lexicon", "gloss", "نسمة", "Nasma")
    assert "Nasma" in best("نسمة")[0]["gloss"]


def test_a_pin_holds_for_the_other_forms_of_its_lemma(workspace):
    def last(text, client="Falcon"):
        return workspace.morphology_of(client).analyse(text)[-1].best

    (word,) = workspace.morphology.analyse("بالعلم")
    other = next(each for each in word.readings if each.pos == "noun" and each.lex != word.best.lex)  # flag, or science
    remember_pick(workspace.choices, Owner("Falcon"), other)
    for text in ("هذا العلم", "نفخر بعلمنا"):  # this one; we are proud of ours
        assert last(text).lemma_id == other.lemma_id
    assert workspace.morphology_of("Falcon").likely_readings("العلم", 0.05)[0][0].lemma_id == other.lemma_id
    assert last("نفخر بعلمنا", None).lemma_id != other.lemma_id


def test_entries_go_to_another_client_as_a_table(cli, tmp_path):
    cli("lexicon", "add", "فلتر", "--like", "دفتر", "--gloss", "=filter, sieve")
    cli("lexicon", "name", "نسمة")
    cli("lexicon", "gloss", "عين", "spring")
    cli("lexicon", "export", tmp_path / "words.csv")
    cli("lexicon", "import", tmp_path / "words.csv", *CLIENT)
    listed = cli("lexicon", "list").stdout
    assert cli("lexicon", "list", *CLIENT).stdout == listed
    assert [letters_of(line.split("\t")[0]) for line in listed.splitlines()] == ["فلتر", "نسمة", "عين"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("filter,word,دفتر", "row 3: “filter” is not one Arabic word"),
        ("فلتر,word,", "row 3: Give a word that inflects like"),
        ("فلتر,word,زغزغز", "row 3: The lexicon has no dictionary form"),
        ("فلتر,word,استقال", "cannot inflect like"),
        ("فلتر,verb,دفتر", "row 3: The kind must be"),
        ("عين,gloss,", "row 3: Give the meaning"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(cli, tmp_path, row, message):
    (table := tmp_path / "words.csv").write_text(f"word,kind,like\nنسمة,name,\n{row}\n", "utf-8")
    assert message in cli("lexicon", "import", table, status=1).stderr
    assert not cli("lexicon", "list").stdout
