from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.facts.fact import Date, Quantity, Time
from workbench.facts.reading import facts_in, may_state_a_fact
from workbench.text.script import has_arabic


def stated(text, kind):
    facts = facts_in(text, "ar" if has_arabic(text) else "en")
    return [fact for fact in facts if isinstance(fact, kind) and fact.firmness]


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("أربعة وتسعون", 94, None),
        ("بثلاث مائة وسبعة", 307, None),
        ("مليونين وأربعمائة ألف درهم", 2_400_000, "dirham"),
        ("ستة ملايين ونصف المليون", 6_500_000, None),
        ("سنة ثلاث وعشرين وأربعمائة وألف", 1423, None),  # the old order, units first
        ("الثانية عشرة بعد المائتين", 212, None),
        ("ثلاثة أخماس", Fraction(3, 5), None),
        ("شهران ونصف", Fraction(5, 2), "month"),
        ("ستون ريالًا قطريًا وخمسون هللة", Fraction(121, 2), "QAR"),
        ("٣٬٢٥٠٫٧٥ د.إ", Fraction(13003, 4), "AED"),
        ("18 شهر", 18, "month"),
        ("مليونا ريال", 2_000_000, "riyal"),
        ("35.000 دج", 35_000, "DZD"),
        ("35.000 د.ت", 35, "TND"),
        ("سبعتاشر يوم", 17, "day"),
        ("thirty-two hundred", 3200, None),
        ("in a fortnight", 2, "week"),
        ("سُدس", Fraction(1, 6), None),
        ("٤ كيلو", 4, "kilo"),
        ("80 د.أ", 80, "JOD"),
        ("بنسبة ٪١٥", 15, "percent"),
        ("7 درجات مئوية تحت الصفر", -7, "celsius"),
        ("٤٠ ميجا بايت", 40, "mb"),
        ("two billion three hundred million and nine", 2_300_000_009, None),
        ("three quarters of a million euros", 750_000, "euro"),
        ("forty-five (45) calendar days", 45, "day"),
        ("US$7.2bn", 7_200_000_000, "USD"),
        ("4m wide", 4, "m"),
        ("4m visitors", 4_000_000, None),
        ("2 3/4 inches", Fraction(11, 4), "in"),
        ("10⁻³", Fraction(1, 1000), None),
        ("weighs 9 pounds", 9, "lb"),
        ("costs 9 pounds", 9, "pound"),
    ],
)
def test_a_number_is_read_with_its_unit(text, value, unit):
    (fact,) = stated(text, Quantity)
    assert (fact.values[0], fact.unit and fact.unit.units[0].key) == (value, unit)


@pytest.mark.parametrize(
    ("text", "values"),
    [("ثلاثة وأربعة", [3, 4]), ("بين خمسين ومائة", [50, 100]), ("between two hundred and six hundred", [200, 600])],
)
def test_two_numbers_are_not_added_up(text, values):
    assert [fact.values[0] for fact in stated(text, Quantity)] == values


@pytest.mark.parametrize(
    "text", ["لست هنا", "سأل عن الثمن", "بنص العقد ونص القانون", "see www.example.org/2020 or %2$s"]
)  # I am not; the price
def test_what_only_looks_like_a_number_states_none(text):
    assert not stated(text, Quantity)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("في الحادي والعشرين من شهر آب/أغسطس لسنة ٢٠١٩م", (21, 8, 2019, False)),
        ("2 فيفري 2020", (2, 2, 2020, False)),
        ("غرة صفر ١٤٤٠هـ", (1, 2, 1440, True)),
        ("١٤٤١/٠٩/٢٧", (27, 9, 1441, True)),
        ("8 Jumada Al-Thani 1439", (8, 6, 1439, True)),
        ("the 3rd day of Zul Hijjah, 1430 A.H.", (3, 12, 1430, True)),
        ("Sept. 30th, 1998", (30, 9, 1998, False)),
        ("11/28/2021", (28, 11, 2021, False)),
    ],
)
def test_a_date_is_read_in_either_calendar(text, reading):
    (date,) = stated(text, Date)
    assert date.values[0][:4] == reading


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("الساعة الخامسة إلا ربعًا مساءً", "16:45"),  # a quarter to five in the evening
        ("الساعة ٨ ص", "8:00"),
        ("الساعة الثانية عشرة وعشر دقائق ليلًا", "0:10"),
        ("half past six in the morning", "6:30"),
        ("at 1830 hrs", "18:30"),
        ("ستة ونص الصبح", "6:30"),
        ("12.15 pm", "12:15"),
    ],
)
def test_a_time_is_read_on_either_clock(text, clock):
    (time,) = stated(text, Time)
    assert ["{}:{:02}".format(*divmod(minutes, 60)) for minutes, _ in time.values] == [clock]


_PIECES = (
    "ألف و ونصف ثلاثة عشر مائة ريال سنة م هـ صفر الساعة ( ) / - . : % $ 0 7 ٢٠٢٠ 1,5 ½ ² one and a half May of k m pm ^"
)


@given(st.lists(st.tuples(st.sampled_from(_PIECES.split()), st.sampled_from(["", " "])), max_size=9), st.booleans())
def test_facts_lie_in_order_inside_the_text(pieces, is_arabic):
    text, at = "".join(map("".join, pieces)), 0
    for fact in facts_in(text, "ar" if is_arabic else "en"):
        assert at <= fact.start < fact.end <= len(text)
        at = fact.start


def test_the_words_of_facts_are_told_without_reading_a_sentence():
    # "And three", "in dinars", "Ramadan", "two letters"; and "the agreement".
    known = {"en": "12 seventh dollars March Friday noon IV", "ar": "وثلاثة بالدينار رمضان رسالتين"}
    assert all(may_state_a_fact(word, language) for language, own in known.items() for word in own.split())
    assert not may_state_a_fact("invoice", "en") and not may_state_a_fact("الاتفاقية", "ar")
