from camel_tools.utils.charsets import AR_CHARSET, BW_CHARSET
from camel_tools.utils.dediac import dediac_ar
from camel_tools.utils.normalize import normalize_alef_ar, normalize_alef_maksura_ar, normalize_teh_marbuta_ar
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.letters import letters_of
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import KASHIDA, RLM, fold


@given(st.text(sorted(AR_CHARSET)))
def test_arabic_comes_back_whole_from_buckwalter(text):
    assert set(to_buckwalter(text)) <= BW_CHARSET
    assert to_arabic(to_buckwalter(text)) == text


@given(st.text(sorted(AR_CHARSET - {KASHIDA, *to_arabic("&}")})))
def test_folding_is_camels_normalisation_but_for_kashida_and_the_seats_of_hamza(text):
    assert fold(text) == normalize_teh_marbuta_ar(normalize_alef_maksura_ar(normalize_alef_ar(dediac_ar(text))))


def test_a_word_has_the_same_letters_however_it_was_typed():
    vowelled, persian, from_a_pdf = "كِتَابِي", "کتابی", "ﻛﺘﺎﺑﻲ"  # my book
    assert set(map(letters_of, [vowelled, persian, from_a_pdf, f"كت{KASHIDA}ابي{RLM}"])) == {"كتابي"}
