import pytest

from tests.drafting.test_name_masks import INTO_ENGLISH, drafted
from tests.examples import tagged
from workbench.drafting.maskers import first_masked
from workbench.drafting.plain import as_given
from workbench.facts.legal import parties


def test_a_party_that_the_engine_lost_is_drafted_under_a_plain_noun():
    source = "دفع المبلغ للمطعون ضدها الثانية."
    answers = {source: "He paid the second stabbed.", "دفع المبلغ للمزارعة.": "He paid the farmer."}
    answers["دفع المبلغ للمعلمة."] = "He paid the teacher."
    assert drafted(source, INTO_ENGLISH, answers) == "He paid the second respondent."


def test_a_party_that_the_engine_has_in_other_words_is_left_alone():
    assert (
        drafted("حضر المستأنف ضده.", INTO_ENGLISH, {"حضر المستأنف ضده.": "The appellee came."}) == "The appellee came."
    )


def test_a_lessor_that_the_engine_makes_the_tenant_is_drafted_as_the_lessor():
    source = "يدفع المستأجر الأجرة للمؤجر."
    answers = {source: "The tenant pays the rent to the lessee."}
    answers["يدفع المستأجر الأجرة للسائق."] = "The tenant pays the rent to the driver."
    assert drafted(source, INTO_ENGLISH, answers) == "The tenant pays the rent to the lessor."


def test_citations_are_written_as_english_has_them():
    source = "طبقت المادة ٩ مكرراً في الدعوى رقم ٤٤ لسنة ٢٠٢٠ مدني جزئي."
    answers = {"طبقت المادة 231 في الدعوى رقم 217.": "Article 231 was applied in case No. 217."}
    assert (
        drafted(source, INTO_ENGLISH, answers) == "Article 9 bis was applied in case No. 44 of 2020 (Civil, Summary)."
    )


@pytest.mark.parametrize(
    "text",
    # The judgment under appeal, the contested decision, the prosecutor, the resumed fifth session, the old man
    ["الحكم المستأنف", "القرار المطعون عليه", "المدعي العام", "الدورة الخامسة المستأنفة", "الرجل الطاعن في السن"],
)
def test_the_same_words_in_other_senses_are_no_party(text):
    assert not list(parties(text))


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("حضر المستأنف ضده الأول.", "Appellee No. 1 attended.", "The first appellant attended."),
        (
            "ينتهي العقد بإذن المؤجر.",
            "The lease ends by the landlord's leave.",
            "The lease ends by the tenant's leave.",
        ),
        ("يخطر الدائن بذلك.", "The creditor shall be told.", "The debtor shall be told."),
        ("تطبق المادة 7 مكرر.", "Article 7 bis applies.", "Article 7 applies."),
        ("وقعت شركة النور ش.م.ع العقد.", "Al-Nour P.S.C. signed the contract.", "Al-Nour signed the contract."),
    ],
)
def test_a_lost_party_bis_or_legal_form_is_a_finding(workspace, source, right, wrong):
    check = workspace.checker(INTO_ENGLISH, None, ()).check
    found = [
        [each for each in check(tagged(source), tagged(target)) if each.rule == "legal"] for target in (right, wrong)
    ]
    assert list(map(len, found)) == [0, 1]


def test_the_words_that_drafts_use_in_names_and_amounts_are_not_misspellings(workspace):
    source, target = "دفعت هند بنت سعد خمسين فلسًا.", "Hind bint Saad paid fifty fils."
    assert not workspace.checker(INTO_ENGLISH, None, ()).check(tagged(source), tagged(target))


def test_two_numbers_in_words_are_not_shown_as_one():
    source = "غرامة البند السابع أربعون دينارًا"  # The fine of clause seven is forty dinars
    assert "7، 40" in first_masked(source, INTO_ENGLISH).text


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("قضت بإلزام البائع برد الثمن.", "It ordered the seller to refund it.", "It let the seller refund it."),
        ("قضت بتمييز الحكم.", "It quashed the judgment.", "It distinguished the judgment."),
        ("أقام على البنك دعوى.", "He filed a case against the bank.", "He filed the bank's case."),
        ("دفع البنك بسقوط الحق.", "The bank pleaded that the right lapsed.", "The bank paid the lapsed right."),
        ("صدر بتاريخ 5 مايو 2020.", "It was issued on 5 May 2020.", "It was issued by 5 May 2020."),
    ],
)
def test_a_draft_must_show_what_the_court_or_a_party_did(workspace, source, right, wrong):
    def found(target, draft):
        findings = workspace.checker(INTO_ENGLISH, None, ()).check(tagged(source), tagged(target), draft=tagged(draft))
        return [each for each in findings if each.rule == "legal"]

    assert found(wrong, wrong)
    assert not found(right, right)
    assert not found(wrong, right), "the translator's own wording is not judged"


def test_an_engine_is_shown_cassation_in_plain_words_and_discrimination_as_it_is():
    # He appealed by way of cassation; he asked for the judgment to be quashed
    assert as_given("طعن فيه بطريق التمييز.", INTO_ENGLISH) == "طعن فيه أمام محكمة النقض."
    assert as_given("طلب تمييز الحكم.", INTO_ENGLISH) == "طلب إلغاء الحكم."
    # The law forbids exclusion by way of discrimination; the government's discrimination
    for text in ("يحظر القانون الإقصاء بطريق التمييز.", "تمييز الحكومة"):
        assert as_given(text, INTO_ENGLISH) == text
