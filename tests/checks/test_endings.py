"""The case of numbers in words, and particles that are spelled like others."""

import pytest


@pytest.mark.parametrize(
    ("source", "target", "marked", "fix"),
    [
        ("He wrote to forty-three clients.", "كتب إلى ثلاثة وأربعون عميلًا.", "وأربعون", "وأربعين"),
        ("It rose by 2,000 riyals.", "ارتفع بمقدار ألفان ريال.", "ألفان", "ألفين"),
        ("Pay within thirty days.", "ادفع خلال ثلاثون يومًا.", "ثلاثون", "ثلاثين"),
        ("He sold it for fifty dinars.", "باعه بخمسون دينارًا.", "بخمسون", "بخمسين"),
        ("For a period of twelve months.", "لمدة اثنا عشر شهرًا.", "اثنا", "اثني"),
        ("In the twenty-first century.", "في القرن الحادي والعشرون.", "والعشرون", "والعشرين"),
    ],
)
def test_a_number_in_words_is_genitive_after_a_preposition(found, source, target, marked, fix):
    assert found(source, target) == [("case", marked, fix)]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Twenty-five students came.", "حضر خمسة وعشرون طالبًا."),
        ("There are thirty students in the class.", "في الصف ثلاثون طالبًا."),
        ("He sold it for a million dinars.", "باعه بمليون دينار."),
        ("He spoke to fifty thousand.", "تحدث إلى خمسين ألفا."),
        ("The price is two hundred dinars.", "السعر مائتا دينار."),
        ("Who are the engineers?", "من المهندسون؟"),
        ("And who are his friends?", "ومن أصدقاؤه؟"),
        ("He asked who the winners were.", "سأل من الفائزون."),
        ("He knew that they would travel.", "علم أن سيسافرون."),
        ("Why do they write?", "لمَ يكتبون؟"),
    ],
)
def test_right_endings_are_left_alone(found, source, target):
    assert [each for each in found(source, target) if each[0] in ("case", "mood")] == []


def test_from_is_still_a_preposition_in_a_question(found):
    assert found("Who took it from the engineers?", "من أخذه من المهندسون؟") == [("case", "المهندسون", "المهندسين")]


@pytest.mark.parametrize(
    ("source", "target", "marked"),
    [
        ("The goods must be sound.", "يجب أن تكون المنتجات صالحين.", "صالحين"),
        ("It harms public health.", "يضر بالصحة العام.", "العام"),
        ("He went to another city.", "ذهب إلى مدينة آخر.", "آخر"),
        ("He suffers from chronic diseases.", "يعاني أمراضًا مزمنًا.", "مزمنًا"),
    ],
)
def test_an_adjective_that_is_spelled_like_another_word_must_agree_too(found, source, target, marked):
    assert [each[:2] for each in found(source, target)] == [("adjective-agreement", marked)]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("We visited the school last year.", "زرنا المدرسة العام الماضي."),
        ("We shall visit a city at the end of the month.", "سنزور مدينة آخر الشهر."),
        ("They closed a school temporarily.", "أغلقوا مدرسة مؤقتًا."),
        ("It is a village west of the city.", "إنها قرية غربي المدينة."),
    ],
)
def test_an_adverb_that_is_spelled_like_an_adjective_is_left_alone(found, source, target):
    assert found(source, target) == []


def test_a_verb_that_gives_an_order_needs_no_subject(found):
    assert found("Organize short courses.", "نظم دورات قصيرة.") == []
