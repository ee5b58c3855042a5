import pytest

from workbench.facts.bounds import bounds_in


@pytest.mark.parametrize(
    ("rule", "source", "right", "wrong"),
    [
        # Cook it for under / after ten minutes
        ("bound", "Cook it under ten minutes.", "اطبخه أقل من عشر دقائق.", "اطبخه بعد عشر دقائق."),
        ("bound", "Save up to 30%.", "وفر حتى 30%.", "وفر 30%."),
        ("bound", "Speeds of up to 90 km.", "تصل السرعة إلى 90 كم.", "السرعة 90 كم."),
        # Compared with / up to 40
        ("bound", "We have 60 shops, up from 40.", "لدينا 60 متجرًا مقارنة بـ40.", "لدينا 60 متجرًا حتى 40."),
        # The two limits have changed places
        (
            "bound",
            "Order at least 20 boxes and under 50 bags.",
            "اطلب ما لا يقل عن 20 صندوقًا وأقل من 50 كيسًا.",
            "اطلب أقل من 20 صندوقًا وما لا يقل عن 50 كيسًا.",
        ),
        ("bound", "Price (incl. 5% VAT)", "السعر (شامل 5% ضريبة)", "السعر (بحد أقصى 5% ضريبة)"),
        ("bound", "Fee: min. 20 dirhams", "الرسم: 20 درهمًا كحد أدنى", "الرسم: دقيقة 20 درهمًا"),
        ("date", "Sales rose in Q2.", "ارتفعت المبيعات في الربع الثاني.", "ارتفعت المبيعات في الربع الثالث."),
        ("unit", "Trips per city", "الرحلات لكل مدينة", "رطل لكل مدينة"),  # A pound per city
        ("unit", "The score is 15.", "النتيجة 15.", "النتيجة 15 مترًا."),
    ],
)
def test_a_changed_fact_is_found_in_arabic(found, rule, source, right, wrong):
    assert rule not in {each for each, *_ in found(source, right)}
    assert rule in {each for each, *_ in found(source, wrong)}


@pytest.mark.parametrize(
    ("rule", "source", "right", "wrong"),
    [
        ("unit", "الثمن بالدينار", "Price (JOD)", "Price"),
        ("bound", "سرق أكثر من عشرين رأسًا.", "He stole over twenty head.", "He stole twenty head."),
        ("bound", "غرامة لا تجاوز 500 جنيه.", "A fine of up to EGP 500.", "A fine of EGP 500."),
    ],
)
def test_a_changed_fact_is_found_in_english(found, rule, source, right, wrong):
    assert rule not in {each for each, *_ in found(source, right, "en")}
    assert rule in {each for each, *_ in found(source, wrong, "en")}


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("It is repaid over 5 years.", "يسدد على مدى 5 سنوات."),
        ("Wait 10 min. 3 drops follow.", "انتظر 10 دقائق. تتبعها 3 قطرات."),
        ("All under one roof.", "الكل في مكان واحد."),
        ("They imposed fines.", "فرضوا غرامات."),  # Fines have the letters of grams.
        ("Skip to Q2.", "انتقل إلى السؤال الثاني."),
        ("In 2024 and H1 2025.", "في عام 2024 والنصف الأول من عام 2025."),
    ],
)
def test_the_same_words_in_other_senses_pass(found, source, target):
    assert not found(source, target)


def test_the_over_of_a_fraction_is_no_limit():
    assert not bounds_in("Write 17 over 40 as a decimal.", "en")
    assert [bound.translation for bound in bounds_in("Room 17 seats over 40 people.", "en")] == ["أكثر من"]  # more than


@pytest.mark.parametrize("dual", ["يوما عمل", "يومي عمل", "يوما دوام"])  # two days of work, in either case
def test_a_dual_in_construct_is_two(found, dual):
    assert found("2 Business Days", dual) == []
    assert [rule for rule, _, _ in found("3 Business Days", dual)] == ["number"]


def test_capitals_from_a_turkish_keyboard_break_nothing() -> None:
    assert not bounds_in("MINIMUM 25 kg".replace("I", "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}"), "en")


@pytest.mark.parametrize(
    ("source", "kept", "lost"),
    [
        ("if your balance falls below $15", "إذا انخفض رصيدك عن 15 دولارًا", "إذا انخفض رصيدك 15 دولارًا"),
        ("mileage above 900 km", "المسافة الزائدة على 900 كم", "المسافة على 900 كم"),
        ("a change of up to 15%", "تغيير في حدود 15%", "تغيير بنسبة 15%"),
    ],
)
def test_a_verb_and_its_preposition_may_say_a_limit(found, source, kept, lost):
    assert found(source, kept) == []
    assert [rule for rule, _, _ in found(source, lost)] == ["bound"]
