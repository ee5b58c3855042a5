import json
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.clients import Owner
from workbench.dialect.arabizi.candidates import Method, Speller
from workbench.dialect.arabizi.corrections import Corrections
from workbench.dialect.arabizi.script import in_script, words_at
from workbench.dialect.arabizi.typed import key_of, latin_words
from workbench.dialect.identification import is_arabizi
from workbench.storage.choices import Choices
from workbench.text.script import KASHIDA, fold
from workbench.text.tagged import TaggedText


def script(pivot, text):
    return in_script(TaggedText(text), pivot.transliterator().words(text)).text


@pytest.mark.parametrize(
    ("typed", "arabic"),
    [
        ("mar7aba ya 7abibi", "مرحبا يا حبيبي"),  # hello, my dear
        ("rabi ykoun m3ak", "ربي يكون معاك"),  # God be with you
        ("ana 3ayez anam", "أنا عايز أنام"),  # I want to sleep
        ("Shu akhbarak?", "شو أخبارك؟"),  # what is your news?
        ("chokraaaan khouya", "شكرا خويا"),  # thanks, brother
        ("أنا في el maktab", "أنا في المكتب"),  # I am in the office
        ("el-beit w el walad", "البيت والولد"),  # the house and the boy
        ("ro7t l el beit", "رحت للبيت"),  # I went home
        ("ana fel beit", "أنا في البيت"),  # I am at home
        ("7abibi es salam", "حبيبي السلام"),  # my dear, peace
        ("3ayez el order", f"عايز ال{KASHIDA} order"),  # I want the order
    ],
)
def test_each_regions_spellings_are_read(pivot, typed, arabic):
    assert fold(script(pivot, typed)) == fold(arabic)


@pytest.mark.parametrize(
    "kept", ["je suis très content", "see you tomorrow", "2010", "5km", "https://example.com/3ala", "@sa7bi", "😀 :p"]
)
def test_french_english_numbers_links_and_emoji_stay(pivot, kept):
    assert script(pivot, f"mar7aba {kept} ya 7abibi") == f"مرحبا {kept} يا حبيبي"


@pytest.mark.parametrize("method", Method)
def test_either_character_model_spells_a_word(method):
    speller = Speller(lambda word: False, method)
    assert [each.spellings[0][0] for each in speller.candidates(["madrasa", "3ala"])] == ["مدرسة", "على"]  # school, on


def test_a_typed_word_gets_arabic_spellings_even_if_it_is_english_too(pivot):
    assert "بيت" in pivot.transliterator().typing("bet")[:5]  # house


def test_a_correction_holds_in_other_sentences_and_in_the_next_run(workspace):
    reader = workspace.pivot.transliterator()
    reader.correct(reader.words("ya 7abibi sami")[2], "صامي")
    assert script(workspace.pivot, "ya 7abibi sami") == "يا حبيبي صامي"
    assert script(workspace.pivot, "mar7aba sami") == "مرحبا صامي"
    with closing(Choices(workspace.home)) as reopened:
        assert Corrections(reopened, Owner()).counts("sami") == {"صامي": 1}
    reader.correct(reader.words("ya 7abibi sami")[2], "sami")
    assert script(workspace.pivot, "ya 7abibi sami") == "يا حبيبي sami"
    workspace.pivot.corrections().forget()
    assert script(workspace.pivot, "ya 7abibi sami") == "يا حبيبي سامي"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wach rak khoya, ça va? rani m3ak", True),
        ("mar7aba", True),
        ("The 3rd MP3 player weighs 5kg and uses base64 over B2B links.", False),
        ("Meet Khadija", False),
        ("Je ne sais pas ce que tu veux dire.", False),
        ("", False),
    ],
)
def test_arabizi_is_told_from_english_and_french(text, expected):
    assert is_arabizi(text) is expected


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text("ahk37ouÉç'’ -.@م😀0", max_size=40))
def test_words_have_their_offsets_and_nothing_else_is_lost(pivot, text):
    words = pivot.transliterator().words(text)
    assert [(word.typed, word.start) for word in words] == [(each.text, each.start) for each in latin_words(text)]
    assert all(text[word.start : word.end] == word.typed and word.typed in word.spellings for word in words)
    assert all(key_of(key_of(word.typed)) == key_of(word.typed) for word in words)
    assert in_script(TaggedText(text), words, word_for_word=True).text.count(" ") == text.count(" ")


def test_a_place_in_the_script_leads_back_to_the_typed_word(pivot):
    text = "el beit w el order, ya 7abibi"
    words, written = pivot.transliterator().words(text), script(pivot, text)
    found = (words_at(text, words, written.index(letters)) for letters in ("البيت", "بيت", "وال", "order", "حبيبي"))
    assert [" ".join(word.typed for word in each) for each in found] == [
        "el beit",
        "el beit",
        "w el",
        "order",
        "7abibi",
    ]


def test_the_command_gives_a_line_for_a_line(cli):
    assert cli("arabizi", "-", input="mar7aba\n\nhello world\n").stdout == "مرحبا\n\nhello world\n"
    assert cli("arabizi", "-", input="ana fel beit el-kbir\n").stdout.split()[2:] == ["بيت", "الكبير"]
    line = json.loads(cli("arabizi", "-", "--json", "--top", 2, input="ya 7abibi\n").stdout)
    assert [(word["start"], word["spellings"][0], len(word["spellings"])) for word in line["words"]] == [
        (0, "يا", 2),
        (3, "حبيبي", 2),
    ]


def test_translate_takes_arabizi_for_arabic(cli):
    assert "home" in cli("translate", "-", input="ana 3ayez aroo7 el beit\n").stdout
