"""Terms that an engine does not know, and terms in sentences on another subject."""

import pytest

from tests.scripted import Scripted
from workbench.drafting.english_fitting import into_english
from workbench.drafting.term_fitting import Usage
from workbench.drafting.term_forms import english_plural
from workbench.drafting.term_use import TermUse
from workbench.language.splicing import edited
from workbench.memory.terms.subject import subject_vector
from workbench.memory.terms.term import Term
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import Shape
from workbench.progress import unreported
from workbench.shipped import resource_rows
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
GLOSSARY = {
    "Licensor": "المرخِّص",
    "Licensee": "المرخص له",
    "Respondent": "المستأنف ضدها",
    "Software": "البرنامج",
    "source code": "الشفرة المصدرية",
    "patch": "تصحيح برمجي",
    "server": "خادم",
    "backup": "نسخة احتياطية",
    "outage": "انقطاع الخدمة",
    "module": "وحدة",
    "port": "منفذ",
    "platform": "منصة",
    "database": "قاعدة بيانات",
    "interface": "واجهة",
    "subscription": "اشتراك",
    "driver": "مشغل",
    "domain": "نطاق",
    "firewall": "جدار ناري",
    "browser": "متصفح",
    "sublicense": "يرخص من الباطن",
}
NOUNS = [(english.split()[0], arabic.split()[0]) for english, arabic, *_ in resource_rows("terms/stand-ins.tsv")]


@pytest.fixture(scope="module")
def loaded(lasting_workspace):
    with lasting_workspace() as workspace:
        workspace.termbases.change(add=[Term(*pair, EN_AR) for pair in GLOSSARY.items()])
        yield workspace


def revised(workspace, source, draft, languages=EN_AR, translate=None):
    again = translate and (lambda shown: list(map(translate, shown)))
    use = TermUse(workspace.termbases, workspace.morphology, None, languages, again)
    return use(Scripted({source: draft}), [source], [draft], unreported)[0]


def plain_nouns_into_english(pattern):
    """An engine that knows the plain nouns, and puts them into the pattern in their order."""

    def translate(shown):
        found = sorted((shown.index("ال" + arabic), english) for english, arabic in NOUNS if "ال" + arabic in shown)
        return pattern.format(*(english for _, english in found))

    return translate


def test_two_parties_that_the_engine_took_for_one_both_get_their_places(loaded):
    # The Licensor grants the Licensee the right.
    source, translate = "يمنح المرخص المرخص له الحق.", plain_nouns_into_english("The {} grants the {} the right.")
    draft = revised(loaded, source, "The licensee grants the right.", EN_AR.reversed(), translate)
    assert draft == "The Licensor grants the Licensee the right."


def test_a_pronoun_that_is_part_of_a_term_is_no_owner_of_it(loaded):
    # The Respondent shall pay.
    translate = plain_nouns_into_english("The {} shall pay.")
    draft = revised(loaded, "تدفع المستأنف ضدها.", "The appellant against her shall pay.", EN_AR.reversed(), translate)
    assert draft == "The Respondent shall pay."


def test_nothing_stays_of_the_words_that_an_engine_invented_for_a_term(loaded):
    def translate(shown):
        [noun] = [arabic for english, arabic in NOUNS if f"the {english}." in shown]
        return f"يجب إخطار ال{noun}."

    draft = revised(loaded, "You must notify the Licensor.", "يجب إخطار ليرق الرايخ القديم.", translate=translate)
    assert draft == "يجب إخطار المرخِّص."


def test_a_stand_in_that_the_engine_changed_never_reaches_the_draft(loaded):
    source, draft = "You must notify the Licensor.", "يجب إخطار الرايخ."
    assert revised(loaded, source, draft, translate=lambda _: "يجب إخطار التاجر.") == revised(loaded, source, draft)


def test_a_term_that_was_translated_word_for_word_costs_no_second_translation(loaded):
    shown = []
    draft = revised(loaded, "The firewall blocks this port.", "يحجب الجدار الناري هذا الميناء.", translate=shown.append)
    assert (draft, shown) == ("يحجب الجدار الناري هذا المنفذ.", [])


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("The ship arrived at the port at dawn.", "وصلت السفينة إلى الميناء عند الفجر."),
        ("The taxi driver knew every street.", "كان سائق التاكسي يعرف كل شارع."),
    ],
)
def test_a_term_stays_out_of_a_sentence_on_another_subject_and_the_check_says_so(loaded, source, draft):
    assert revised(loaded, source, draft) == draft
    found = loaded.checker(EN_AR, None).check(TaggedText(source), TaggedText(draft))
    assert [each.rule for each in found if "another sense" in each.message] == ["term"]


def test_a_verb_that_no_dictionary_lists_is_still_a_verb(loaded):
    source = "The Licensee shall not sublicense the Software."
    draft = revised(loaded, source, "لا يبيع المرخص له البرنامج.")
    found = loaded.checker(EN_AR, None).check(TaggedText(source), TaggedText(draft))
    assert "يرخص" in draft or any("sublicense" in each.message for each in found)


def test_a_list_of_unrelated_words_has_no_subject():
    unrelated = (
        "river tax violin repair honest kidney export winter screen marriage uranium bread vote climb poem wheel"
    )
    assert subject_vector([Term(word, "كلمة", EN_AR) for word in unrelated.split()]) is None
    assert subject_vector([Term(*pair, EN_AR) for pair in GLOSSARY.items()]) is not None


def test_a_noun_does_not_take_the_irregular_past_of_its_verb_for_a_plural():
    assert [english_plural(word) for word in ("hold", "build", "child")] == ["holds", "builds", "children"]


@pytest.mark.parametrize(
    ("listed", "shape", "wanted"),
    [
        ("الحد الأدنى", Shape(is_definite=True, number="p"), "الحدود الدنيا"),  # the lowest limits
        ("خدمة ما بعد البيع", Shape(is_definite=True), "خدمة ما بعد البيع"),  # the after-sales service
    ],
)
def test_an_elative_and_a_clause_that_owns_keep_their_own_forms(loaded, listed, shape, wanted):
    assert NounPhrase(loaded.morphology, listed).written(shape)[0] == wanted


def test_an_adverb_takes_the_place_of_its_preposition_too():
    draft = "They are liable in solidarity."
    assert edited(draft, into_english(draft, (19, 29), "jointly and severally", Usage())) == (
        "They are liable jointly and severally."
    )


def test_guarantors_have_their_broken_plural(loaded):
    phrase = NounPhrase(loaded.morphology, "الكفيل", "Guarantor", is_person=True)
    assert phrase.written(Shape(is_definite=True, number="p"))[0] == "الكفلاء"


def test_a_redraft_that_makes_a_passive_active_is_refused(loaded):
    # The Respondent was notified.
    translate = plain_nouns_into_english("The {} notified.")
    draft = revised(
        loaded, "أعلنت المستأنف ضدها.", "The appellant against her was notified.", EN_AR.reversed(), translate
    )
    assert draft.endswith("was notified.")
