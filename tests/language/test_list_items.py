import pytest

from workbench.language.list_items import ended_alike
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair


@pytest.mark.parametrize(
    ("source", "output", "wanted"),
    [
        # "Paying the rent; or"
        ("pay the rent; or", "دفع الإيجار.", "دفع الإيجار؛ أو"),
        # "Rights reserved"
        ("Rights reserved &copy;", "الحقوق محفوظة &copy;", "الحقوق محفوظة &copy;"),
        # "The mark"
        ("the &reg; mark; and", "علامة &reg;", "علامة &reg;؛ و"),
    ],
)
def test_an_item_ends_as_its_source_does_and_an_entity_stays_whole(source: str, output: str, wanted: str) -> None:
    assert ended_alike(source, output, LanguagePair(ENGLISH, ARABIC)) == wanted


def test_a_french_item_gets_no_english_and() -> None:
    # "Paying the rent; and"
    assert ended_alike("دفع الإيجار؛ و", "payer le loyer ; et", LanguagePair(ARABIC, "fr")) == "payer le loyer ; et"
