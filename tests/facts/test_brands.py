import pytest

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.facts.brands import lost_brands
from workbench.text.languages import LanguagePair


def drafted(source, answers):
    return machine_translations(Scripted(answers), [source], LanguagePair())[0]


@pytest.mark.parametrize(
    ("source", "brands"),
    [
        ("Try TaskPilot Pro on iPad", ["TaskPilot Pro", "iPad"]),
        ("Made by OpenAI", ["OpenAI"]),
        ("Enter SPRING25 here", ["SPRING25"]),
        ("Enter RAMADAN30 here", ["RAMADAN30"]),
        ("Open in Kwizo, or pay by Apple Pay", ["Kwizo", "Apple Pay"]),
        ("From Lisbon to Webhook with Gamification", []),
        ("Your Visa ending in 1234", ["Visa"]),
        ("Join the meeting in Teams", ["Teams"]),
        ("Your Visa application for Teams", []),
        ("Unlock with Face ID", ["Face ID"]),
        ("Paid with Visa on Monday, sent via Telegram", ["Visa", "Telegram"]),
        ("A job with Visa sponsorship", []),
        ("Plus", ["Plus"]),
        ("Basic vs. Pro", ["Pro"]),
        ("Go Premium", ["Premium"]),
        ("Plus, get the Premium back", []),
        ("Zoom in during a call", []),
        ("McKay met DiCaprio about COVID19, a PhD, mRNA and AutoSave", []),
        ("Open {UserName} at www.TaskPilot.com", []),
    ],
)
def test_brands_are_told_from_words_names_and_addresses(source, brands):
    assert [source[each.start : each.end] for each in lost_brands(source, "", LanguagePair())] == brands


def test_a_brand_that_the_engine_translates_is_copied_with_its_edition():
    answers = {"Try TaskPilot Pro.": "جرب طيار المهام.", "Try X1.": "جرب X1."}  # Try the pilot of tasks
    assert drafted("Try TaskPilot Pro.", answers) == "جرب TaskPilot Pro."


def test_a_brands_usual_spelling_stays():
    assert drafted("Try YouTube.", {"Try YouTube.": "جرب يوتيوب."}) == "جرب يوتيوب."


def test_a_strange_name_may_be_transliterated():
    assert drafted("Open in Kwizo.", {"Open in Kwizo.": "افتح في كويزو."}) == "افتح في كويزو."


def test_the_engine_is_shown_a_code_in_its_capitals():
    assert drafted("Use SAVE20 now.", {"Use SAVE20 now.": "استخدم SAVE20 الآن."}) == "استخدم SAVE20 الآن."


def test_a_strange_name_that_the_engine_translates_stays_latin_in_a_label():
    answers = {"Open in Dravona.": "افتح في التنين.", "Open in X1.": "افتح في X1."}  # Open in the dragon
    assert drafted("Open in Dravona.", answers) == "افتح في Dravona."


def test_a_strange_name_that_the_engine_translates_is_transliterated_in_prose():
    source = "The goods will be kept in {} until the buyer asks for them."
    arabic = "تحفظ البضائع ب{} حتى يطلبها المشتري."  # The goods are kept in … until the buyer asks for them
    answers = {source.format("Dravona"): arabic.format("التنين"), source.format("X1"): arabic.format("ـX1")}
    assert drafted(source.format("Dravona"), answers) == arabic.format("درافونا")
