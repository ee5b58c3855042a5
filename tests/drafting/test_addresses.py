import pytest

from tests.scripted import Scripted
from workbench.drafting.addresses import address_masks
from workbench.drafting.drafts import machine_translations
from workbench.text.languages import LanguagePair


@pytest.mark.parametrize(
    ("address", "arabic"),
    [
        ("90 Station Road", "90 طريق ستيشن"),
        ("221B Baker Street", "221B شارع بيكر"),
        ("7 Old Mill Close", "7 شارع أولد ميل"),
        ("12 Mill Lane, London", "12 شارع ميل، لندن"),
        ("15 King Fahd Road", "15 طريق الملك فهد"),
    ],
)
def test_a_street_keeps_its_number_its_kind_and_the_sound_of_its_name(address, arabic):
    engine = Scripted({"We are at 4263.": "نحن في 4263."})
    assert machine_translations(engine, [f"We are at {address}."], LanguagePair()) == [f"نحن في {arabic}."]


@pytest.mark.parametrize(
    "text",
    [
        "A 2001 Wall Street Journal report",
        "By then, in 2019 Oxford Street was shut.",
        "Phase 2 Ring Road",
        "3.2 Access Road",
        "5 Supreme Court",
        "We sold 20 Fast Lane tickets.",
        "Turn left on Airport Road.",
        "We live in Green Court.",
        "It is at 350 Fifth Avenue.",
    ],
)
def test_a_heading_a_year_or_a_count_is_no_address(text):
    assert not list(address_masks(text, LanguagePair(), None, 0))


def test_the_end_of_a_postcode_is_no_sum_of_money():
    assert "دينار" not in machine_translations(Scripted({}), ["Cambridge CB1 2JD"], LanguagePair())[0]  # dinar


def test_a_street_with_no_number_keeps_the_sound_of_its_name():
    masks = address_masks("The shop on Station Road opens in May.", LanguagePair(), None, 0)
    assert [each.written for each in masks] == ["طريق ستيشن"]
