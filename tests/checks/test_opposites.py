import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.opposites import opposed

# The source, a right translation, and the words of it whose opposite makes it wrong.
PAIRS = [
    ("Bids arrive no later than Monday.", "تصل العطاءات في موعد أقصاه الاثنين.", "أقصاه", "لا يسبق"),
    ("The load is at least 40 tonnes.", "الحمولة لا تقل عن 40 طنًا.", "لا تقل عن", "لا تزيد على"),
    ("The fee shall not exceed the rent.", "لا يتجاوز الرسم الإيجار.", "لا يتجاوز الرسم", "الرسم لا يقل عن"),
    ("The rent excludes water.", "لا يشمل الإيجار الماء.", "لا يشمل", "يشمل"),
    ("The tenant shall paint the walls.", "يجب على المستأجر طلاء الجدران.", "يجب على المستأجر", "يجوز للمستأجر"),
    ("The tenant may paint the walls.", "يحق للمستأجر طلاء الجدران.", "يحق للمستأجر", "يتعين على المستأجر"),
    ("The seller shall refund the price.", "على البائع رد الثمن.", "رد", "استرداد"),
    ("Take it before meals.", "تناوله قبل الوجبات.", "قبل", "بعد"),
    ("The rent is reduced each year.", "يخفض الإيجار كل سنة.", "يخفض", "يزاد"),
]


@pytest.mark.parametrize(("source", "target", "right", "wrong"), PAIRS)
def test_the_opposite_is_found_either_way_and_the_right_word_is_not(found, source, target, right, wrong):
    def rules(*pair, into):
        return {rule for rule, _, _ in found(*pair, into)} & {"opposite", "negation"}

    assert rules(source, target, into="ar") == rules(target, source, into="en") == set()
    spoiled = target.replace(right, wrong)
    assert "opposite" in rules(source, spoiled, into="ar") & rules(spoiled, source, into="en")


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("The tenant shall not sublet.", "لا يجوز للمستأجر التأجير من الباطن."),
        ("The tenant shall be entitled to a key.", "يحق للمستأجر الحصول على مفتاح."),
        ("The tenant pays in May.", "يجب على المستأجر الدفع في مايو."),
        ("No fee is due unless the delay exceeds a week.", "لا يستحق رسم ما لم يتجاوز التأخير أسبوعًا."),
        ("It ends after a month's notice.", "ينتهي بإشعار قبل شهر."),
    ],
)
def test_what_only_looks_like_an_opposite_passes(source, target):
    assert opposed(source, target) == []


@given(*[st.lists(st.sampled_from(["not", "at least", "more than", "لا", "يقل عن", "أقصاه", ",", "ـ", "may"]))] * 2)
def test_the_words_that_are_named_lie_in_their_texts(ours, theirs):
    one, other = " ".join(ours), " ".join(theirs)
    assert all(one[a.start : a.end] and other[b.start : b.end] for a, b in opposed(one, other))


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (
            "The tenant underpaid by more than 3%.",
            "دفع المستأجر أقل من المستحق بأكثر من 3%.",
            "دفع المستأجر أكثر من 3%.",
        ),
        ("Any overpayment is refunded.", "ترد أي دفعة زائدة.", "ترد أي دفعة."),
    ],
)
def test_too_little_or_too_much_must_be_said(found, source, right, wrong):
    assert [any(rule == "opposite" for rule, _, _ in found(source, each)) for each in (right, wrong)] == [False, True]


def test_the_negative_of_a_limit_is_not_missed_where_the_limit_is_said_without_one(found):
    source = "The lessor inspects the crane not more than once a year."
    assert found(source, "يعاين المؤجر الرافعة مرة واحدة على الأكثر في السنة.") == []
    assert found(source, "يعاين المؤجر الرافعة أكثر من مرة في السنة.")
