import pytest

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.drafting.plain import as_given
from workbench.facts.fact import FactKind
from workbench.facts.reading import facts_in
from workbench.jobs.strings.lifting import Lifted
from workbench.text.languages import LanguagePair
from workbench.text.markup.string_format import UNSTATED


def drafted(source, answer):
    return machine_translations(Scripted(otherwise=answer), [source], LanguagePair())[0]


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("Take 30% off your next stay", "Get a discount of 30% on your next stay"),
        ("Get up to $40 off with this code", "Get a discount of up to $40 with this code"),
        ("Your $5 off voucher", "Your $5 discount voucher"),
        ("We aim at 700K by June", "We aim at 700 thousand by June"),
        ("Water it every other week.", "Water it every two weeks."),
        ("Open every other Sunday", "Open every two weeks on Sunday"),
        ("Visits rose from 90K to 2.5M.", "Visits rose from 90 thousand to 2.5 million."),
        ("Rents fell by a tenth.", "Rents fell by one tenth."),
        ("Costs are up 8% YoY", "Costs are higher by 8% compared with the previous year"),
        ("Top up your card", "Recharge your card"),
        ("Ann Lee, VP Sales", "Ann Lee, Vice President of Sales"),
    ],
)
def test_an_engine_is_shown_an_idiom_in_plain_words(source, given):
    assert as_given(source, LanguagePair()) == given


@pytest.mark.parametrize(
    "source",
    [
        "The estimate was 20% off.",
        "Turn {0} off",
        "It rained, as every other day.",
        "Export to 4K",
        "A ring of 18K gold",
        "We paid $300 off last year.",
        "We buy tape from 3M.",
        "Cool the sample to 77K.",
        "It was signed by a third party.",
        "Top up the oil.",
    ],
)
def test_the_same_words_in_another_sense_are_left_alone(source):
    assert as_given(source, LanguagePair()) == source


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        # A discount of 30% on the rooms / 30% of the rooms
        ("Get 30% off rooms", "احصل على خصم 30% على الغرف", "احصل على 30% من الغرف"),
        ("Get %d%% off rooms", "وفّر %d%% على الغرف", "احصل على %d%% من الغرف"),
        # Day after day, by turns / every day
        ("Take it every other day.", "تناوله يومًا بعد يوم.", "تناوله كل يوم."),
        ("Open every other Sunday", "مفتوح يوم الأحد كل أسبوعين", "مفتوح كل يوم أحد"),
        # Million / mega
        ("Visits rose to 2.5M.", "ارتفعت الزيارات إلى 2.5 مليون.", "ارتفعت الزيارات إلى 2.5 ميجا."),
    ],
)
def test_an_idiom_without_its_sense_is_a_finding(found, source, right, wrong):
    assert "bound" in str(found(source, wrong))
    assert "bound" not in str(found(source, right))


def test_a_share_of_a_price_is_saved_and_a_file_is_kept():
    assert drafted("Save 15%", "احفظ 15%") == "وفّر 15%"
    assert drafted("Save 15% of the file", "احفظ 15% من الملف") == "احفظ 15% من الملف"


def test_a_percentage_that_a_program_fills_in_is_an_amount():
    shown = Lifted("Get %1$d%% off", UNSTATED).tagged.text
    assert as_given(shown, LanguagePair()) == "Get a discount of {amount}"


def test_a_day_before_a_colon_is_a_date_unless_it_is_an_hour():
    assert [fact.kind for fact in facts_in("Nov 4: launch", "en")] == [FactKind.DATE]
    assert FactKind.DATE not in [fact.kind for fact in facts_in("Nov 4:30", "en")]


def test_one_fact_without_a_place_is_not_put_inside_another():
    draft = drafted("Ship 45 boxes in November", "اشحن")  # Ship
    assert [part.count("[[") for part in draft.split("]]")] == [1, 1, 0]


def test_being_exempt_says_that_one_does_not_pay(found):
    assert not found("Members pay no fee.", "الأعضاء معفون من الرسوم.")
