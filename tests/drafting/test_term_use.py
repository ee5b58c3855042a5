import pytest

from tests.scripted import Scripted
from workbench.drafting.term_use import TermUse
from workbench.memory.terms.term import Status, Term
from workbench.models.guided import USUAL
from workbench.progress import unreported
from workbench.text.languages import LanguagePair

INTO_ARABIC, FROM_ARABIC = LanguagePair(), LanguagePair().reversed()
LINKS = {"انتقل": "Go", "للقاعدة": "base", "الكائنات": "microorganisms", "الأخرى": "Other", "تسبب": "cause"}


def revised(workspace, terms, source, draft, engine=None):
    languages = terms[0].languages
    workspace.termbases.change(add=terms)
    use = TermUse(workspace.termbases, workspace.morphology, None, languages)
    return use(engine or Scripted({source: draft}, links=LINKS), [source], [draft], unreported)[0]


def test_terms_take_the_form_of_the_words_that_they_replace(workspace):
    cases = [
        # The clitics and the plural stay.
        (
            "car",
            "مركبة",
            "They came with the trucks and the cars.",
            "جاءوا بالشاحنات والسيارات.",
            "جاءوا بالشاحنات والمركبات.",
        ),
        # A pronoun turns the ta marbuta.
        ("house", "دارة", "She sold her house.", "باعت منزلها.", "باعت دارتها."),
        # The demonstrative and the adjective follow the new gender.
        ("plan", "مشروع", "I like this new plan.", "أحب هذه الخطة الجديدة.", "أحب هذا المشروع الجديد."),
        (
            "mobile phone",
            "هاتف لاسلكي",
            "We sell the mobile phones.",
            "نبيع الجوالات المحمولة.",
            "نبيع الهواتف اللاسلكية.",
        ),
        ("data base", "قاعدة بيانات", "Go to the data base.", "انتقل للقاعدة.", "انتقل لقاعدة البيانات."),
        ("buy", "ابتاع", "They buy bread.", "هم يشترون الخبز.", "هم يبتاعون الخبز."),
        ("window", "Windows", "Open the file and the window.", "افتح الملف والنافذة.", "افتح الملف وWindows."),
    ]
    found = [revised(workspace, [Term(*term, INTO_ARABIC)], source, draft) for *term, source, draft, _ in cases]
    assert found == [wanted for *_, wanted in cases]


@pytest.mark.parametrize(
    ("source", "draft", "wanted"),
    [
        ("وصلت السيارات أمس.", "The cars came in yesterday.", "The automobiles came in yesterday."),
        ("اشترى سيارة.", "He bought a car.", "He bought an automobile."),
    ],
)
def test_an_english_term_takes_its_number_and_article(workspace, source, draft, wanted):
    assert revised(workspace, [Term("سيارة", "automobile", FROM_ARABIC)], source, draft) == wanted


def test_a_draft_that_has_an_admitted_translation_is_left(workspace):
    terms = [Term("car", "مركبة", INTO_ARABIC), Term("car", "سيارة", INTO_ARABIC)]
    assert revised(workspace, terms, "He sold his cars.", "باع سياراته.") == "باع سياراته."


def test_a_forbidden_translation_is_avoided(workspace):
    term = Term("house", "منزل", INTO_ARABIC, Status.FORBIDDEN)
    engine = Scripted({"The house is big.": ["المنزل كبير.", "البيت كبير."]})  # Two words for a house.
    assert revised(workspace, [term], "The house is big.", "المنزل كبير.", engine) == "البيت كبير."


def test_a_sentence_that_the_engine_built_round_the_term_is_taken_without_a_wider_search(workspace):
    # "The car arrived", and "the vehicle has come".
    source, n_best = "The car arrived.", ["وصلت السيارة.", "لقد جاءت المركبة."]
    engine = Scripted({source: n_best})
    assert revised(workspace, [Term("car", "مركبة", INTO_ARABIC)], source, n_best[0], engine) == n_best[1]
    assert set(engine.decodings) == {USUAL} and not engine.scored


def test_a_term_that_is_one_function_word_is_not_forced_into_prose(workspace):
    draft = "الكتاب على الطاولة."  # The book is on the table.
    assert revised(workspace, [Term("On", "مفعل", INTO_ARABIC)], "The book is on the table.", draft) == draft


def test_the_terms_own_words_beside_its_place_do_not_come_twice(workspace):
    term = Term("microorganism", "كائن حي دقيق", INTO_ARABIC)
    source, draft = "Other microorganisms cause disease.", "تسبب الكائنات الدقيقة الأخرى المرض."
    assert revised(workspace, [term], source, draft) == "تسبب الكائنات الحية الدقيقة الأخرى المرض."


@pytest.mark.parametrize(
    ("term", "source", "draft", "wanted"),
    [
        (
            ("lien", "امتياز"),
            "The bank has no lien over it.",
            "لا يملك البنك رهناً عليه.",
            "لا يملك البنك امتيازاً عليه.",
        ),
        (("Customer", "العميل"), "Send it to the Customer.", "أرسله للعملاء.", "أرسله للعميل."),
        (
            ("Good Practice", "الممارسات السليمة"),
            "Work under Good Practice.",
            "اعمل وفقًا للممارسة الجيدة.",
            "اعمل وفقًا للممارسات السليمة.",
        ),
    ],
)
def test_a_term_after_no_one_party_and_a_listed_plural_get_their_forms(workspace, term, source, draft, wanted):
    engine = Scripted({source: draft}, links={"رهناً": "lien", "للعملاء": "Customer"})
    assert revised(workspace, [Term(*term, INTO_ARABIC)], source, draft, engine) == wanted


def test_a_party_keeps_the_vowel_that_tells_it_from_the_other(workspace):
    terms = [Term("Assignee", "المحوَّل إليه", INTO_ARABIC)]
    assert revised(workspace, terms, "The Assignee signs.", "يوقع المحول إليه.") == "يوقع المحوَّل إليه."


@pytest.mark.parametrize(
    ("term", "source", "target"),
    [
        (("authorised driver", "السائق المصرح له"), "The authorised drivers sign.", "يوقع السائقون المصرح لهم."),
        (("data leak", "تسرب البيانات"), "Report any data leak.", "أبلغ عن أي تسرب للبيانات."),
    ],
)
def test_a_term_is_found_with_a_plural_pronoun_or_with_li_before_its_owner(workspace, term, source, target):
    assert revised(workspace, [Term(*term, INTO_ARABIC)], source, target) == target
    assert TermUse(workspace.termbases, workspace.morphology, None, INTO_ARABIC).places(source, target)


def test_the_pronoun_of_a_passive_term_follows_its_plural(workspace):
    terms = [Term("authorised driver", "السائق المصرح له", INTO_ARABIC)]
    text = revised(workspace, terms, "The authorised drivers sign.", "يوقع السائقون المعتمدون.")
    assert text == "يوقع السائقون المصرح لهم."
