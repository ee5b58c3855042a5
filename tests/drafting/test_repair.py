"""The repairs here need no engine, or a scripted one, so they are the same on every processor."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scripted import Scripted
from workbench.aligner.word_alignment import WordAligner
from workbench.drafting.repair.bitext import Bitext, Linker
from workbench.drafting.repair.case import Case, SourceTerm
from workbench.drafting.repair.changes import changes
from workbench.drafting.repair.donors import Origin
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.fitting import spliced
from workbench.drafting.repair.lapses import lapses
from workbench.drafting.repair.names import with_names_linked
from workbench.drafting.repair.options import option_for
from workbench.drafting.repair.repairer import Repairer
from workbench.drafting.repair.work import Work
from workbench.drafting.term_fitting import Usage
from workbench.text.languages import LanguagePair

EN_AR, AR_EN = LanguagePair("en", "ar"), LanguagePair("ar", "en")
# In the translator's own words, which no model would choose.
LOAN = (
    "The Bank shall refund the deposit to the Company within ten (10) days.",
    "يرد البنك العربون إلى الشركة في غضون عشرة (10) أيام.",
)


@pytest.fixture(scope="module")
def linkers(lasting_workspace):
    with lasting_workspace() as workspace:
        yield {languages: Linker(languages, workspace.morphology, []) for languages in (EN_AR, AR_EN)}


@pytest.fixture
def repair(linkers):
    def repaired(source, stored, draft="", languages=EN_AR, engine=None):
        [found] = Repairer(linkers[languages], engine)([Case(source, *stored, draft)])
        return found.text, [found.text[start:end] for start, end in found.doubts]

    return repaired


def test_parties_that_change_places_take_their_verbs_gender_with_them(repair):
    source = "The Company shall refund the deposit to the Bank within ten (10) days."
    assert repair(source, LOAN) == ("ترد الشركة العربون إلى البنك في غضون عشرة (10) أيام.", [])


def test_parties_change_places_in_english_too(repair):
    stored = "يسدد المشتري الضريبة ويسدد البائع الرسوم.", "The Purchaser pays the tax and the Seller pays the fees."
    source = "يسدد البائع الضريبة ويسدد المشتري الرسوم."
    assert repair(source, stored, languages=AR_EN) == ("The Seller pays the tax and the Purchaser pays the fees.", [])


def test_a_number_in_words_and_digits_changes_in_both(repair):
    assert repair(LOAN[0].replace("ten (10)", "seven (7)"), LOAN) == (LOAN[1].replace("عشرة (10)", "سبعة (7)"), [])


def test_a_dual_that_counts_more_keeps_its_noun(repair):
    stored = "Please send two letters to the office.", "يرجى إرسال رسالتين إلى المكتب."
    text, doubts = repair("Please send four letters to the office.", stored)
    assert text in ("يرجى إرسال أربع رسائل إلى المكتب.", "يرجى إرسال أربع رسالات إلى المكتب.") and not doubts


@pytest.mark.parametrize("step", [1, -1])
def test_the_noun_of_a_dual_in_the_source_neither_comes_nor_goes_with_its_number(repair, step):
    stored, (source, target) = [
        ("حرر العقد من نسختين.", "The contract is made in two counterparts."),
        ("حرر العقد من ثلاث نسخ.", "The contract is made in three counterparts."),
    ][::step]
    draft = target.replace("counterparts", "copies")
    assert repair(source, stored, draft, AR_EN, Scripted(otherwise=draft)) == (target, [])


def test_a_word_that_only_sounds_like_a_party_is_not_linked_to_it(linkers):
    linker = linkers[AR_EN]
    source = linker.source("يتحمل المؤجر تكاليف الصيانة الأساسية للمبنى.")
    target = linker.target("The Lessor shall bear the costs of major maintenance of the building.")
    linked = {target.forms[there] for here, there in linker.link(source, target).links if here == 1}
    assert "lessor" in linked and "major" not in linked


def test_attention_does_not_give_a_word_to_the_neighbour_of_the_one_that_it_translates(linkers, monkeypatch):
    links = {(0, 2): 1.3, (1, 0): 1.0, (1, 1): 1.8, (2, 0): 0.9}
    monkeypatch.setattr(WordAligner, "align", lambda *_: SimpleNamespace(links=links))
    linker = linkers[AR_EN]
    bitext = linker.link(linker.source("عقد إيجار مكتب"), linker.target("Office rent contract"))
    assert [bitext.owners[there][1] for there in range(3)] == [2, 1, 0]


def test_only_the_changed_word_is_taken_from_the_engine(repair):
    # The draft has "return", "the bank" and "within" in other words, and "the loan" for the change.
    draft = "يعيد المصرف القرض إلى الشركة خلال عشرة (10) أيام."
    assert repair(LOAN[0].replace("deposit", "loan"), LOAN, draft) == (LOAN[1].replace("العربون", "القرض"), [])


def test_a_new_noun_takes_the_old_ones_preposition_and_changes_its_adjective(repair):
    stored = "Pay the price to the new manager today.", "ادفع الثمن للمدير الجديد اليوم."
    draft = "سدد السعر إلى الشركة اليوم."
    assert repair(stored[0].replace("manager", "company"), stored, draft)[0] == "ادفع الثمن للشركة الجديدة اليوم."


def test_names_and_places_are_replaced_with_no_engine(repair):
    stored = "Mr. Samir Haddad was born in Aleppo.", "ولد السيد سمير حداد في حلب."
    assert repair("Mr. Omar Khalil was born in Damascus.", stored) == ("ولد السيد عمر خليل في دمشق.", [])


def test_a_name_that_the_source_never_said_does_not_survive(repair):
    # "Blorvix Company ships the goods within a week."
    stored = "The Company ships the goods within 5 days.", "تشحن شركة بلورفكس البضائع خلال 5 أيام."
    source, draft = stored[0].replace("5", "9"), "تشحن الشركة البضائع خلال 9 أيام."
    assert repair(source, stored, draft, engine=Scripted({source: draft})) == (draft, [])
    assert repair(source, stored)[1] == ["بلورفكس"]


def test_a_word_that_nothing_translates_is_left_in_doubt_and_the_rest_is_repaired(repair):
    source = LOAN[0].replace("deposit", "commission").replace("ten (10)", "six (6)")
    text, doubts = repair(source, LOAN)
    assert text == LOAN[1].replace("عشرة (10)", "ستة (6)") and "العربون" in doubts


@pytest.mark.parametrize("old, new", [("shall", "may"), ("within", "after"), ("to the", "from the")])
def test_a_small_word_that_changes_the_meaning_is_never_passed_over(repair, old, new):
    assert repair(LOAN[0].replace(old, new), LOAN)[1]


def test_not_goes_before_the_verb(repair):
    assert repair(LOAN[0].replace("shall", "shall not"), LOAN) == (f"لا {LOAN[1]}", [])


def test_a_word_that_is_gone_takes_only_its_own_translation(repair):
    stored = "Send a written notice to the office.", "أرسل إشعارا كتابيا إلى المكتب."
    assert repair("Send a notice to the office.", stored) == ("أرسل إشعارا إلى المكتب.", [])


def test_a_change_of_capitals_or_quotation_marks_changes_no_word(repair):
    assert repair(LOAN[0].replace("deposit", '"Deposit"'), LOAN) == (LOAN[1], [])


@pytest.mark.parametrize(
    "run, phrase, result",
    [
        (range(2, 3), "orange", "Take an orange, then leave."),
        (range(3, 3), "tart", "Take a pear tart, then leave."),
        (range(0, 4), "", "Then leave."),
        (range(0, 0), "first", "First take a pear, then leave."),
        (range(6, 6), "(now)", "Take a pear, then leave (now)."),
    ],
)
def test_a_splice_has_the_spaces_capitals_and_article_of_its_place(linkers, run, phrase, result):
    assert spliced(linkers[AR_EN].target("Take a pear, then leave."), run, phrase) == result


_WORDS = 'the Bank pays not 5 , ( ) Company of " .'
_SENTENCES = st.lists(st.sampled_from(_WORDS.split()), max_size=9).map(" ".join)


@given(old=_SENTENCES, new=_SENTENCES)
def test_the_changes_turn_one_source_into_the_other(linkers, old, new):
    old, new = map(linkers[EN_AR].source, (old, new))
    forms = list(old.forms)
    for change in reversed(changes(old, new)):
        forms[change.old.start : change.old.stop] = new.forms[change.new.start : change.new.stop]
    assert forms == new.forms


@given(source=_SENTENCES.filter(str.strip), stored=_SENTENCES.filter(str.strip))
def test_any_two_sources_give_a_text_with_its_doubts_inside_it(linkers, source, stored):
    case = Case(source, stored, "يدفع البنك (5) للشركة.", "لا تدفع الشركة، 5")
    [found] = Repairer(linkers[EN_AR], Scripted(otherwise=case.draft))([case])
    assert found.text.strip() and all(0 <= start < end <= len(found.text) for start, end in found.doubts)


def test_a_match_that_differs_everywhere_is_left_in_doubt_without_asking_the_engine(repair):
    engine, stored = Scripted(), ("the red box arrived. " * 13, "وصل الصندوق الأحمر. " * 13)
    text, doubts = repair(stored[0].replace("red", "blue"), stored, engine=engine)
    assert text == stored[1] and doubts and not engine.scored


def test_brackets_go_round_the_stored_words(repair):
    source = LOAN[0].replace("the deposit", "the (deposit)")
    assert repair(source, LOAN) == (LOAN[1].replace("العربون", "(العربون)"), [])


def test_a_contraction_is_no_change(repair):
    # "The file must not be deleted".
    stored = "The file should not be deleted.", "يجب عدم حذف الملف."
    assert repair("The file shouldn't be deleted.", stored, "لا ينبغي حذف الملف.") == (stored[1], [])


def test_a_modal_in_doubt_marks_the_verb_that_says_it(repair):
    # "The Tenant undertakes to pay the rent".
    stored = "The Tenant shall pay the rent.", "يلتزم المستأجر بدفع الأجرة."
    text, doubts = repair("The Tenant may pay the rent.", stored)
    assert text == stored[1] and "يلتزم" in doubts


@pytest.mark.parametrize(
    "source, text",
    [
        pytest.param("The manager opens the blue box.", "يفتح الصندوق الأزرق.", id="a word that stays is lost"),
        pytest.param("The manager opens the blue box.", "يفتح manager الصندوق الأزرق.", id="back in English"),
        pytest.param("The manager opens the blue box.", "يفتح يغلقون المدير الصندوق الأزرق.", id="two verbs"),
        pytest.param("The manager opens the blue box.", "لم المدير يفتح الصندوق الأزرق.", id="a particle with no verb"),
        pytest.param("The manager opens the red box!", "يفتح المدير الصندوق الأحمر الكبير!", id="words for a mark"),
        pytest.param("The manager opens the red boxes.", "يفتح المدير صندوق الأحمر.", id="an article for a plural"),
    ],
)
def test_what_is_no_translation_is_ruled_out_however_far_a_repair_may_reword(linkers, source, text):
    linker, stored = linkers[EN_AR], ("The manager opens the red box.", "يفتح المدير الصندوق الأحمر.")
    site = Work(linker, Case(source, *stored), None).next_site()
    sound = "يفتح المدير الصناديق الحمراء." if "boxes" in source else stored[1][:-1] + source[-1]
    sound = sound.replace("الأحمر", "الأزرق") if "blue" in source else sound
    votes = {(Origin.MEMORY, unit): 1 for unit in range(2)}
    own = [replace(option_for(linker, site.stored.target, each), votes=votes) for each in (sound, text)]
    evidence = Evidence(linker, site, own)
    assert [lapses(evidence, each).is_translation for each in own] == [True, False]


MAY = "The Tenant may paint the walls.", "يجوز للمستأجر طلاء الجدران."
SHALL = "The Tenant shall paint the walls.", "يجب على المستأجر طلاء الجدران."
SHALL_NOT = "The Tenant shall not paint the walls.", "لا يجوز للمستأجر طلاء الجدران."


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (MAY, SHALL),
        (SHALL, SHALL_NOT),
        (SHALL_NOT, MAY),
        (("The rent includes water.", "ويشمل الإيجار الماء."), ("The rent excludes water.", "ولا يشمل الإيجار الماء.")),
        (
            ("Reply no later than Monday.", "أجب في موعد أقصاه الاثنين."),
            ("Reply no earlier than Monday.", "أجب في موعد لا يسبق الاثنين."),
        ),
        (("The rent is paid monthly.", "يدفع الإيجار شهريًا."), ("The rent is paid annually.", "يدفع الإيجار سنويًا.")),
    ],
)
def test_set_phrases_take_each_others_place_in_either_language(repair, one, other):
    for stored, (english, arabic) in [(one, other), (other, one)]:
        assert repair(english, stored) == (arabic, [])
        assert repair(arabic, stored[::-1], languages=AR_EN) == (english, [])


@pytest.mark.parametrize(
    ("stored", "old", "new"),
    [
        (("The maximum order is ten boxes.", "سقف الطلب عشرة صناديق."), "maximum", "minimum"),
        (("The report is due on the first day.", "يقدم التقرير في مستهل الأيام."), "first", "last"),
        (("The Tenant shall insure the house.", "يلتزم المستأجر بتأمين المنزل."), "shall", "shall not"),
        (("Clauses 5 and 7 bind both.", "يلزم البندان 5 و7 الاثنين."), "5 and", "3, 5 and"),
    ],
)
def test_a_change_that_the_engine_does_not_mind_is_still_left_in_doubt(repair, stored, old, new):
    _, doubts = repair(stored[0].replace(old, new), stored, stored[1], engine=Scripted(otherwise=stored[1]))
    assert doubts


def test_parties_side_by_side_change_places_with_nothing_between(repair):
    stored = "The Seller shall indemnify the Buyer for losses.", "يعوض البائع المشتري عن الخسائر."
    assert repair("The Buyer shall indemnify the Seller for losses.", stored) == ("يعوض المشتري البائع عن الخسائر.", [])


def test_an_exception_is_added_though_its_word_looks_like_a_negative(repair):
    stored = "The gate stays shut.", "تبقى البوابة مغلقة."
    draft = "يظل الباب مقفلًا، إلا في الطوارئ."
    assert repair("The gate stays shut, except in emergencies.", stored, draft) == (
        "تبقى البوابة مغلقة، إلا في الطوارئ.",
        [],
    )


def test_the_last_letter_of_an_abbreviation_is_no_preposition(repair):
    assert repair("Write to P.O. Box 915.", ("Write to P.O. Box 33.", "اكتب إلى ص.ب 33.")) == ("اكتب إلى ص.ب 915.", [])


def test_a_command_does_not_agree_with_its_object(repair):
    stored = "Clean the device daily.", "نظف الجهاز يوميًا."
    assert repair("Clean the table daily.", stored, "امسح الطاولة كل يوم.") == ("نظف الطاولة يوميًا.", [])


@pytest.mark.parametrize(
    ("stored", "source", "text"),
    [
        (
            ("It is signed by Red Sea Marine LLC today.", "توقعه شركة ريد سي مارين ذ.م.م اليوم."),
            "It is signed by Kestrel Vantor LLC today.",
            "توقعه كستريل فانتور ذ.م.م اليوم.",
        ),
        (("keep the walls clean; and", "إبقاء الجدران نظيفة؛ و"), "keep the walls clean;", "إبقاء الجدران نظيفة."),
        (
            ("The Borrower pays the Lender the legal costs.", "يؤدي المقترض إلى المقرض التكاليف القانونية."),
            "The Lender pays the Lender the legal costs.",
            "يؤدي المقرض القانونية.",
        ),
        (("The deposit is non-refundable.", "لا يرد العربون."), "The deposit is refundable.", "العربون."),
    ],
)
def test_what_translates_the_unchanged_words_may_not_go(linkers, stored, source, text):
    linker = linkers[EN_AR]
    site = Work(linker, Case(source, *stored), None).next_site()
    site = replace(site, falls=[3.0] * (len(site.stored.target.words) + 1))
    option = option_for(linker, site.stored.target, text)
    assert any(lapses(Evidence(linker, site, [option]), option))


def test_li_before_a_word_that_opens_with_lam_is_written_with_two(repair):
    stored = "The Committee shall meet.", "يجب على اللجنة الاجتماع."
    assert repair("The Committee may meet.", stored) == ("يجوز للجنة الاجتماع.", [])


def test_unless_for_if_is_said_or_left_in_doubt(repair):
    source, draft = "We stay unless it rains.", "نبقى ما إن تمطر."
    assert repair(source, ("We stay if it rains.", "نبقى إذا أمطرت.")) == ("نبقى إلا إذا أمطرت.", [])
    assert repair(source, ("We stay if it rains.", "نبقى إن أمطرت."), draft)[1]


def test_a_name_that_is_spelled_like_two_verbs_is_put_in(repair):
    stored = "It is issued by Golden Dunes Trading LLC.", "يصدر عن شركة الكثبان الذهبية للتجارة ذ.م.م."
    wanted = "يصدر عن شركة سيدار بوينت للهندسة ذ.م.م."
    assert repair("It is issued by Cedar Point Engineering LLC.", stored, wanted) == (wanted, [])


def test_the_word_for_company_is_no_part_of_the_name_after_it(linkers):
    linker = linkers[EN_AR]
    source, target = linker.source("Signed by Gulf Orbit LLC"), linker.target("وقعته شركة مدار الخليج ذ.م.م")
    assert (2, 1) not in with_names_linked(Bitext(source, target, {(2, 1): 1.0}), EN_AR).links


def test_a_term_that_has_not_changed_is_not_lost_to_its_neighbours_change(linkers):
    linker, source = linkers[EN_AR], "The Buyer may set off any refund."
    stored = "The Buyer may set off any amount.", "يجوز للمشتري إجراء مقاصة لأي مبلغ."
    site = Work(linker, Case(source, *stored, terms=[SourceTerm((14, 21), "مقاصة", Usage())]), None).next_site()
    texts = "يجوز للمشتري إجراء مقاصة لأي استرداد.", "يجوز للمشتري إجراء أي استرداد."
    own = [option_for(linker, site.stored.target, text) for text in texts]
    assert [lapses(Evidence(linker, site, own), each).terms for each in own] == [0, 1]


RENT = (
    "The monthly rent is JOD 1,200 for ten (10) months.",
    "تبلغ الأجرة الشهرية 1,200 دينار أردني لمدة عشرة (10) أشهر.",
)


@pytest.mark.parametrize(("old", "new"), [("4.1 ", ""), ("", "7.2 "), ("(3) ", ""), ("4.1 ", "7.2 ")])
def test_a_typed_clause_number_comes_and_goes_and_leaves_the_facts_paired(repair, old, new):
    source, target = (new + text.replace("1,200", "1,500") for text in RENT)
    assert repair(source, (old + RENT[0], old + RENT[1])) == (target, [])


def test_a_sum_keeps_its_currency_when_another_fact_comes_beside_it(repair):
    source = "Under Clause 9, the monthly rent is JOD 1,500 for ten (10) months."
    text, _ = repair(source, RENT, "بموجب البند 9، الإيجار الشهري 1,500 لمدة عشرة (10) أشهر.")
    assert "1,500 دينار أردني" in text


def test_a_legal_form_changes_whole(repair):
    stored = "Signed on behalf of Zahran Motors SAOG today.", "وقع نيابة عن شركة زهران للسيارات ش.م.ع.ع اليوم."
    draft = "موقع باسم زهران للسيارات ذ.م.م اليوم."
    assert repair(stored[0].replace("SAOG", "LLC"), stored, draft) == (stored[1].replace("ش.م.ع.ع", "ذ.م.م"), [])


def test_no_other_number_is_put_after_a_singular_noun(repair):
    stored = "The lessor supplies one spare battery.", "يوفر المؤجر بطارية احتياطية واحدة."
    text, doubts = repair("The lessor supplies four spare batteries.", stored)
    assert doubts and "أربع" not in text


def test_the_adjective_of_a_dual_follows_it_into_the_plural_and_back(repair):
    stored = "The price is paid in two equal instalments.", "يسدد الثمن على قسطين متساويين."
    many = stored[0].replace("two", "four"), "يسدد الثمن على أربعة أقساط متساوية."
    assert repair(many[0], stored) == (many[1], [])
    assert repair(stored[0], many) == (stored[1], [])


def test_a_postcode_stays_when_its_town_changes(repair):
    stored = (
        "The office is at Postal Code 311, Sohar, near the port.",
        "يقع المكتب في الرمز البريدي 311، صحار، قرب الميناء.",
    )
    assert repair(stored[0].replace("Sohar", "Salalah"), stored) == (stored[1].replace("صحار", "صلالة"), [])


def test_a_family_name_changes_with_its_article(repair):
    stored = "Mr. Salim Al Harthy signs the lease.", "يوقع السيد سالم الحارثي عقد الإيجار."
    assert repair(stored[0].replace("Harthy", "Rawahi"), stored) == (stored[1].replace("الحارثي", "الرواحي"), [])


@pytest.mark.parametrize(
    ("frame", "old", "new", "stored", "wanted"),
    [
        (
            "Clauses {} shall survive termination.",
            "7 and 8",
            "7, 8 and 9",
            "ويظل البندان 7 و8 ساريين بعد الإنهاء.",
            "وتظل البنود 7 و8 و9 سارية بعد الإنهاء.",
        ),
        ("Clauses {} remain.", "5 and 7", "3, 5 and 7", "يبقى البندان 5 و7.", "تبقى البنود 3 و5 و7."),
        ("It is in Articles {}.", "2, 3 and 5", "2 and 4", "وهو في المواد 2 و3 و5.", "وهو في المادتين 2 و4."),
        ("See Tables {}.", "1, 2 and 3", "1, 2, 3 and 4.1", "انظر الجداول 1، 2 و3.", "انظر الجداول 1، 2، 3 و4.1."),
    ],
)
def test_a_list_of_numbers_grows_or_shrinks_and_its_noun_follows(repair, frame, old, new, stored, wanted):
    assert repair(frame.format(new), (frame.format(old), stored)) == (wanted, [])


def test_a_longer_list_is_left_in_doubt_where_a_pronoun_still_says_two(repair):
    stored = "Clauses 7 and 8 apply with their annexes.", "يسري البندان 7 و8 مع ملاحقهما."
    assert repair("Clauses 7, 8 and 9 apply with their annexes.", stored)[1]


@pytest.mark.parametrize(
    ("old", "new", "was", "now"),
    [
        ("Annex A", "Annex C", "الملحق (أ)", "الملحق (ج)"),
        ("Annex B", "Annex E", "الملحق ب", "الملحق هـ"),
        ("Annex B", "Annex A", 'الملحق "ب"', 'الملحق "أ"'),
        ("Annex B", "Annex A", "الملحق B", "الملحق A"),
        ("item (c)", "item (a)", "البند (ج)", "البند (أ)"),
    ],
)
def test_a_reference_takes_its_new_letter_in_the_stored_alphabet(repair, old, new, was, now):
    stored = f"The prices are set out in {old}.", f"ترد الأسعار في {was}."
    assert repair(f"The prices are set out in {new}.", stored) == (f"ترد الأسعار في {now}.", [])


def test_a_label_takes_the_colon_that_it_has_gained(repair):
    assert repair("Batch number:", ("Batch number", "رقم الدفعة")) == ("رقم الدفعة:", [])


def test_parties_whose_names_differ_in_length_change_places(linkers):
    stored = "The Subtenant shall notify the Head Tenant.", "يخطر المستأجر من الباطن المستأجر الأصلي."
    source = "The Head Tenant shall notify the Subtenant."
    terms = [
        SourceTerm(
            (source.index(english), source.index(english) + len(english)), arabic, Usage(english, is_defined=True)
        )
        for english, arabic in (("Head Tenant", "المستأجر الأصلي"), ("Subtenant", "المستأجر من الباطن"))
    ]
    [found] = Repairer(linkers[EN_AR])([Case(source, *stored, terms=terms)])
    assert (found.text, found.doubts) == ("يخطر المستأجر الأصلي المستأجر من الباطن.", ())


def test_a_reference_that_a_repair_could_not_letter_is_in_doubt(repair):
    stored = "The prices are in Annex B.", "الأسعار في الملحق (ب) من الجزء (ج)."
    text, doubts = repair("The prices are in Annex A.", stored)
    assert doubts or "(أ)" in text


@pytest.mark.parametrize(
    ("old", "said", "new", "wanted"),
    [
        ("c)", "ج)", "a)", "أ)"),
        ("C.", "ج-", "A.", "أ-"),
        ("(c)", "(3)", "(a)", "(1)"),
        ("(h)", "(ح)", "(i)", "(ط)"),
        ("(iii)", "(3)", "(i)", "(1)"),
        ("", "", "(a)", "(أ)"),
    ],
)
def test_a_new_label_is_counted_as_the_stored_translation_counts(repair, old, said, new, wanted):
    source, target = "Return the keys to the owner.", "أعد المفاتيح إلى المالك."
    stored = f"{old} {source}".strip(), f"{said} {target}".strip()
    assert repair(f"{new} {source}", stored) == (f"{wanted} {target}", [])


def test_the_letter_of_a_label_is_not_dropped_as_an_article(repair):
    text, doubts = repair("(a) Return the keys.", ("(ii) Return the keys.", "(2) أعد المفاتيح."))
    assert doubts or not text.startswith("()")


def test_one_countrys_authority_does_not_stay_for_anothers(repair):
    stored = "Tell the Jordan Food and Drug Administration.", "أبلغ المؤسسة العامة للغذاء والدواء الأردنية."
    text, doubts = repair("Tell the Saudi Food and Drug Authority.", stored)
    assert text == "أبلغ الهيئة العامة للغذاء والدواء." or "المؤسسة" in doubts


@pytest.mark.parametrize(("words", "breaks"), [("محكمين وفقًا", 0), ("محكمين بموجب وفقًا", 2), ("محكمين", 1)])
def test_a_preposition_beside_a_change_is_neither_doubled_nor_lost(linkers, words, breaks):
    linker, source, target = linkers[EN_AR], "It goes to {} under the rules.", "يحال إلى {} للقواعد."
    case = Case(source.format("arbitrators"), source.format("a judge"), target.format("قاض وفقًا"), "")
    site = Work(linker, case, None).next_site()
    option = option_for(linker, site.stored.target, target.format(words))
    assert lapses(Evidence(linker, site, [option]), option).grammar == breaks
