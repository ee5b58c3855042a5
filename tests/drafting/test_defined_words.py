"""Defined terms, with their capitals and quotation marks, as every contract has them."""

import pytest

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.drafting.plain import as_given
from workbench.text.languages import LanguagePair


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ('"Supplier" means the seller.', '" supplier" means the seller.'),
        ('Click "Privacy".', 'Click " Privacy".'),
        ("The Employer's duty to the Lenders", "The employer's duty to the lenders"),
        ("Ask the Bank of England and the Security Agent.", "Ask the Bank of England and the Security Agent."),
        ("The bank (the “Lender”) agrees.", "The bank (“the lender”) agrees."),
        ('A 5" disk"s size', 'A 5" disk"s size'),
        ('Open <a title="Home">it</a>', 'Open <a title="Home">it</a>'),
    ],
)
def test_a_quoted_word_is_shown_as_the_word_that_a_model_knows(source, shown):
    assert as_given(source, LanguagePair()) == shown


def test_the_space_does_not_reach_the_draft():
    engine = Scripted(otherwise='" المورد" يعني البائع.')  # "The supplier" means the seller.
    assert machine_translations(engine, ['"Supplier" means the seller.'], LanguagePair()) == ['"المورد" يعني البائع.']


def test_a_judgments_formula_is_shown_in_plain_words():
    # "And it made the appellant bear the costs" becomes "and the court ordered the appellant to pay the costs".
    assert as_given("وألزمت الطاعن المصروفات.", LanguagePair().reversed()) == "وأمرت المحكمة الطاعن بدفع المصروفات."


@pytest.mark.parametrize(
    ("source", "output", "draft"),
    [
        ("pay the rent;", "دفع الإيجار.", "دفع الإيجار؛"),
        ("pay the rent; and", "دفع الإيجار.", "دفع الإيجار؛ و"),
        ("pay the rent; or", "دفع الإيجار، أو", "دفع الإيجار؛ أو"),
        ("دفع الإيجار؛ أو", "Pay the rent.", "Pay the rent; or"),
        ("Pay the rent.", "ادفع الإيجار.", "ادفع الإيجار."),
    ],
)
def test_an_item_of_a_list_ends_as_its_source_does(source, output, draft):
    languages = LanguagePair() if source.isascii() else LanguagePair().reversed()
    assert machine_translations(Scripted(otherwise=output), [source], languages) == [draft]
