import pytest


def names(findings):
    return [each[1:] for each in findings if each[0] == "name"]


def test_a_changed_name_is_marked_whole_and_has_a_fix(found):
    source = "حضر عبد الله الزهراني."  # Abdullah Al-Zahrani attended
    assert names(found(source, "Ahmed al-Masri attended.", "en")) == [("Ahmed al-Masri", "Abdullah Al-Zahrani")]
    assert names(found(source, "Abdalla Elzahrany attended.", "en")) == []


def test_a_legal_form_is_no_currency(found):
    assert not [each for each in found("Al Noor L.L.C. pays.", "تدفع شركة النور ذ.م.م.") if each[0] in ("unit", "name")]


def test_a_fix_keeps_the_clitic_before_the_name(found):
    assert names(found("He wrote to Jordan.", "كتب للعراق.")) == [("للعراق", "للأردن")]  # He wrote to Iraq


def test_a_name_that_was_translated_by_its_meaning_is_an_error(checkers):
    from workbench.text.tagged import TaggedText

    findings = checkers["en"].check(TaggedText("فازت أمل بالسباق."), TaggedText("Hope won the race."))
    assert [(each.rule, each.is_error) for each in findings] == [("name", True)]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (
            "Ahmed paid Khalid.",
            "تلقى خالد المال من أحمد.",
            "دفع خالد لأحمد.",
        ),  # Khalid got the money from, or paid, Ahmed
        ("باع سمير السيارة إلى خالد.", "Khalid was sold the car by Samir.", "Khalid sold the car to Samir."),
        ("باع سمير السيارة إلى خالد.", "Khalid bought the car from Samir.", "Khalid sold the car to Samir."),
        ("حضر سمير وخالد.", "Khalid and Samir came.", None),
        ("البائع: سمير؛ المشتري: خالد", "Buyer: Khalid; Seller: Samir", "Seller: Khalid; Buyer: Samir"),
        ("سافر من دبي إلى بيروت.", "He went to Beirut from Dubai.", "He went from Beirut to Dubai."),
    ],
)
def test_two_names_may_be_reordered_but_not_swapped(found, source, right, wrong):
    into = "ar" if source.isascii() else "en"
    assert not names(found(source, right, into))
    assert not wrong or len(names(found(source, wrong, into))) == 1


def test_the_number_in_a_feasts_name_is_not_asked_for(found):
    source = "بدأت زيارة الأربعين."  # The pilgrimage of the Forty began
    assert not [each for each in found(source, "Arbaeen began.", "en") if each[0] in ("name", "number")]


def test_both_surnames_of_a_firm_are_names(found):
    source = "We hired Ernst & Young."
    assert names(found(source, "عينا إرنست والشباب.")) and not names(found(source, "عينا إرنست ويونغ."))
    assert len(names(found("We hired Khatib & Alami.", "عينا ختيوب واللامي."))) == 2
    assert not names(found("See the Terms & Conditions of Black & White.", "انظر شروط الأبيض والأسود وأحكامه."))


def test_a_countrys_authority_in_other_words_must_say_whose_it_is(found):
    source = "Tell the Saudi Food and Drug Authority."
    assert names(found(source, "أبلغ المؤسسة العامة للغذاء والدواء."))  # Jordan's
    assert not names(found(source, "أبلغ هيئة الغذاء والدواء السعودية."))
    assert not names(found(source, "أبلغ الهيئة العامة للغذاء والدواء."))
