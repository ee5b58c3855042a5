import pytest

from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations, n_best
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

INTO_ARABIC = LanguagePair()


@pytest.mark.parametrize(
    ("source", "shown", "output", "wanted"),
    [
        ("It costs QAR 12,500.", "It costs 300 dollars.", "يكلف 300 دولار أمريكي.", "يكلف 12,500 ريال قطري."),
        ("Buy it for €9.", "Buy it for 9 dollars.", "اشتره بتسعة دولارات.", "اشتره بـ9 يورو."),
        ("Wait sixty (60) days.", "Wait 60 days.", "انتظر 60 يوم.", "انتظر ستين (60) يومًا."),
        ("Forty (40) days passed.", "40 days passed.", "مضت 40 يوم.", "مضت أربعون (40) يومًا."),
        ("The delay is ninety (90) days.", "The delay is 90 days.", "التأخير 90 يوم.", "التأخير تسعون (90) يومًا."),
        ("It is ninety (90) days.", "It is 90 days.", "يبلغ التأخير 90 يوم.", "يبلغ التأخير تسعين (90) يومًا."),
        ("It lasts 3 Hijri years.", "It lasts 3 Chinese years.", "يدوم 3 سنوات صينية.", "يدوم 3 سنوات هجرية."),
        ("Sign four (4) copies.", "Sign four copies.", "وقع أربع نسخ.", "وقع أربع (4) نسخ."),
        ("Wait sixty (60) Working Days.", "Wait 60 business days.", "انتظر 60 يوم عمل.", "انتظر ستين (60) يوم عمل."),
        ("خلال ستة (6) أيام عمل", "خلال 6 أيام عمل", "Within 6 working days", "Within six (6) business days"),
        ("مهلة تسعين (90) يومًا", "مهلة 90 يوم", "A 90-day term", "A ninety (90)-day term"),
        ("حسب السنة الهجرية", "حسب السنة الصينية", "By the Chinese year", "By the Hijri year"),
        ("It is AED 90/month.", "It is 90 dollars.", "هو 90 دولارًا.", "هو 90 درهمًا إماراتيًا في الشهر."),
        ("See para. 4(c).", "See paragraph 4(c).", "انظر الفقرة 4(د).", "انظر الفقرة 4(ج)."),
        ("Write to P.O. Box 88.", "Write to 731.", "اكتب إلى 731.", "اكتب إلى ص.ب 88."),
        ("We own 2 cranes.", "We own two cranes.", "نملك رافعتين.", "نملك رافعتين."),
        ("حضر ستة وسبعون.", "حضر 76.", "76 came.", "Seventy-six came."),
        ("صدر في ٩ رجب ١٤٣٠هـ.", "صدر في 15 يناير 2015.", "Issued January 15, 2015.", "Issued 9 Rajab 1430 AH."),
        ("البند الثالث والأربعون", "البند 43", "Clause 43", "Clause 43"),
        ("القرار رقم م/8 نافذ", "القرار رقم 731 نافذ", "Decision 731 holds", "Decision M/8 holds"),
        ("See PO-2031/77.", "See Y47.", "انظر Y47.", "انظر PO-2031/77."),
        ("Type λ here.", "Type X1 here.", "اكتب X1 هنا.", "اكتب λ هنا."),
        ("We did it 🎉, at last.", "We did it, at last.", "لقد فعلناها، أخيرا.", "لقد فعلناها 🎉، أخيرا."),
        ("ھذا کتابی", "هذا كتابي", "This is my book", "This is my book"),
    ],
)
def test_the_engine_is_shown_a_plain_stand_in_and_the_true_fact_takes_its_place(source, shown, output, wanted):
    engine = Scripted({shown: output})
    assert machine_translations(engine, [source], INTO_ARABIC.reversed() if has_arabic(source) else INTO_ARABIC) == [
        wanted
    ]
    assert engine.batches[0] == [shown]


def test_a_fact_that_no_attempt_places_is_marked():
    (draft,) = machine_translations(Scripted({}, "ادفع الآن"), ["Pay KWD 75 now"], INTO_ARABIC)
    assert "[[75 دينارًا كويتيًا]]" in draft


def test_other_translations_keep_the_facts_or_are_left_out():
    engine = Scripted({"Pay 75 dollars": ["ادفع 75 دولارًا", "ادفع المبلغ", "سدد 75 دولار"]})
    (found,) = n_best(engine, ["Pay KWD 75"], INTO_ARABIC, unreported)
    assert [each.text for each in found] == ["ادفع 75 دينارًا كويتيًا", "سدد 75 دينارًا كويتيًا"]


def test_a_long_list_of_numbers_is_not_given_to_the_engine():
    numbers = ", ".join(map(str, range(1000, 1500)))
    engine = Scripted({})
    assert machine_translations(engine, [f"They are {numbers}."], INTO_ARABIC) == [f"They are {numbers}."]
    assert sum(len(text) for batch in engine.batches for text in batch) < 100
