import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.clitics import ARTICLE, PROCLITICS, joined
from workbench.language.stems import forms, stem_and_skeleton
from workbench.memory.terms.recognition import keys_of

NOUNS = st.text("جحدرصطعقم", min_size=3, max_size=6)


@pytest.mark.parametrize(
    ("word", "stem", "skeleton", "term_key"),
    [
        ("وبالكتاب", "تاب", "تب", "كتب"),  # and with the book
        ("فللمعلمين", "معلم", "معلم", "معلم"),  # so for the teachers
        ("والالتزامات", "التزام", "زم", "تزم"),  # and the commitments
        ("لالتزام", "التزام", "زم", "للتزم"),  # for a commitment
        ("كالأطفال", "اطفال", "طفل", "طفل"),  # like the children
        ("وسيكتبونها", "يكتب", "تب", "وسيكتب"),  # and they will write it
        ("مسؤوليتهم", "مسءولي", "مسل", "مسوليتهم"),  # their responsibility
        ("مستشفى", "مستشف", "مستشف", "مستشف"),  # hospital
        ("الا", "الا", "الا", "ل"),  # except
        ("Stopped", "stop", "stop", "stopped"),
        ("policies", "polic", "polic", "policies"),
        ("studying", "stud", "stud", "studying"),
        ("does", "do", "do", "does"),
        ("children's", "children", "children", "children's"),
        ("centres", "centr", "centr", "centers"),
        ("organisations", "organisation", "organisation", "organizations"),
    ],
)
def test_words_keep_the_keys_that_saved_memories_and_termbases_file_them_under(word, stem, skeleton, term_key):
    assert stem_and_skeleton(*forms(word)) == (stem, skeleton)
    assert keys_of(word, "ar") == [term_key]


@given(NOUNS, st.sampled_from(sorted(PROCLITICS)), st.sampled_from(["", "ات", "ين"]))
def test_proclitics_and_plural_endings_leave_a_stem_as_it_is(noun, proclitics, ending):
    assert stem_and_skeleton(proclitics + noun + ending)[0] == noun


@given(st.text("ابتدفكلموه", min_size=2, max_size=8), st.sampled_from(["", "و", "ب", "ول", "فك"]))
def test_a_term_is_filed_alike_with_and_without_the_article(word, particles):
    assert keys_of(joined(particles, ARTICLE + word), "ar") == keys_of(word, "ar")
