import pytest


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("We visited the old city.", "زرنا المدينة القديم.", ("adjective-agreement", "القديم", "القديمة")),
        ("We live in the big house.", "نسكن في البيت الكبيرة.", ("adjective-agreement", "الكبيرة", "الكبير")),
        ("It is in the new offices.", "إنه في المكاتب الجديد.", ("adjective-agreement", "الجديد", "الجديدة")),
        ("He died in the civil war.", "مات في الحرب الأهلي.", ("adjective-agreement", "الأهلي", "الأهلية")),
        ("In the red car.", "في السيارة الأحمر.", ("adjective-agreement", "الأحمر", "الحمراء")),
        ("With the Egyptian engineers.", "مع المهندسين المصرية.", ("adjective-agreement", "المصرية", None)),
        ("It is in this book.", "إنه في هذه الكتاب.", ("demonstrative-agreement", "هذه", "هذا")),
        ("At that time.", "في تلك الوقت.", ("demonstrative-agreement", "تلك", "ذلك")),
        ("In the company that he founded.", "في الشركة الذي أسسها.", ("relative-agreement", "الذي", "التي")),
        ("The government announced the plan.", "أعلن الحكومة الخطة.", ("verb-agreement", "أعلن", "أعلنت")),
        ("The president arrived today.", "وصلت الرئيس اليوم.", ("verb-agreement", "وصلت", "وصل")),
        ("The company works in Egypt.", "الشركة يعمل في مصر.", ("verb-agreement", "يعمل", "تعمل")),
        ("The players left.", "غادروا اللاعبون.", ("verb-agreement", "غادروا", "غادر")),
        ("After four years.", "بعد أربعة سنوات.", ("numeral-agreement", "أربعة", "أربع")),
        ("After five days.", "بعد خمس أيام.", ("numeral-agreement", "خمس", "خمسة")),
        ("After twelve years.", "بعد اثنتي عشر سنة.", ("numeral-agreement", "عشر", "عشرة")),
        ("After 20 years.", "بعد 20 سنوات.", ("numeral-agreement", "سنوات", None)),
        ("After 5 years.", "بعد 5 سنة.", ("numeral-agreement", "سنة", None)),
        ("After 20 days.", "بعد 20 يوم.", ("numeral-agreement", "يوم", "يومًا")),
        ("A letter to the teachers.", "رسالة إلى المعلمون.", ("case", "المعلمون", "المعلمين")),
        ("The teachers are here.", "إن المعلمون هنا.", ("case", "المعلمون", "المعلمين")),
        ("It was cancelled.", "تم إلغاءه.", ("case", "إلغاءه", "إلغاؤه")),
        ("He went with his friends.", "ذهب مع أصدقاؤه.", ("case", "أصدقاؤه", "أصدقائه")),
        ("We read the book of the old city.", "قرأنا كتاب المدينة القديم.", ("adjective-agreement", "القديم", None)),
        ("They did not write.", "لم يكتبون.", ("mood", "يكتبون", "يكتبوا")),
        ("It was not here.", "لم يكون هنا.", ("mood", "يكون", "يكن")),
    ],
)
def test_what_no_plausible_reading_excuses_is_found(found, source, target, finding):
    assert found(source, target) == [finding]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("The director of the new school arrived.", "وصل مدير المدرسة الجديدة."),
        ("The company's new manager arrived.", "وصل مدير الشركة الجديد."),
        ("He speaks Arabic and English.", "يتحدث باللغتين العربية والإنجليزية."),
        ("He met the minister.", "قابل الوزيرة."),
        ("I wrote the report.", "كتبت التقرير."),
        ("Open the window.", "افتح النافذة."),
        ("They met the engineers.", "قابلوا المهندسين."),
        ("The engineers wrote the report.", "المهندسون كتبوا التقرير."),
        ("The company is run by Ali.", "الشركة يديرها علي."),
        ("All came, including the minister.", "حضر الجميع بما في ذلك الوزيرة."),
        ("After three years.", "بعد ثلاث سنوات."),
        ("In 2015 forces came.", "في عام 2015 جاءت قوات."),
        ("We read the city's old book.", "قرأنا كتاب المدينة القديم."),
        ("He met his friends.", "قابل أصدقاءه."),
        ("She spent two years with Patton.", "أمضت عامين مع باتون."),
        ("He drove on a good road.", "قاد على طريق صالحة."),
        ("He did not continue.", "لم يستمر."),
    ],
)
def test_what_some_plausible_reading_excuses_is_left_alone(found, source, target):
    assert found(source, target) == []
