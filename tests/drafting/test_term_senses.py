"""A contract's glossary: where its terms belong, the forms that they take, and what the checks say."""

import pytest

from tests.scripted import Scripted
from workbench.drafting.term_use import TermUse
from workbench.memory.terms.term import Term, Termbase
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
GLOSSARY = {
    "Seller": "البائع",
    "Buyer": "المشتري",
    "Works": "الأشغال",
    "Price": "الثمن",
    "Site": "موقع العمل",
    "Working Day": "يوم عمل",
    "Force Majeure": "القوة القاهرة",
    "Acme Ltd.": "Acme Ltd.",
    "supply": "توريد",
    "interest": "فائدة",
    "gold": "ذهب",
    "worker": "عامل",
    "dispute": "منازعة",
    "breach": "إخلال",
    "deposit": "مبلغ التأمين",
    "written consent": "موافقة خطية",
    "commissioning": "التشغيل التجريبي",
    "set off": "مقاصة",
    "approve": "اعتمد",
    "terminate": "إنهاء",
    "Abdullah Saleh": "عبد الله صالح",
    "Abdulaziz Omar": "عبدالعزيز عمر",
}


@pytest.fixture(scope="module")
def loaded(lasting_workspace):
    with lasting_workspace() as workspace:
        workspace.termbases.change(add=[Term(*pair, EN_AR) for pair in GLOSSARY.items()])
        yield workspace


def way(source):
    return EN_AR.reversed() if has_arabic(source) else EN_AR


def revised(workspace, source, draft, client=None, **answers):
    use = TermUse(workspace.termbases, workspace.morphology, client, way(source))
    return use(Scripted({source: draft} | answers), [source], [draft], unreported)[0]


def findings(workspace, source, target):
    found = workspace.checker(way(source), None).check(TaggedText(source), TaggedText(target))
    return [each for each in found if each.rule in ("term", "parties")]


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("They agreed to supply the pumps.", "وافقوا على تزويد المضخات."),
        ("The farmer deposits the money today.", "يودع المزارع المال اليوم."),
        ("He asked about the price.", "سأل عن السعر."),
        ("She acted in the interest of her son.", "تصرفت لمصلحة ابنها."),
        ("They showed great interest.", "أبدوا اهتمامًا كبيرًا."),
        ("The railway terminates at the port.", "تنتهي السكة عند الميناء."),
        ("ذهب الوزير إلى السوق.", "The minister went to the market."),
        ("كان الطقس عاملًا حاسمًا.", "The weather was a decisive factor."),
        ("لا فائدة من الجدال.", "There is no use in arguing."),
    ],
)
def test_a_word_in_another_class_or_sense_is_neither_replaced_nor_demanded(loaded, source, draft):
    assert revised(loaded, source, draft) == draft
    assert not findings(loaded, source, draft)


@pytest.mark.parametrize(
    ("source", "draft", "wanted"),
    [
        pytest.param("He paid the Price.", "دفع السعر.", "دفع الثمن.", id="capital"),
        pytest.param("We visited this Site.", "زرنا هذا الموقع.", "زرنا موقع العمل هذا.", id="demonstrative"),
        pytest.param("They lost their deposit.", "خسروا وديعتهم.", "خسروا مبلغ التأمين الخاص بهم.", id="pronoun"),
        pytest.param(
            "We need his written consent.", "نحتاج إلى رضاه الكتابي.", "نحتاج إلى موافقته الخطية.", id="adjective"
        ),
        pytest.param(
            "It is a breach of the law.", "إنه خرق للقانون.", "إنه إخلال بالقانون.", id="governed preposition"
        ),
        pytest.param("The dispute ended yesterday.", "انتهى النزاع أمس.", "انتهت المنازعة أمس.", id="verb"),
        pytest.param("The dispute is old.", "النزاع قديم.", "المنازعة قديمة.", id="predicate"),
        pytest.param(
            "We know the dispute that arose.", "نعرف النزاع الذي نشأ.", "نعرف المنازعة التي نشأت.", id="relative"
        ),
        pytest.param("We paid the workers.", "دفعنا للشغيلة.", "دفعنا للعمال.", id="a person's plural"),
        pytest.param(
            "He may terminate the lease.", "يجوز له أن يفسخ الإيجار.", "يجوز له أن ينهي الإيجار.", id="verbal noun"
        ),
        pytest.param("We know three disputes.", "نعرف ثلاثة خلافات.", "نعرف ثلاث منازعات.", id="numeral"),
        pytest.param("تضرر موقع العمل.", "The work site was damaged.", "The Site was damaged.", id="padding"),
        pytest.param("The bank approves the plan.", "يوافق البنك على الخطة.", "يعتمد البنك الخطة.", id="object"),
        pytest.param(
            "We saw the Buyer's deposit.", "رأينا وديعة الشاري.", "رأينا مبلغ التأمين للمشتري.", id="two terms"
        ),
        pytest.param("Sign for Acme Ltd.", "وقع عن Acme.", "وقع عن Acme Ltd.", id="one full stop"),
        pytest.param("وصل البائع.", "The seller arrived.", "The Seller arrived.", id="English capital"),
        pytest.param(
            "بعد خمسة أيام عمل.", "After five business days.", "After five Working Days.", id="English plural"
        ),
        pytest.param("الأشغال متأخرة.", "The job is late.", "The Works are late.", id="English verb"),
    ],
)
def test_a_term_goes_in_whole_and_its_sentence_agrees(loaded, source, draft, wanted):
    alone = {
        "the Buyer": "الشاري",
        "the worker": "الشغيلة",
        "the terminate": "يفسخ",
        "الأشغال": "job",
        "يوم عمل": "business day",
    }
    assert revised(loaded, source, draft, **alone) == wanted
    assert not findings(loaded, source, wanted)


def test_the_engines_own_rendering_of_a_term_shows_all_that_must_go(loaded):
    source, draft = "The Works are late.", "أدوات التشييد متأخرة."  # "The tools of construction are late."
    assert revised(loaded, source, draft, **{"the Works": "أدوات التشييد"}) == "الأشغال متأخرة."


def test_a_term_that_the_draft_left_out_is_not_forced_in_but_found(loaded):
    source, draft = "The court heard the dispute yesterday.", "استمعت المحكمة أمس."
    assert revised(loaded, source, draft) == draft
    assert [each.values["term"] for each in findings(loaded, source, draft)] == ["dispute"]


@pytest.mark.parametrize("broken", ["قوة القاهرة", "القوة قاهرة"])
def test_a_phrase_with_the_wrong_articles_is_found_and_mended(loaded, broken):
    source, target = "It was delayed by Force Majeure.", f"تأخر بسبب {broken}."
    [finding] = findings(loaded, source, target)
    assert target[finding.start : finding.end] == broken
    assert revised(loaded, source, target) == "تأخر بسبب القوة القاهرة."


@pytest.mark.parametrize("name", ["عبدالله صالح", "لعبد الله صالح", "عبد العزيز عمر", "وعبدالعزيز عمر"])
def test_a_compound_name_matches_as_one_word_or_two(loaded, name):
    [hit] = loaded.termbases.find(None, f"حضر {name} أمس", EN_AR.reversed())
    assert (hit.start, hit.end) == (4, 4 + len(name))


def test_capitals_define_nothing_in_a_list_that_has_only_capitals(loaded):
    loaded.memories.open("Shop", create=True)
    loaded.termbases.change(add=[Term("Car", "مركبة", EN_AR, termbase=Termbase(client="Shop"))])
    assert revised(loaded, "He sold the car.", "باع السيارة.", "Shop") == "باع المركبة."


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("The Seller shall indemnify the Buyer.", "يلتزم البائع بتعويض المشتري.", "يلتزم المشتري بتعويض البائع."),
        ("The Buyer shall pay the Seller.", "على المشتري أن يدفع للبائع.", "على البائع أن يدفع للمشتري."),
        ("The Buyer shall be notified by the Seller.", "يخطر البائع المشتري.", "يخطر المشتري البائع."),
        ("يجوز للبائع مقاضاة المشتري.", "The Seller may sue the Buyer.", "The Buyer may sue the Seller."),
        ("The Seller shall call the Buyer.", "يتصل البائع بالمشتري.", "يتصل البائع بالبائع."),
        (
            "The Seller pays the taxes, and the Buyer repairs the house.",
            "يصلح المشتري المنزل، ويدفع البائع الضرائب.",
            "يدفع المشتري الضرائب، ويصلح البائع المنزل.",
        ),
    ],
)
def test_swapped_parties_are_an_error(loaded, source, right, wrong):
    assert not findings(loaded, source, right)
    assert [each.rule for each in findings(loaded, source, wrong) if each.is_error] == ["parties"]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("The Buyer shall receive the keys from the Seller.", "يسلم البائع المفاتيح إلى المشتري."),
        ("Should the Seller die, the Buyer shall pay the heirs.", "إذا مات البائع، يجب أن يدفع المشتري للورثة."),
        (
            "The Buyer is obliged to pay even if he has not been paid by the Seller.",
            "يلتزم المشتري بالدفع وإن لم يتسلم مستحقاته من البائع.",
        ),
        ("We need the Seller's written consent.", "نحتاج إلى موافقة البائع الخطية."),
        ("If the Seller dies, the Buyer may withdraw.", "يجوز للمشتري الانسحاب إذا مات البائع."),
    ],
)
def test_a_translation_may_turn_a_sentence_round(loaded, source, target):
    assert not findings(loaded, source, target)


def test_a_gerund_in_a_list_is_the_listed_noun(loaded):
    assert findings(loaded, "Testing, commissioning and as-built drawings", "الاختبار والتكليف والمخططات")


def test_no_noun_stands_in_for_a_phrasal_verb(loaded):
    # "The Buyer may allot the costs."
    source, draft = "The Buyer may set off the costs.", "يجوز للمشتري أن يخصص التكاليف."
    shown = []
    use = TermUse(loaded.termbases, loaded.morphology, None, EN_AR, lambda texts: shown.extend(texts) or texts)
    assert use(Scripted({source: draft}), [source], [draft], unreported) == [draft]
    assert not shown and findings(loaded, source, draft)
