import pytest

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.drafting.maskers import first_masked
from workbench.drafting.plain import as_given
from workbench.facts.names.reading import names_in
from workbench.text.languages import LanguagePair

INTO_ARABIC, INTO_ENGLISH = LanguagePair(), LanguagePair().reversed()


def drafted(source, answers, otherwise=None, languages=INTO_ARABIC):
    return machine_translations(Scripted(answers, otherwise), [source], languages)[0]


def test_a_limit_that_the_engine_lost_goes_with_its_number():
    answers = {"Wait under 20 minutes.": "انتظر بعد 20 دقيقة."}  # Wait after 20 minutes
    assert drafted("Wait under 20 minutes.", answers, "انتظر 400 دقيقة.") == "انتظر أقل من 20 دقيقة."


def test_the_start_of_a_change_is_not_left_to_the_engine():
    assert drafted("It rose, up from 12%.", {"It rose, 12%.": "زاد، 12%."}) == "زاد، ارتفاعًا من 12%."


def test_a_quarter_is_written_in_words():
    assert (
        drafted("Due in Q3 2030.", {"Due in January.": "يستحق في شهر يناير."}) == "يستحق في الربع الثالث من عام 2030."
    )


@pytest.mark.parametrize("source", ["Q3.", "Q2: Do you drive?", "Use an H1 tag", "See Q4 and Q7"])
def test_a_question_or_a_heading_is_no_period(source):
    assert "January" not in first_masked(source, INTO_ARABIC).text


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("Use grew 3.5x.", "Use grew 3.5 times."),
        ("It is 4x faster.", "It is 4 times faster."),
        ("It has a 10x zoom.", "It has a 10x zoom."),
        ("UN, WHO, ILO", "UN, WHO, ILO"),
        ("WHO WE ARE", "Who we are"),
    ],
)
def test_what_the_engine_is_shown(source, given):
    assert as_given(source, INTO_ARABIC) == given


@pytest.mark.parametrize(
    ("source", "wrong"),
    [
        ("Zumrak opened a shop.", "افتتح زمراتك متجرًا."),  # Zumratk
        ("They sued Sparrow.", "قاضوا سبارتاك."),  # Spartak
        ("They sued Mrsool.", "قاضوا السيدة."),  # The lady
    ],
)
def test_a_name_that_the_engine_turns_into_another_is_copied(source, wrong):
    name = next(word for word in source.strip(".").split() if word.istitle() and word != "They")
    assert drafted(source, {source: wrong}, "قاضوا X1.") == f"قاضوا {name}."


def test_a_list_of_months_has_one_stand_in():
    source, answers = "أجرة شباط وآذار ونيسان 2021", {"أجرة يناير 2015": "Rent for January 2015"}
    assert drafted(source, answers, languages=INTO_ENGLISH) == "Rent for February, March and April 2021"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("الغربية / مركز كفر الزيات", ["الغربية", "كفر الزيات"]),
        ("يقيم في قرية كفر أبو جمعة منذ عام.", ["كفر أبو جمعة"]),
        ("شهد محمود عبد العال زيتون وسيد رجب عصفور بذلك.", ["محمود عبد العال زيتون", "سيد رجب عصفور"]),
    ],
)
def test_names_that_are_made_of_ordinary_words_are_found_whole(text, names):
    assert [name.text for name in names_in(text, "ar")] == names


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("Email, Mon\N{EN DASH}Fri", "Email, from Monday to Friday"),
        ("Open SUN - THU.", "Open from Sunday to Thursday."),
        ("Open Tues.-Sat. at nine", "Open from Tuesday to Saturday at nine"),
        ("Open from Mon-Fri", "Open from Monday to Friday"),
        ("Closed Sat & Sun", "Closed Saturday & Sunday"),
        ("Sales, Jan-Mar 2030", "Sales, January to March 2030"),
        ("Jan and May sat in the Sun", "Jan and May sat in the Sun"),
        ("See https://example.org/Mon-Fri", "See https://example.org/Mon-Fri"),
    ],
)
def test_short_days_and_months_in_a_range_are_shown_in_full(source, given):
    assert as_given(source, INTO_ARABIC) == given
