import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.text.clauses import clause_spans


def clauses(text, language):
    return [text[start:end] for start, end in clause_spans(text, language)]


@pytest.mark.parametrize(
    "language, parts",
    [
        ("en", ["If the rent is late by a month,", "the owner may end the lease;", "the deposit is then lost."]),
        ("en", ["The buyer bears all taxes, duties, fees and charges,", "but the seller bears the freight."]),
        ("en", ["The tenant may keep a pet (a cat, and in some cases a small dog) in the flat."]),
        # "The worker keeps the firm's secrets, and may not work for a rival, on condition that he is paid for it."
        (
            "ar",
            ["يحفظ العامل أسرار الشركة كلها،", "ولا يعمل لدى منافس لها طوال سنة", "على أن يتقاضى تعويضا عادلا عن ذلك."],
        ),
        # "The price covers transport, insurance, packing and storage."
        ("ar", ["يشمل الثمن المتفق عليه النقل، والتأمين، والتغليف، والتخزين."]),
    ],
)
def test_a_sentence_is_cut_at_clauses_and_not_in_lists_or_brackets(language, parts):
    assert clauses(" ".join(parts), language) == parts


@given(st.lists(st.sampled_from(["and ", "if ", "word ", "ويلتزم ", ", ", "; ", "، ", "(", ") ", ". ", "1,000 "])))
def test_clauses_hold_all_of_a_text_in_order(parts):
    text = "".join(parts)
    for language in ("en", "ar", "fr"):
        assert "".join(clauses(text, language)).replace(" ", "") == text.replace(" ", "")
