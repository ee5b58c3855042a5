"""The words that the tables of 2002 lack, typed diacritics, and the English side."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.assist.dictionary import look_up
from workbench.language.letters import letters_of
from workbench.morphology.typed import contradicted
from workbench.text.buckwalter import to_arabic, to_buckwalter


def best(morphology, text, at=0, english=""):
    return morphology.analyse(text, english=english)[at].best


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("kul~ifa", "kal~af"),  # was charged
        (">uEolinato", ">aEolan"),  # was announced
        (">uwdiEato", ">awodaE"),  # was deposited
        ("Suwdirato", "SAdar"),  # was confiscated
        (">uHiyla", ">aHAl"),  # was referred
        (">udiyna", ">adAn"),  # was convicted
        (">ulogiya", ">alogaY"),  # was cancelled
        ("Euy~ina", "Eay~an"),  # was appointed
        ("Ausoturid~a", "{isotarad~"),  # was recovered
        ("Ausotu&onifa", "{isota>onaf"),  # was appealed
        ("duEuwA", "daEA"),  # they were invited
    ],
)
def test_a_transitive_verb_has_its_past_passive(either, word, lemma):
    reading = best(either, to_arabic(word))
    assert (to_buckwalter(reading.lex), reading.asp, reading.vox, reading.is_guess) == (lemma, "p", "p", False)


def test_the_listed_passives_and_roots_are_all_found(either, shared):
    cases = shared / "cases/legal"
    for line in (cases / "passive.txt").read_text("utf-8").splitlines():
        assert (best(either, line).vox, best(either, line).is_guess) == ("p", False), line
    assert all(map(either.roots, (cases / "roots.txt").read_text("utf-8").split()))


@pytest.mark.parametrize(
    ("word", "root"),
    [("جديد", "ج.د.د"), ("تجديد", "ج.د.د"), ("مستأجر", "ء.ج.ر"), ("ميراث", "و.ر.ث"), ("خلال", "خ.ل.ل")],
)  # new, renewal, tenant, inheritance, during
def test_a_native_word_has_its_root(either, word, root):
    assert best(either, word).root == root


@pytest.mark.parametrize(
    ("text", "at", "wanted"),
    [
        ("قال بول إنه مريض", 1, {"pos": "noun_prop"}),  # Paul said, and not "urine"
        ("وصل محمد بن سلمان", 2, {"pos": "noun_prop"}),  # bin, and not "coffee beans"
        ("قدم المستأنف طلبا", 1, {"root": "ء.ن.ف"}),  # the appellant
        ("أرسلها عبر واتساب", 2, {"pos": "noun_prop"}),
        ("هجمات داعش", 1, {"pos": "noun_prop"}),
        ("والله لأنصرن المظلوم", 1, {"mod": "e", "per": "1"}),  # I shall surely help
        ("لَنُخْرِجَنَّ الكتاب", 0, {"mod": "e", "num": "p"}),
        ("لتكتبن الدرس ولا تهملن واجبك", 0, {"mod": "e", "num": "s"}),
        ("لتكتبن الدرس ولا تهملن واجبك", 3, {"mod": "e", "num": "s"}),  # and do not neglect
        ("النساء لن يكتبن", 2, {"gen": "f", "num": "p"}),  # the women will not write
        ("يارب احفظ أهلي", 0, {"prc1": "yA_voc", "root": "ر.ب.ب"}),  # O Lord
        ("ياأخي ساعدني ياولدي", 0, {"prc1": "yA_voc", "enc0": "1s_poss"}),
        ("ياأخي ساعدني ياولدي", 2, {"prc1": "yA_voc", "enc0": "1s_poss"}),
        ("مازال الطفل نائما ولابد من إيقاظه", 3, {"prc0": "lA_neg", "cas": "a"}),  # and he must be woken
        ("أختي مدرسة في الثانوية", 0, {"num": "s", "enc0": "1s_poss"}),  # my sister
        ("أختي مدرسة في الثانوية", 1, {"rat": "r"}),  # is a teacher
    ],
)
def test_names_modern_words_energetic_verbs_and_joined_words_are_read(morphology, text, at, wanted):
    reading = best(morphology, text, at)
    assert not reading.is_guess
    assert {name: getattr(reading, name) for name in wanted} == wanted


@settings(max_examples=60)
@given(st.sampled_from(["كتب", "أدين", "والمدرسة", "يستقبلون", "زغتر", "علمنا"]), st.data())
def test_no_reading_contradicts_typed_diacritics(morphology, letters, data):
    marks = st.sampled_from(["", "", *to_arabic("a i u o ~a ~i").split()])
    word = "".join(letter + data.draw(marks) * (letter not in "اة") for letter in letters)
    (analysed,) = morphology.analyse(word)
    ((quick,),) = morphology.best_readings([[word]])
    assert not any(contradicted(word, reading.vowelled) for reading in (*analysed.readings, quick))


def test_the_sense_and_the_voice_that_fit_the_english_come_first(morphology):
    assert best(morphology, "الشركة", english="The company").senses[0] == "company"
    assert best(morphology, "الشركة", english="The corporation").senses[0] == "corporation"
    assert best(morphology, "رفض الطعن", english="The appeal was rejected").vox == "p"
    assert best(morphology, "رفض الطعن", english="He rejected the appeal").vox == "a"


def test_the_dictionary_has_synonyms(morphology):
    def synonyms(word):
        return list(map(letters_of, look_up(morphology, word)[0].synonyms))

    assert "صرح" in synonyms("أعلن")  # to declare, to announce
    assert "لقاء" in synonyms("اجتماع") and "اجتماع" not in synonyms("اجتماع")  # meeting
