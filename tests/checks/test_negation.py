import pytest


def test_the_no_that_a_form_offers_denies_nothing(found):
    assert [rule for rule, _, _ in found("Fever (Y/N)", "الحمى (نعم/لا)") if rule == "negation"] == []


def test_a_negative_after_yes_is_still_a_negative(found):
    assert [rule for rule, _, _ in found("Yes, he works.", "نعم، لا يعمل.")] == ["negation"]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("The tenant shall not sublet without consent.", "لا يجوز للمستأجر التأجير دون موافقة."),
        ("It is not made for children under six.", "هو ليس مصنوعًا للأطفال دون السادسة."),
        ("The lease does not renew unless the owner agrees.", "لا يتجدد الإيجار ما لم يوافق المالك."),
    ],
)
def test_without_under_and_unless_do_not_hide_a_lost_not(found, source, target):
    def rules(text):
        return [rule for rule, _, _ in found(source, text)]

    assert "negation" not in rules(target)
    assert "negation" in rules(target.replace("لا ", "").replace("ليس ", ""))


def test_within_does_not_hide_an_added_not(found):
    assert found("The tenant pays within a week.", "لا يدفع المستأجر خلال أسبوع.") == [("negation", "لا", None)]
    assert found("The rent is exclusive of water.", "لا يشمل الإيجار الماء.") == []


def test_a_dismissal_that_both_sides_have_does_not_hide_a_lost_not(found):
    source = "الطلب لا سند له، وتقضي المحكمة برفضه."  # The claim has no basis, and the court orders its dismissal.
    for basis, wanted in (("no basis", False), ("a basis", True)):
        rules = [
            rule for rule, _, _ in found(source, f"The claim has {basis}, and the court orders its dismissal.", "en")
        ]
        assert ("negation" in rules) == wanted


def denies_alike(found, arabic, english):
    return "negation" not in [rule for rule, _, _ in found(arabic, english, "en")]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("وقد خلا التقرير مما يفيد وجود إصابات.", "The report is silent on injuries.", "The report shows injuries."),
        ("خلت أوراق الدعوى من الدليل.", "The case file has no evidence.", "The case file has evidence."),
        ("يخلو المنتج من السكر.", "The product is sugar-free.", "The product contains sugar."),
    ],
)
def test_to_be_void_of_something_is_a_negative(found, source, right, wrong):
    assert denies_alike(found, source, right)
    assert not denies_alike(found, source, wrong)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("لا يخلو العمل من المخاطر.", "The work has its risks."),
        ("حضروا ما خلا رجلا من القرية.", "They came, save a man from the village."),
        ("بدأ قبل سنوات خلت من هنا.", "It began years ago from here."),
    ],
)
def test_the_verb_for_void_has_senses_that_deny_nothing(found, source, target):
    assert denies_alike(found, source, target)


def test_to_reject_is_not_to_accept_unless_the_source_rejects_too(found):
    english = "A late bid shall be rejected."
    assert denies_alike(found, "لا يلتفت إلى العطاء المتأخر.", english)  # No regard is had to a late bid.
    assert not denies_alike(found, "لا يرفض العطاء المتأخر.", english)  # A late bid is not rejected.


@pytest.mark.parametrize(
    ("source", "wrong", "right"),
    [
        # "Unconditional, and may not be paid"
        (
            "The loan is unconditional and payable in cash.",
            "القرض غير مشروط ولا يدفع نقدًا.",
            "القرض غير مشروط ويدفع نقدًا.",
        ),
        ("The distributor sells milk.", "لا يبيع الموزع الحليب.", "يبيع الموزع الحليب."),
        ("The gate is unsafe and unused.", "البوابة غير آمنة وغير مستعملة ولا تغلق.", "البوابة غير آمنة ولا تستعمل."),
        # "There is no rain"
        ("Rain is not an excuse.", "لا يوجد مطر هو عذر.", "المطر ليس عذرًا."),
    ],
)
def test_a_draft_has_to_account_for_each_negative(found_in_draft, source, wrong, right):
    assert "negation" in found_in_draft(source, wrong) and "negation" not in found_in_draft(source, right)


def test_a_draft_may_say_that_there_is_none_where_its_source_does(found_in_draft):
    assert not found_in_draft("There is not any water.", "لا يوجد ماء.")
