"""Examples are in Buckwalter's transliteration."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.morphology.schemes.desegmenting import Desegmenter, normalisation_of
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.scheme import find_scheme
from workbench.morphology.schemes.segmenting import segment_lines
from workbench.text.buckwalter import to_arabic, to_buckwalter

SENTENCES = [
    "wsynhy Alr}ys jwlth bzyArp <lY trkyA .",  # The president will finish his tour with a visit to Turkey.
    "wqAl <n Allgp Alty yktbwnhA llTlAb ElY 3 mstwyAt",  # …the language is on three levels
    "nHmd Allh wlAltzAmnA bh fDl ElynA mnA",  # We praise God, and our commitment…
    "tHdv mE >SdqA}h En mstwAhm",  # He talked with his friends about their level.
]


@pytest.fixture(scope="module")
def d3(morphology):
    return Desegmenter(morphology, find_scheme("D3"))


def join(desegmenter, tokens):
    return to_buckwalter(desegmenter.join(to_arabic(tokens)))


@pytest.mark.parametrize("name", ["D1", "D3", "S2", "TB", "MR"])
def test_words_come_back_from_a_scheme(morphology, name):
    scheme, lines = find_scheme(name), list(map(to_arabic, SENTENCES))
    desegmenter = Desegmenter(morphology, scheme)
    assert list(map(desegmenter.join, segment_lines(morphology, lines, scheme))) == lines


def test_a_hamzas_seat_follows_the_case_that_the_sentence_gives_it(d3):
    assert join(d3, "tHdv mE zmlA' +h") == "tHdv mE zmlA}h"  # he talked with his colleagues
    assert join(d3, "w+ qAl zmlA' +h <n +h mryD") == "wqAl zmlA&h <nh mryD"  # his colleagues said that he is ill
    assert join(d3, "<n zmlA' +h hnA") == "<n zmlA'h hnA"  # his colleagues are here


def test_the_rules_join_words_that_were_never_seen(d3):
    assert join(d3, "w+ l+ Al+ zgrwTAf b+ Tnjxfp +hA") == "wllzgrwTAf bTnjxfthA"


def test_reduced_spelling_is_restored_by_its_context(morphology):
    desegmenter = Desegmenter(morphology, find_scheme("D3"), Normalisation.REDUCED)
    # He said that Ali bin Ahmad must go to the hospital at once.
    tokens = "qAl An Ely bn AHmd yjb An y*hb Aly Al+ mst$fy Ely Al+ fwr"
    assert join(desegmenter, tokens) == "qAl <n Ely bn >Hmd yjb >n y*hb <lY Almst$fY ElY Alfwr"


def test_the_ranker_tells_which_spelling_suits_a_place(morphology):
    def gain_of_ali(sentence):
        ali, on = morphology.fits(to_arabic(sentence).split(), [(2, to_arabic("Ely")), (2, to_arabic("ElY"))])
        return ali - on

    # Imam Ali bin Abi Talib said; he put the book on the table.
    assert gain_of_ali("qAl Al<mAm Ely bn >by TAlb") > 0 > gain_of_ali("wDE AlktAb Ely AlTAwlp")


def test_i_is_not_split_like_that_we(morphology, d3):
    lines = list(map(to_arabic, [">nA >drk >nnA nHtAj <lY Alwqt"]))  # I realise that we need time
    (tokens,) = segment_lines(morphology, lines, find_scheme("D3"))
    assert to_buckwalter(tokens).startswith(">nA >drk >n +nA")
    assert [d3.join(tokens)] == lines


def test_enriched_tokens_are_never_respelled(d3):
    assert join(d3, "<lY Aly Ely AHmd") == "<lY Aly Ely AHmd"


@given(st.lists(st.sampled_from(["و+", "ل+", "+ها", "+", "++", "+و+", "C++", "+971", "كتاب", "."]), max_size=6))
def test_no_letter_of_stray_tokens_is_lost(d3, tokens):
    joined = d3.join(" ".join(tokens))
    assert joined.replace(" ", "").replace("+", "") == "".join(tokens).replace("+", "")
    assert [each for each in ("C++", "+971") if each in joined] == [each for each in ("C++", "+971") if each in tokens]


def test_the_input_tells_how_far_it_was_reduced():
    assert normalisation_of([to_arabic("Aly"), to_arabic(">n")]) is Normalisation.ENRICHED
    assert normalisation_of([to_arabic("Aly jwlh")]) is Normalisation.REDUCED
    assert normalisation_of([to_arabic("Aly jwlh")] * 30) is Normalisation.FULLY_REDUCED


def test_the_command_joins_line_by_line(cli):
    tokens = "w+ l+ Al+ mktbAt\n\njwlp +h Aly trkyA\n"
    assert cli("desegment", "-", "--buckwalter", input=tokens).stdout == "wllmktbAt\n\njwlth <lY trkyA\n"
    assert "lemmas" in cli("desegment", "-", "--scheme", "L1", input="", status=1).stderr


@pytest.mark.parametrize(
    ("tokens", "words"),
    [
        ("w+ qAl mdyr Al+ mhrjAn An Al+ HDwr kbyr", "wqAl mdyr AlmhrjAn <n AlHDwr kbyr"),  # the director said that…
        ("w+ Akd mdyr Al+ mhrjAn An Al+ HDwr kbyr", "w>kd mdyr AlmhrjAn >n AlHDwr kbyr"),  # …confirmed that…
        ("tbATAt Al+ syArp", "tbAT>t AlsyArp"),  # the car slowed down
    ],
)
def test_restored_spelling_follows_grammar_and_the_lexicon(morphology, tokens, words):
    assert join(Desegmenter(morphology, find_scheme("D3"), Normalisation.REDUCED), tokens) == words
