"""The conditions, deadlines and references on which a clause of a contract turns."""

import pytest


@pytest.mark.parametrize(
    ("source", "wrong", "right", "into"),
    [
        # "And the order is cancelled", for "or else"
        ("Pay today, failing which the order lapses.", "ادفع اليوم، ويسقط الطلب.", "ادفع اليوم، وإلا سقط الطلب.", "ar"),
        ("We pay if he signs.", "ندفع بعد أن يوقع.", "ندفع إن وقع.", "ar"),
        ("ندفع إذا وقع.", "We pay and he signs.", "We pay once he signs.", "en"),
    ],
)
def test_a_draft_keeps_its_condition(found_in_draft, found, source, wrong, right, into):
    assert "omission" in found_in_draft(source, wrong, into)
    assert "omission" not in found_in_draft(source, right, into)
    assert not found(source, wrong, into), "A translator may say a condition in many ways"


@pytest.mark.parametrize(
    ("rule", "source", "wrong", "right"),
    [
        # "Five days after", for "within five days of"
        (
            "negation",
            "Pay no later than 5 days after delivery.",
            "ادفع بعد 5 أيام من التسليم.",
            "ادفع خلال 5 أيام من التسليم.",
        ),
        # "Subject to"
        (
            "opposite",
            "Notwithstanding Clause 4, he may sell.",
            "مع مراعاة البند 4، يجوز له البيع.",
            "استثناءً من البند 4، يجوز له البيع.",
        ),
        ("number", "The prices are in Annex C.", "الأسعار في الملحق ج (أ).", "الأسعار في الملحق (ج)."),
        ("number", "See Schedule D for a list.", "انظر القائمة في الجدول أ.", "انظر القائمة في الجدول D."),
        ("number", "See paragraphs (a) and (e).", "انظر الفقرتين (أ) و(د).", "انظر الفقرتين (أ) و(هـ)."),
        ("number", "See Annexes A and B.", "انظر الملحقين (أ) و(ج).", "انظر الملحقين (أ) و(ب)."),
    ],
)
def test_a_changed_deadline_precedence_or_letter_is_found(found, rule, source, wrong, right):
    assert rule in [each[0] for each in found(source, wrong)]
    assert not found(source, right)


def test_an_initial_or_a_preposition_is_no_reference(found):
    # "Dr Ahmad paid for Annex A with Visa."
    assert not found("Dr. Ahmad paid for Annex A by Visa.", "دفع د. أحمد ثمن الملحق (أ) بـVisa.")


def test_a_draft_keeps_its_exception(found_in_draft):
    source = "Save as provided in the lease, he has no right."
    # "As the lease provides", for "except as"
    assert "negation" in found_in_draft(source, "ليس له حق، كما ينص العقد.")
    assert "negation" not in found_in_draft(source, "ليس له حق، باستثناء ما ينص عليه العقد.")
