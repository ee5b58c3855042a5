from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.clients import Owner
from workbench.morphology.morphemes import Role
from workbench.morphology.picks import forget_picks, remember_pick
from workbench.morphology.tailored import tailored
from workbench.storage.choices import Choices
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS, KASHIDA, RLM, ZWNJ
from workbench.text.words import token_texts, tokens


def best(morphology, buckwalter, place=0, **options):
    return morphology.analyse(to_arabic(buckwalter), **options)[place].best


def lemma(*arguments, **options):
    return to_buckwalter(best(*arguments, **options).lex)


def test_the_papers_sentence_is_read_as_the_paper_reads_it(morphology):
    # "The president will finish his tour with a visit to Turkey", with two misspellings.
    words = morphology.analyse(to_arabic("wsynhY Alr}ys jwlth bzyArp AlY trkyA."))
    assert [to_buckwalter(word.best.spelling) for word in words[:5]] == ["wsynhy", "Alr}ys", "jwlth", "bzyArp", "<lY"]
    assert [word.best.pos for word in words] == ["verb", "noun", "noun", "noun", "prep", "noun_prop", "punc"]


@pytest.mark.parametrize(
    ("sentence", "place", "lex", "pos"),
    [
        ("ktb AlTAlb rsAlp", 0, "katab", "verb"),  # The student wrote a letter
        ("qr>t fy ktb AltAryx", 2, "kitAb", "noun"),  # I read in the history books
        ("*hb Alwld <lY Almdrsp", 0, "*ahab", "verb"),  # The boy went to school
        ("A$trt xAtmA mn *hb", 3, "*ahab", "noun"),  # She bought a ring of gold
        ("h*h mdynp kbyrp", 2, "kabiyr", "adj"),  # This is a big city
        ("Axtr Almlf", 0, "{ixotAr", "verb"),  # Choose the file
    ],
)
def test_context_chooses_the_reading(morphology, sentence, place, lex, pos):
    reading = best(morphology, sentence, place)
    assert (to_buckwalter(reading.lex), reading.pos) == (lex, pos)


def test_the_english_side_chooses_between_homographs(morphology):
    assert lemma(morphology, "Al$Er jmyl", english="The hair is beautiful") == "$aEor"
    assert lemma(morphology, "Al$Er jmyl", english="Poetry is beautiful") == "$iEor"


def test_an_english_past_tense_is_no_evidence_of_a_passive(morphology):
    assert best(morphology, "wqdm Almdyr AstqAlth", english="The manager offered his resignation").vox == "a"


@pytest.mark.parametrize(
    ("sentence", "cases"),
    [
        ("bAE Alrjl syArth Alqdymp", "n a a"),  # The man sold his old car
        ("twASl Al$rkp jhwdhA", "n a"),  # The company continues its efforts
        ("zAr >Hmd Sdyqh", "u a"),  # Ahmad visited his friend
        ("jA' Sdyqh", "n"),  # His friend came
        ("twASl Al$rkp jhwduhA", "n n"),  # typed as a nominative
    ],
)
def test_a_noun_with_a_pronoun_after_the_subject_is_the_object(morphology, sentence, cases):
    assert [word.best.cas for word in morphology.analyse(to_arabic(sentence))[1:]] == cases.split()


def test_no_case_vowel_is_written_on_an_alif(morphology):
    for word, vowelled in [("ESA", "EaSaA"), ("ESAh", "EaSaAhu")]:  # a stick, his stick
        sticks = (each for each in morphology.readings(to_arabic(word)) if each.pos == "noun" and each.is_exact)
        assert {to_buckwalter(each.vowelled) for each in sticks if "stick" in each.senses} - {"EaSFA"} == {vowelled}


@pytest.mark.parametrize(
    ("typed", "lex", "vox"), [("kutub", "kitAb", "na"), ("kutiba", "katab", "p"), ("kataba", "katab", "a")]
)
def test_typed_diacritics_narrow_the_readings(morphology, typed, lex, vox):
    reading = best(morphology, typed)  # books, it was written, he wrote
    assert (to_buckwalter(reading.lex), reading.vox) == (lex, vox)


def test_an_unknown_word_gets_a_marked_guess_without_its_clitics(morphology):
    reading = best(morphology, "wbAlblwkt$yn")  # and with the blockchain
    assert reading.is_guess
    assert (reading.prc2, reading.prc1, reading.prc0) == ("wa_conj", "bi_prep", "Al_det")
    assert not morphology.is_known(reading.word)


def test_a_word_that_is_spelled_right_is_not_respelled(morphology):
    # "The first visit to the big building, where he sees ten albums of music"
    words = morphology.analyse(to_arabic("AlzyArp Al>wlY <lY AlmbnY Alkbyr Hyv yrY E$rp >lbwmAt mn AlmwsyqY"))
    assert [word.best.spelling for word in words] == [word.text for word in words]


def test_glyphs_copied_from_a_pdf_are_read_as_letters(morphology):
    assert lemma(morphology, "\ufe8d\ufedf\ufeb4\ufefc\ufee1") == "salAm"  # peace


def test_a_pin_comes_first_and_a_stale_one_is_ignored(morphology):
    text = to_arabic("hw ktb")  # he wrote
    last = morphology.analyse(text)[1].readings[-1]
    pinned = morphology.analyse(text, pins={3: last.id, 0: last.id})
    assert (pinned[1].best, pinned[1].is_pinned, pinned[0].is_pinned) == (last, True, False)


def test_a_pick_is_remembered_after_a_restart_until_it_is_forgotten(workspace, home):
    text, other = to_arabic("h*A AlElm"), to_arabic("nHb AlElm kvyrA")  # this knowledge; we love knowledge very much
    word = workspace.morphology.analyse(text)[1]
    knowledge = next(reading for reading in word.readings if "knowledge" in reading.senses)
    assert "knowledge" not in word.best.senses
    remember_pick(workspace.choices, Owner("Acme", "a1"), knowledge, after=to_arabic("h*A"))
    restarted = Choices(home)

    def best(sentence, client="Acme"):
        return tailored(workspace.morphology, restarted, client).analyse(sentence)[1].best

    assert best(text).id == knowledge.id
    assert "knowledge" in best(other).senses
    assert "flag" in best(to_arabic("h*A AlEalam")).senses  # typed as "flag"
    assert best(text, None).id == word.best.id
    forget_picks(restarted, "Acme", word.text)
    assert best(text).id == word.best.id
    restarted.close()


def test_morphemes_have_roles_written_letters_and_meanings(morphology):
    reading = best(morphology, "walilomakotabaAti")  # and for the libraries
    assert [(m.role, to_buckwalter(reading.word[m.start : m.end]), m.meaning) for m in reading.morphemes] == [
        (Role.CONJUNCTION, "wa", "and"),
        (Role.PARTICLE, "li", "to, for"),
        (Role.ARTICLE, "lo", "the"),
        (Role.STEM, "makotaba", "library, bookstore"),
        (Role.INFLECTION, "Ati", "feminine, plural"),
        (Role.INFLECTION, "", "genitive"),
    ]


@pytest.mark.parametrize(
    ("sentence", "place", "vowelled"),
    [
        ("fy Al$ms", 1, "Al$~amosi"),  # in the sun
        ("fy AlktAb", 1, "AlokitaAbi"),  # in the book
        ("fy AlAqtSAd", 1, "AliAqotiSaAdi"),  # in the economy
        ("lm yktbwA", 1, "yakotubuwA"),  # they did not write
        ("ln yktb", 1, "yakotuba"),  # he will not write
        ("lm yktb", 1, "yakotubo"),  # he did not write
    ],
)
def test_words_are_vowelled_as_books_print_them(morphology, sentence, place, vowelled):
    assert to_buckwalter(best(morphology, sentence, place).vowelled) == vowelled


@pytest.mark.parametrize(
    ("word", "lex", "features"),
    [
        ("mdArs", "madorasap", {"num": "p", "gen": "f", "form_num": "s", "rat": "i"}),  # schools
        ("ElmA'", "EAlim", {"num": "p", "rat": "r"}),  # scholars
        ("Tlbp", "TAlib", {"num": "p", "gen": "m", "form_gen": "f", "rat": "r"}),  # students
        ("Hrb", "Harob", {"num": "s", "gen": "f"}),  # war
        ("Alty", "Al~a*iy", {"gen": "f"}),  # which
        ("mktb", "makotab", {"root": to_arabic("k.t.b"), "pattern": to_arabic("ma1o2a3")}),  # office
        ("AH*f", "Ha*af", {"asp": "c", "diac": to_arabic("AiHo*ifo")}),  # delete!
        (">Df", ">aDAf", {"asp": "c", "per": "2"}),  # add!
        (">kn", "kAn", {"per": "1", "mod": "j"}),  # I was (not)
        ("yrY", "ra>aY", {"asp": "i"}),  # he sees
    ],
)
def test_the_built_in_lexicon_derives_what_its_tables_lack(morphology, word, lex, features):
    readings = [reading for reading in morphology.readings(to_arabic(word)) if reading.lex == to_arabic(lex)]
    assert features in [{name: getattr(reading, name) for name in features} for reading in readings]


def test_forms_of_a_lemma_include_its_broken_plural_and_are_spelled_right(morphology):
    def forms(lex, **features):
        plain = {"prc2": "0", "prc1": "0", "prc0": "0", "enc0": "0"}
        return {to_buckwalter(form.word) for form in morphology.forms(to_arabic(lex), **plain | features)}

    assert forms("madorasap", num="p") == {"mdArs"}  # schools
    assert forms("makotabap", num="s", prc1="li_prep", prc0="Al_det") == {"llmktbp"}  # to the library
    assert forms("jawolap", num="s", enc0="3ms_poss") == {"jwlth"}  # his tour


def test_quick_look_ups(morphology):
    libraries, misspelled = to_arabic("wllmktbAt"), to_arabic("Almdrsh")
    assert morphology.lemmas(libraries) == (to_arabic("makotabap"),)
    assert morphology.roots(libraries) == (to_arabic("k.t.b"),)
    assert morphology.glossed("Library")[0].lex == to_arabic("makotabap")
    assert (morphology.is_known(misspelled), morphology.is_known(misspelled, exactly=True)) == (True, False)
    likely = morphology.likely_readings(libraries, 0.01)
    assert likely[0][0] == morphology.readings(libraries)[0] and min(share for _, share in likely) >= 0.01
    assert morphology.lemmas("library") == morphology.lemmas("") == ()


def test_bulk_and_threads_give_the_readings_of_one_segment_at_a_time(morphology):
    lines = [to_arabic(line) for line in ("ktb AlTAlb rsAlp.", "", "qr>t fy ktb AltAryx 3 mrAt", "mn", "hw ktb " * 200)]
    alone = [[word.best for word in morphology.analyse(line)] for line in lines]
    assert list(morphology.best_readings(map(token_texts, lines))) == alone
    with ThreadPoolExecutor(4) as pool:
        assert [[word.best for word in words] for words in pool.map(morphology.analyse, lines)] == alone


@given(
    st.text(to_arabic("AlwbkfthmnypY><|'sEd") + DIACRITICS + KASHIDA + RLM + ZWNJ + " .+/#1a", max_size=24) | st.text()
)
def test_any_text_gets_distinct_readings_whose_morphemes_cover_each_token(morphology, text):
    words = morphology.analyse(text, english=text)
    assert [(word.start, word.end) for word in words] == [(token.start, token.end) for token in tokens(text)]
    for word in words:
        assert list(word.scores) == sorted(word.scores, reverse=True)
        assert 0 < sum(word.scores) < 1.001
        assert len({reading.id for reading in word.readings}) == len(word.readings)
        for reading in word.readings:
            assert "".join(word.text[part.start : part.end] for part in reading.morphemes) == word.text
            assert [part.role for part in reading.morphemes].count(Role.STEM) == 1


@pytest.mark.parametrize(
    "sentence",
    [
        "في المرحلة الأولى من الحرب",  # in the first phase of the war
        "في الصحراء الكبرى التي تمتد غربا",  # in the Sahara, which stretches west
        "أصدر ألبوم جديد في القرن الـ 21",  # a new album was released in the 21st century
    ],
)
def test_well_spelled_words_are_not_respelled(either, sentence):
    assert [word.text for word in either.analyse(sentence) if not word.best.is_exact] == []


def test_a_long_sitting_lets_go_of_the_stems_that_it_met_and_reads_as_before(morphology, monkeypatch):
    sentence = "ktb AlTAlb rsAlp"  # The student wrote a letter
    before = best(morphology, sentence)
    monkeypatch.setattr("workbench.morphology.ranking._WORDS_KEPT_BY_SENTENCE", 0)
    after = best(morphology, sentence)
    assert after == before
    assert after.stem is not before.stem
