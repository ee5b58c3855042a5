import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.clitics import ARTICLE, PROCLITICS, after_article, joined, without_proclitics
from workbench.language.splicing import edited, rejoined

WORDS = st.text("ابتدرفكلموه", min_size=2, max_size=8)
PARTICLES = st.tuples(st.sampled_from(["", "و", "ف"]), st.sampled_from(["", "ب", "ل", "ك"])).map("".join)


@pytest.mark.parametrize(
    ("word", "rests"),
    [
        ("وبالقلم", ["بالقلم", "القلم", "قلم"]),  # and with the pen
        ("للبيت", ["لبيت", "بيت"]),  # to the house
        ("لالتزام", ["التزام"]),  # for a commitment: after li-, the article would have lost its alif
        ("مدرسة", []),  # school
        ("له", []),  # to him: one letter is no word
        ("", []),
    ],
)
def test_a_word_is_tried_without_each_run_of_proclitics(word, rests):
    assert without_proclitics(word) == [word, *rests]


@given(PARTICLES, WORDS)
def test_a_word_is_found_again_under_any_proclitics(particles, word):
    definite = joined(particles, ARTICLE + word)
    assert after_article(definite) == word
    assert word in without_proclitics(definite)
    assert word in without_proclitics(particles + word)


@given(WORDS)
def test_nothing_but_proclitics_is_taken_off(word):
    _, *rests = without_proclitics(word)
    assert all(word.removesuffix(rest) in PROCLITICS for rest in rests)
    assert after_article(word) in ["", *rests]


@pytest.mark.parametrize("word", ["كتاب", "بال", "والد", "لالتزام"])  # book, mind, father, for a commitment
def test_a_word_without_the_article_has_nothing_after_it(word):
    assert after_article(word) == ""


@pytest.mark.parametrize(
    ("before", "wanted"),
    [("ذهب لـ ", "ذهب للبنك"), ("اتصل وب", "اتصل وبالبنك"), ("ذهب إلى ", "ذهب إلى البنك")],  # went to, called, the bank
)
def test_a_clitic_before_a_latin_word_joins_the_arabic_that_replaces_it(before, wanted):
    draft = before + "Bank"
    assert edited(draft, [rejoined(draft, (len(before), len(draft), "البنك"))]) == wanted
