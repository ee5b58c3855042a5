def test_the_no_that_a_form_offers_denies_nothing(found):
    assert [rule for rule, _, _ in found("Fever (Y/N)", "الحمى (نعم/لا)") if rule == "negation"] == []


def test_a_negative_after_yes_is_still_a_negative(found):
    assert [rule for rule, _, _ in found("Yes, he works.", "نعم، لا يعمل.")] == ["negation"]
