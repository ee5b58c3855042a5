import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.drafting.maskers import ATTEMPTS, masked_again
from workbench.drafting.masking import Masked
from workbench.drafting.plain import as_given, with_plain_numbers
from workbench.facts.comparing import differences
from workbench.facts.restating import with_facts_mended
from workbench.language.joints import with_joints_mended
from workbench.text.languages import LanguagePair
from workbench.text.literals import lost_literals

INTO_ARABIC, FROM_ARABIC = LanguagePair(), LanguagePair().reversed()


def test_sound_sentences_are_translated_once_and_ornaments_stay():
    engine = Scripted({"He came.": "جاء.", "She left.": "غادرت."})
    drafts = machine_translations(engine, ["He came. She left.**", "• He came.", "12 %s"], INTO_ARABIC)
    assert drafts == ["جاء. غادرت.**", "• جاء.", "12 %s"]
    assert engine.batches == [["He came.", "She left."]]


def test_a_sentence_that_is_in_the_target_language_already_is_copied():
    english, arabic = ["The word كتاب means a book in all of the dialects.", "Acme X200"], ["افتح ملف PDF رقم ٣ الآن."]
    english.append("سComment on the last line")
    assert machine_translations(Scripted({}, "changed"), english, FROM_ARABIC) == english
    assert machine_translations(Scripted({}, "changed"), arabic, INTO_ARABIC) == arabic
    assert machine_translations(Scripted({}, "changed"), ["Microsoft Visual Studio متاح"], FROM_ARABIC) == ["changed"]


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("THREE YEARS LATER", "Three years later"),
        ("I SENT {NAME} A USB CABLE ON MONDAY", "I sent {NAME} a USB cable on Monday"),
        ("AIDS", "AIDS"),
        ("The DOCTOR SAID so", "The doctor said so"),
        ("Do NOT give the TENANT a PIN at 7 AM", "Do not give the tenant a PIN at 7 AM"),
    ],
)
def test_the_engine_is_given_a_heading_in_capitals_as_a_sentence(source, given):
    engine = Scripted({})
    machine_translations(engine, [source], INTO_ARABIC)
    assert engine.batches[0] == [given]


def test_a_mangled_placeholder_goes_through_under_a_stand_in():
    engine = Scripted({"Open {file} now": "افتح {ملف} الآن", "Open X1 now": "افتح X1 الآن"})
    assert machine_translations(engine, ["Open {file} now"], INTO_ARABIC) == ["افتح {file} الآن"]


def test_a_dropped_clause_is_translated_by_itself():
    first, second = (
        "The committee met on Monday about the budget,",
        "and it approved all the new projects at once.",
    )
    met, approved = "اجتمعت اللجنة يوم الاثنين لمناقشة الميزانية،", "ووافقت على كل المشاريع الجديدة فورا."
    engine = Scripted({f"{first} {second}": "اجتمعت اللجنة يوم الاثنين.", first: met, second: approved})
    assert machine_translations(engine, [f"{first} {second}"], INTO_ARABIC) == [f"{met} {approved}"]


def test_a_loop_is_cut_but_not_one_that_the_source_has():
    engine = Scripted({}, "لا لا لا لا")  # no no no no
    assert machine_translations(engine, ["Not at all", "no no no no"], INTO_ARABIC) == ["لا", "لا لا لا لا"]


@pytest.mark.parametrize(
    ("source", "output", "wanted"),
    [
        ("a 9,000 year lease", "إيجار 90000 سنة", "إيجار 9,000 سنة"),
        ("US$14.7 billion", "14 مليار دولار", "14.7 مليار دولار"),
        ("on 4 November", "في 4 تشرين الأول", "في 4 تشرين الثاني"),
        ("12 miles off", "على بعد 12 كيلومترًا", "على بعد 12 ميلًا"),
        ("10,000 people", "10 آلاف شخص", "10 آلاف شخص"),  # 10 thousand: not "10,000 thousand"
    ],
)
def test_a_garbled_number_is_replaced_by_the_sources(source, output, wanted):
    assert with_facts_mended(source, output, INTO_ARABIC) == wanted


@pytest.mark.parametrize(
    ("source", "output", "is_lost"),
    [
        ("the 18th century", "القرن الثامن عشر", False),
        ("the 1970s", "السبعينات", False),
        ("the 1830s", "الثلاثينات", True),  # "the thirties"
        ("2 goals", "هدفين", False),
        ("1,500", "١٥٠٠", False),
        ("14.7", "147", True),
        ("on 5 May", "في مايو", True),  # The fifth month does not account for the day.
    ],
)
def test_a_number_survives_in_any_digits_or_in_words(source, output, is_lost):
    assert bool(differences(source, output, INTO_ARABIC)) == is_lost


def test_the_engine_is_given_western_digits_apart_from_words():
    assert with_plain_numbers("عام٢٠٠٦ بـ٧٨٣،٥٦٢ و١٫٥") == "عام 2006 بـ 783,562 و 1.5"


_PIECES = st.sampled_from(["pay", "%s", "{0}", "1,250", "3.5", "4817", "X1", "a@b.org", "9:30", ","])


@given(st.lists(_PIECES, min_size=1, max_size=7).map(" ".join), st.lists(_PIECES, max_size=4).map(" ".join))
def test_every_literal_and_number_survives_whatever_the_engine_says(source, answer):
    (draft,) = machine_translations(Scripted({}, f"ادفع {answer}"), [source], INTO_ARABIC)
    assert not lost_literals(source, draft) and not any(each.wanted for each in differences(source, draft, INTO_ARABIC))


@given(
    st.lists(st.sampled_from(["pay", "%s", "{0}", "X1", "a@b.org", "茶"]), max_size=7).map(" ".join),
    st.integers(0, ATTEMPTS - 1),
)
def test_stand_ins_are_taken_off_again(source, attempt):
    given = masked_again(Masked(source), INTO_ARABIC, "", attempt)
    assert given.restored(given.text) == (source, 0)


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("دراسةها", "دراستها"),  # her study
        ("مبنىها", "مبناها"),  # her building
        ("مساءية", "مسائية"),  # of the evening
        ("وعلىك", "وعليك"),  # and upon you
        ("يخشىون", "يخشون"),  # they fear
        ("مستوىنا", "مستوانا"),  # our level
        ("مستشفىات", "مستشفيات"),  # hospitals
        ("مساءاً", "مساءً"),  # in the evening
        ("بقاءه", "بقاءه"),  # his staying
        ("مشىنا", "مشىنا"),  # "we walked", which no rule tells from a noun
    ],
)
def test_impossible_spellings_are_mended_where_the_fix_is_certain(written, wanted):
    assert with_joints_mended("", f"هذا {written}.") == f"هذا {wanted}."


def test_the_real_model_keeps_eastern_numbers_and_never_waits_for_the_lexicon(workspace):
    source = "ترفع ٣٠٠ عربة إضافية العدد إلى ١٣٠٠ عربة في %s."  # 300 more carriages raise the number to 1300 in %s.
    (draft,) = machine_translations(workspace.engines.engine(FROM_ARABIC), [source], FROM_ARABIC)
    assert " 300 " in f" {draft}" and "1300" in draft.replace(",", "") and "%s" in draft
    assert not workspace.morphology.is_ready


def test_sentences_typed_with_no_space_between_them_get_one():
    engine = Scripted({"جاء أمس.": "He came.", "ثم ذهب.": "He left."})
    assert machine_translations(engine, ["جاء أمس.ثم ذهب."], LanguagePair().reversed()) == ["He came. He left."]


def test_arabic_gets_its_own_comma_after_a_year_and_its_waw_against_a_latin_name():
    written = "3 مايو 2027, 9:00 على Zoom و Teams"  # 3 May 2027, 9:00 on Zoom and Teams
    assert with_joints_mended("", written) == "3 مايو 2027، 9:00 على Zoom وTeams"
    assert with_joints_mended("", "تلتزم ب ISO 9001") == "تلتزم بـISO 9001"


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("Deposit (min. SAR 50, max. $900)", "Deposit (at least SAR 50, up to $900)"),
        ("It costs $9 incl. tax", "It costs $9 including tax"),
        ("Wait 5 min. 3 times", "Wait 5 min. 3 times"),
    ],
)
def test_the_engine_is_shown_a_prices_abbreviations_in_full(source, shown):
    assert as_given(source, LanguagePair()) == shown
