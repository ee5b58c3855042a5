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
