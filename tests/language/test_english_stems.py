import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.english_stems import bases, family, spelling, stem
from workbench.language.english_words import in_sentence_case

# Made-up regular verbs, such as `blarn`.
VERBS = st.from_regex(r"[bcfgp][lr][aiou](?:rn|mp|sk|lb)", fullmatch=True)


@given(VERBS, st.sampled_from(["s", "ed", "ing"]))
def test_a_regular_inflection_leads_back_to_its_word(verb, ending):
    assert verb in bases(verb + ending)
    assert stem(verb + ending) == family(verb + ending) == verb


@pytest.mark.parametrize(("one", "other"), [("taught", "teacher"), ("left", "leaving"), ("infect", "infections")])
def test_a_family_holds_irregular_forms_and_derivations_that_a_stem_keeps_apart(one, other):
    assert family(one) == family(other)
    assert stem(one) != stem(other)


@pytest.mark.parametrize(("word", "other"), [("caring", "car"), ("news", "new"), ("left", "leave")])
def test_a_word_that_only_looks_like_an_inflection_has_no_such_base(word, other):
    assert other not in bases(word)


@pytest.mark.parametrize(("british", "american"), [("Colours", "colors"), ("organised", "organized")])
def test_british_and_american_spellings_are_one(british, american):
    assert spelling(british) == spelling(american) == american


def test_a_heading_in_capitals_keeps_only_its_acronyms_and_literals():
    assert in_sentence_case("SEND {NAME} TO UNHCR AT info@EXAMPLE.org") == "Send {NAME} to UNHCR at info@EXAMPLE.org"
    assert in_sentence_case("SEND it by SMS") == "Send it by SMS"
