"""Examples are in Buckwalter's transliteration, as the paper prints them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.errors import UserError
from workbench.morphology.schemes import parallel
from workbench.morphology.schemes.notation import Alphabet
from workbench.morphology.schemes.scheme import (
    Technique,
    built_in_schemes,
    find_scheme,
    load_schemes,
    parse_scheme,
    user_file,
)
from workbench.morphology.schemes.segmenting import segment_lines, segment_words
from workbench.shipped import RESOURCES
from workbench.storage.home import Home
from workbench.text.buckwalter import to_arabic, to_buckwalter

# The president will finish his tour with a visit to Turkey.
TABLE_1 = "wsynhY Alr}ys jwlth bzyArp AlY trkyA."
PAPER = {
    "ST": "wsynhY Alr}ys jwlth bzyArp AlY trkyA .",
    "ON": "wsynhy Alr}ys jwlth bzyArp <lY trkyA .",
    "D1": "w+ synhy Alr}ys jwlth bzyArp <lY trkyA .",
    "D2": "w+ s+ ynhy Alr}ys jwlth b+ zyArp <lY trkyA .",
    "D3": "w+ s+ ynhy Al+ r}ys jwlp +h b+ zyArp <lY trkyA .",
    "TB": "w+ synhy Alr}ys jwlp +h b+ zyArp <lY trkyA .",
    "MR": "w+ s+ y+ nhy Al+ r}ys jwl +p +h b+ zyAr +p <lY trkyA .",
    "L1": ">nhY_V r}ys_N jwlp_N zyArp_N <lY_P trkyA_PN .",
    "L2": ">nhY_VBP r}ys_NN jwlp_NN zyArp_NN <lY_IN trkyA_NNP .",
    "EN": "w+ s+ >nhY_VBP +S_3MS Al+ r}ys_NN jwlp_NN +P_3MS b+ zyArp_NN <lY_IN trkyA_NNP .",
}
# "And he will write it?" and "and for the libraries".
TUTORIAL = {
    "ST": ("wsyktbhA ?", "wllmktbAt"),
    "WA": ("w+ syktbhA ?", "w+ llmktbAt"),
    "D1": ("w+ syktbhA ?", "w+ llmktbAt"),
    "D2": ("w+ s+ yktbhA ?", "w+ l+ AlmktbAt"),
    "D3": ("w+ s+ yktb +hA ?", "w+ l+ Al+ mktbAt"),
    "S2": ("ws+ yktb +hA ?", "wlAl+ mktbAt"),
    "TB": ("w+ syktb +hA ?", "w+ l+ AlmktbAt"),
    "BW": ("w+ s+ y+ ktb +hA ?", "w+ l+ Al+ mktb +At"),
}


def segment(morphology, text, scheme, technique=Technique.MADA):
    scheme = find_scheme(scheme) if isinstance(scheme, str) else scheme
    return to_buckwalter(next(segment_lines(morphology, [to_arabic(text)], scheme, technique)))


def test_the_papers_sentence_comes_out_as_in_its_table(either):
    assert {scheme: segment(either, TABLE_1, scheme) for scheme in PAPER} == PAPER


def test_the_tutorials_words_come_out_as_on_its_slides(either):
    words = ("wsyktbhA?", "wllmktbAt")
    assert {scheme: tuple(segment(either, word, scheme) for word in words) for scheme in TUTORIAL} == TUTORIAL


@pytest.mark.parametrize(
    ("word", "tokens"),
    [
        ("Elyh", "ElY +h"),  # on it
        ("mstwAh", "mstwY +h"),  # its level
        ("qDAyAh", "qDAyA +h"),  # his causes
        ("r|hA", "r>Y +hA"),  # he saw her
        (">SdqA&h", ">SdqA' +h"),  # his friends
        ("mbd}h", "mbd> +h"),  # its principle
        ("ktbwhA", "ktbwA +hA"),  # they wrote it
        ("ktbtmwh", "ktbtm +h"),  # you wrote it
        ("llh", "l+ Allh"),  # to God
        ("ll*yn", "l+ Al*yn"),  # to those who
        ("lAltzAmh", "l+ AltzAm +h"),  # for his commitment
    ],
)
def test_what_is_left_after_a_split_is_a_word_again(either, word, tokens):
    assert segment(either, word, "TB") == tokens


def test_regex_splits_whatever_looks_like_a_clitic_and_the_analyser_does_not(morphology):
    text = "wzyr llmktbp jwlth"  # a minister, for the library, his tour
    assert segment(morphology, text, "D3", Technique.REGEX) == "w+ zyr l+ Al+ mktbp jwlt +h"
    assert segment(morphology, text, "D3") == "wzyr l+ Al+ mktbp jwlp +h"
    assert segment(morphology, "llmktbp wAlkrwzfyl", "D2", Technique.BAMA) == "l+ Almktbp wAlkrwzfyl"


def test_a_word_is_disputed_only_where_the_techniques_differ(morphology):
    words = segment_words(morphology.analyse(to_arabic("jwlth Almktbp 3")), find_scheme("D3"))
    assert [word.is_disputed for word in words] == [True, False, False]


def test_a_corpus_gets_the_tokens_that_the_pane_shows(either):
    lines = (RESOURCES / "samples/sample.ar.txt").read_text("utf-8").splitlines()
    for scheme in built_in_schemes():
        shown = (segment_words(either.analyse(line), scheme) for line in lines)
        expected = [" ".join(token for word in words for token in word.tokens[Technique.MADA]) for words in shown]
        assert list(segment_lines(either, lines, scheme)) == expected


def test_a_long_text_is_shared_among_processes_and_keeps_its_order(cli, monkeypatch):
    monkeypatch.setattr(parallel, "CHARACTERS_PER_PROCESS", 7)
    monkeypatch.setattr(parallel.os, "cpu_count", lambda: 2)
    result = cli("segment", "-", "--buckwalter", input="jwlth\n\nllmktbp\nwsyktbhA\n3\n")
    assert result.stdout == "jwlp +h\n\nl+ Al+ mktbp\nw+ s+ yktb +hA\n3\n"


def test_the_scheme_follows_a_pin(morphology):
    text = to_arabic("wjd")  # he found, or: and a grandfather
    other = next(reading for reading in morphology.readings(text) if reading.prc2 != "0")
    (word,) = segment_words(morphology.analyse(text, pins={0: other.id}), find_scheme("D1"))
    assert to_buckwalter(" ".join(word.tokens[Technique.MADA])) == "w+ jd"


def test_a_scheme_can_split_possessives_and_leave_objects(morphology):
    assert segment(morphology, "wsyktbhA fy jwlth", parse_scheme("mine rest +p")) == "wsyktbhA fy jwlp +h"


@given(
    st.lists(st.sampled_from(["w+", "و+", "x+", "REST", "LEXEME", "WRITTEN", "+P:", "+", "POS", "X", ":"]), min_size=1)
)
def test_any_declaration_is_a_scheme_or_a_plain_message(items):
    try:
        scheme = parse_scheme(" ".join(items))
    except UserError as error:
        assert str(error).endswith((".", "REST"))
    else:
        assert scheme.core.value in items[1:]


@given(st.text(to_arabic("'|>&<}AbpvH*$TEYyFa~o`{PVG") + " +1?"), st.sampled_from(Alphabet))
def test_every_alphabet_reads_what_it_writes(text, alphabet):
    assert alphabet.read(alphabet.write(text)) == text


def test_the_command_gives_a_line_for_each_line(cli):
    text = "وَلِلْمَكْتَبَاتِ Windows 3.5\n\nجـــولته\n"  # and for the libraries; his tour
    assert cli("segment", "-", input=text).stdout == "و+ ل+ ال+ مكتبات Windows 3.5\n\nجولة +ه\n"


def test_the_command_writes_other_notations(cli):
    def segmented(text, *options):
        return cli("segment", "-", "--scheme", "tb", *options, input=text).stdout.strip()

    assert segmented("jwlth", "--buckwalter", "--pronoun-features") == "jwlp +P_3MS"
    assert segmented("IlY AlrQys", "--safe-buckwalter", "--normalisation", "reduced") == "Aly AlrQys"
    assert segmented("jwlp Alr}ys", "--buckwalter", "--normalisation", "fully-reduced") == "jwlh Alr'ys"


def test_users_add_a_scheme_in_a_line_and_hear_of_a_mistake(cli, home):
    (home.root / "schemes.txt").write_text("# mine\r\nPR  و+ REST +P: +O:\r\n", "utf-16")
    assert cli("segment", "-", "--scheme", "PR", "--buckwalter", input="wsyktbhA").stdout == "w+ syktb +hA\n"
    (home.root / "schemes.txt").write_text("\nPR w+ RST\n")
    assert "schemes.txt: line 2: RST is neither" in cli("segment", "-", input="", status=1).stderr


def test_the_command_refuses_what_it_cannot_do(cli):
    assert "The schemes are ST, ON" in cli("segment", "-", "--scheme", "D9", input="", status=1).stderr
    assert "REGEX" in cli("segment", "-", "--scheme", "EN", "--technique", "regex", input="", status=1).stderr


_ITEMS = ["w+", "Al+", "l+", "mA+", "+P:", "+O:", "+S:", "POS", "BIESPOS", "JOIN", "FEATURES", ",", "#", "/", ":"]


@given(
    st.text("A/:= ,\N{NO-BREAK SPACE}", max_size=3),
    st.sampled_from(["REST", "morphemes", "LEXEME", "WRITTEN", ""]),
    st.lists(st.sampled_from(_ITEMS), max_size=4),
)
def test_any_line_of_the_users_file_is_a_named_scheme_that_works_or_is_pointed_out(
    tmp_path_factory, morphology, name, core, items
):
    home = Home(tmp_path_factory.mktemp("schemes"))
    user_file(home).write_text(" ".join([name, core, *items]), "utf-8")
    try:
        scheme = load_schemes(home)[-1]
    except UserError as error:
        assert "line 1" in str(error)
    else:
        words = morphology.analyse(
            to_arabic("wsyktbhA llmktbAt mmA")
        )  # and he will write it for the libraries, of what
        assert scheme.name and all(all(word.tokens.values()) for word in segment_words(words, scheme))
