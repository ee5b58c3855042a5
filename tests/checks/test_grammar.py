"""Agreement, case and mood. Each example's English source is also what the Arabic is meant to say."""

import pytest

from workbench.text.tagged import TaggedText

WRONG, RIGHT = ("source", "target", "marked", "fix"), ("source", "target")


@pytest.mark.parametrize(
    WRONG,
    [
        ("We visited the old city.", "زرنا المدينة القديم.", "القديم", "القديمة"),
        ("We live in the big house.", "نسكن في البيت الكبيرة.", "الكبيرة", "الكبير"),
        ("It is in the new offices.", "إنه في المكاتب الجديد.", "الجديد", "الجديدة"),
        ("He died in the civil war.", "مات في الحرب الأهلي.", "الأهلي", "الأهلية"),
        ("In the red car.", "في السيارة الأحمر.", "الأحمر", "الحمراء"),
        ("He bought a red shirt.", "اشترى قميصًا حمراء.", "حمراء", "أحمر"),
        ("She lives in a small village.", "تعيش في قرية صغير.", "صغير", "صغيرة"),
        ("He spoke about his new plan.", "تحدث عن خطته الجديد.", "الجديد", "الجديدة"),
        ("For the first time.", "للمرة الأول.", "الأول", "الأولى"),
        ("He found a new job.", "وجد عملًا جديدة.", "جديدة", "جديدًا"),
        ("He played a big role.", "لعب دورًا كبيرة.", "كبيرة", "كبيرًا"),
        ("The room is very small.", "إن الغرفة صغير جدًا.", "صغير", "صغيرة"),
        ("The house is big.", "البيت كبيرة.", "كبيرة", "كبير"),
        ("This house is big.", "هذا البيت كبيرة.", "كبيرة", "كبير"),
    ],
)
def test_an_adjective_takes_its_nouns_gender(found, source, target, marked, fix):
    assert found(source, target) == [("adjective-agreement", marked, fix)]


@pytest.mark.parametrize(
    WRONG,
    [
        ("With the Egyptian engineers.", "مع المهندسين المصرية.", "المصرية", None),
        ("With the American companies.", "مع الشركات الأمريكيين.", "الأمريكيين", None),
        ("With the American president.", "مع الرئيس الأمريكيين.", "الأمريكيين", None),
        ("In the two big countries.", "في البلدين الكبيرة.", "الكبيرة", None),
    ],
)
def test_an_adjective_takes_its_nouns_number(found, source, target, marked, fix):
    assert found(source, target) == [("adjective-agreement", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("The director of the new school arrived.", "وصل مدير المدرسة الجديدة."),
        ("The company's new manager arrived.", "وصل مدير الشركة الجديد."),
        ("We read the city's old book.", "قرأنا كتاب المدينة القديم."),
        ("He speaks Arabic and English.", "يتحدث باللغتين العربية والإنجليزية."),
        ("He drove on a good road.", "قاد على طريق صالحة."),
        ("He drove on a long road.", "قاد على طريق طويل."),
        ("The school is big.", "المدرسة كبيرة."),
        ("We bought new books.", "اشترينا كتبًا جديدة."),
        ("With the Egyptian engineers.", "مع المهندسين المصريين."),
        ("In the two big cities.", "في المدينتين الكبيرتين."),
        ("The number of reported cases rose.", "ارتفع عدد الحالات المبلغ عنها."),
        ("We discussed the measures to be taken.", "ناقشنا الإجراءات المطلوب اتخاذها."),
        ("The doctor examined a pregnant woman.", "فحص الطبيب امرأة حاملًا."),
        ("This medicine does not suit a pregnant woman.", "لا يناسب هذا الدواء المرأة الحامل."),
        ("The company grew quickly.", "نمت الشركة سريعًا."),
        ("We visited the three cities.", "زرنا المدن الثلاث."),
        ("We met the new minister and ambassador.", "قابلنا الوزير والسفير الجديدين."),
        ("It is the new headquarters of the company.", "إنه المقر الجديد للشركة."),
        ("We read the committee's annual report.", "قرأنا تقرير اللجنة السنوي."),
        ("We buy Egyptian cotton, rice and sugar.", "نشتري القطن، والأرز، والسكر المصري."),
        ("The workers returned to the city happy.", "عاد العمال إلى المدينة سعداء."),
        ("We read the interim report of the committee.", "قرأنا التقرير المرحلي للجنة."),
        ("The sun is bright.", "الشمس ساطعة."),
        ("He works in the Saudi oil company.", "يعمل في شركة النفط السعودية."),
        ("The two new cities grew.", "نمت المدينتان الجديدتان."),
        ("We visited Cairo, the Egyptian capital.", "زرنا القاهرة، العاصمة المصرية."),
        ("It is the biggest city.", "إنها المدينة الأكبر."),
        ("I bought Ahmad's new car.", "اشتريت سيارة أحمد الجديدة."),
        ("He works in the Ministry of Higher Education.", "يعمل في وزارة التعليم العالي."),
        ("He returned from the school tired.", "عاد من المدرسة متعبًا."),
        ("He sat in the hotel's big room.", "جلس في غرفة الفندق الكبيرة."),
        ("We read the company's strange statement.", "قرأنا بيان الشركة الغريب."),
    ],
)
def test_an_adjective_that_suits_any_plausible_noun_is_left_alone(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    ("source", "target", "rule", "marked", "offer"),
    [
        ("We read the book of the old city.", "قرأنا كتاب المدينة القديم.", "adjective", "القديم", "القديمة"),
        ("The school is big.", "المدرسة كبير.", "adjective", "كبير", "كبيرة"),
        ("A delegation arrived from Cairo.", "وصلت وفد من القاهرة.", "verb", "وصلت", "وصل"),
        ("An official said that.", "قالت مسؤول ذلك.", "verb", "قالت", "قال"),
    ],
)
def test_a_doubtful_change_of_gender_is_offered_and_is_no_fix(checkers, source, target, rule, marked, offer):
    [finding] = checkers["ar"].check(TaggedText(source), TaggedText(target))
    assert (finding.rule, target[finding.start : finding.end]) == (f"{rule}-agreement", marked)
    assert (finding.fix, finding.offers) == (None, (offer,))


def test_no_fix_takes_away_the_vowels_that_were_typed(found):
    assert found("We visited the old city.", "زرنا المدينة القَدِيم.") == [("adjective-agreement", "القَدِيم", None)]
    assert found("After four years.", "بعد أَرْبَعَة سنوات.") == [("numeral-agreement", "أَرْبَعَة", None)]
    assert found("They did not write.", "لم يَكْتُبُونَ.") == [("mood", "يَكْتُبُونَ", None)]


@pytest.mark.parametrize(
    WRONG,
    [
        ("It is in this book.", "إنه في هذه الكتاب.", "هذه", "هذا"),
        ("At that time.", "في تلك الوقت.", "تلك", "ذلك"),
        ("In this city.", "في هذا المدينة.", "هذا", "هذه"),
        ("For this reason he left.", "لهذه السبب غادر.", "لهذه", "لهذا"),
        ("With this man.", "مع هؤلاء الرجل.", "هؤلاء", "هذا"),
        ("In these two cities.", "في هذين المدينتين.", "هذين", None),
        ("With these soldiers.", "مع هذا الجنود.", "هذا", None),
        ("In these companies.", "في هذا الشركات.", "هذا", "هذه"),
    ],
)
def test_a_demonstrative_agrees_with_its_noun(found, source, target, marked, fix):
    assert found(source, target) == [("demonstrative-agreement", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("All came, including the minister.", "حضر الجميع بما في ذلك الوزيرة."),
        ("In these countries.", "في هذه الدول."),
        ("With these engineers.", "مع هؤلاء المهندسين."),
        ("With these nurses.", "مع هؤلاء الممرضات."),
        ("In these two cities.", "في هاتين المدينتين."),
        ("That angered the government.", "أغضب ذلك الحكومة."),
        ("This is the truth.", "هذه هي الحقيقة."),
        ("Are these the results?", "هل هذه النتائج؟"),
    ],
)
def test_a_demonstrative_that_agrees_or_stands_alone_is_left_alone(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    WRONG,
    [
        ("In the company that he founded.", "في الشركة الذي أسسها.", "الذي", "التي"),
        ("In the big city that he visited.", "في المدينة الكبيرة الذي زارها.", "الذي", "التي"),
        ("In the house that he built.", "في البيت التي بناه.", "التي", "الذي"),
        ("In the companies that he founded.", "في الشركات الذين أسسها.", "الذين", "التي"),
        ("In the two cities that he visited.", "في المدينتين اللذين زارهما.", "اللذين", None),
    ],
)
def test_a_relative_pronoun_agrees_with_its_noun(found, source, target, marked, fix):
    assert found(source, target) == [("relative-agreement", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("In the companies that he founded.", "في الشركات التي أسسها."),
        ("We met the director of the company, who resigned.", "قابلنا مدير الشركة الذي استقال."),
        ("I read the report on the crisis that the minister wrote.", "قرأت التقرير عن الأزمة الذي كتبه الوزير."),
        ("With the engineers who arrived.", "مع المهندسين الذين وصلوا."),
        ("In the two books that he wrote.", "في الكتابين اللذين ألفهما."),
        ("The women who arrived are doctors.", "النساء اللواتي وصلن طبيبات."),
    ],
)
def test_a_relative_pronoun_may_have_its_noun_far_back(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    WRONG,
    [
        ("The government announced the plan.", "أعلن الحكومة الخطة.", "أعلن", "أعلنت"),
        ("The president arrived today.", "وصلت الرئيس اليوم.", "وصلت", "وصل"),
        ("The minister said the truth.", "قال الوزيرة الحقيقة.", "قال", "قالت"),
        ("The players left.", "غادروا اللاعبون.", "غادروا", "غادر"),
        ("The students arrived.", "وصلوا الطلاب.", "وصلوا", "وصل"),
        ("The committee did not agree.", "لم يوافق اللجنة.", "يوافق", "توافق"),
        (
            "The delegation arrived, and the government announced the plan.",
            "وصل الوفد، وأعلن الحكومة الخطة.",
            "وأعلن",
            "وأعلنت",
        ),
        ("The firm unveiled a plan.", "أعلن الشركة خطة.", "أعلن", "أعلنت"),
        ("The meeting will begin tomorrow.", "ستبدأ الاجتماع غدًا.", "ستبدأ", "سيبدأ"),
        ("The police arrested the thief.", "اعتقل الشرطة اللص.", "اعتقل", "اعتقلت"),
        ("The agreement was signed yesterday.", "تمت توقيع الاتفاق أمس.", "تمت", "تم"),
        ("The city was very beautiful.", "كان المدينة جميلة جدًا.", "كان", "كانت"),
    ],
)
def test_a_verb_before_its_subject_is_singular_and_takes_its_gender(found, source, target, marked, fix):
    assert found(source, target) == [("verb-agreement", marked, fix)]


@pytest.mark.parametrize(
    WRONG,
    [
        ("The company works in Egypt.", "الشركة يعمل في مصر.", "يعمل", "تعمل"),
        ("The engineers work in Egypt.", "المهندسون يعمل في مصر.", "يعمل", "يعملون"),
        ("The new company does not work in Egypt.", "الشركة الجديدة لا يعمل في مصر.", "يعمل", "تعمل"),
        ("This company works in Egypt.", "هذه الشركة يعمل في مصر.", "يعمل", "تعمل"),
        ("He said that the company's director works in Egypt.", "قال إن مدير الشركة يعملون في مصر.", "يعملون", "يعمل"),
        ("With the engineers who work in Egypt.", "مع المهندسين الذين يعمل في مصر.", "يعمل", "يعملون"),
        ("In the company that works in Egypt.", "في الشركة التي يعمل في مصر.", "يعمل", "تعمل"),
        ("The companies work in Egypt.", "الشركات يعملون في مصر.", "يعملون", "تعمل"),
    ],
)
def test_a_verb_after_its_subject_takes_its_gender_and_number(found, source, target, marked, fix):
    assert found(source, target) == [("verb-agreement", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("He met the minister.", "قابل الوزيرة."),
        ("I wrote the report.", "كتبت التقرير."),
        ("Open the window.", "افتح النافذة."),
        ("They met the engineers.", "قابلوا المهندسين."),
        ("The engineers wrote the report.", "المهندسون كتبوا التقرير."),
        ("The company is run by Ali.", "الشركة يديرها علي."),
        ("The players left.", "غادر اللاعبون."),
        ("You can open the file.", "تستطيع فتح الملف."),
        ("The company, whose director works in Egypt, grew.", "نمت الشركة التي يعمل مديرها في مصر."),
        ("We visited the city where the president lives.", "زرنا المدينة التي يعيش فيها الرئيس."),
        ("Nobody came but one student.", "لم يحضر إلا طالبة واحدة."),
        ("Only one storm struck the city.", "لم يضرب المدينة سوى عاصفة واحدة."),
        ("The plan must be reviewed.", "يجب مراجعة الخطة."),
        ("Maryam arrived today.", "وصلت مريم اليوم."),
        ("Merkel arrived today.", "وصلت ميركل اليوم."),
        ("The government discussed the report and published the decision.", "ناقشت الحكومة التقرير ونشرت القرار."),
        ("The committee that discussed the report met.", "اجتمعت اللجنة التي ناقشت التقرير."),
        ("The company does not work in Egypt.", "الشركة لا تعمل في مصر."),
        ("The students went to the school.", "ذهبت الطالبات إلى المدرسة."),
        ("The two ministers arrived today.", "الوزيران وصلا اليوم."),
        ("The women wrote the report.", "النساء كتبن التقرير."),
        ("The decision that the government took is right.", "القرار الذي اتخذته الحكومة صحيح."),
        ("The government is expected to resign.", "من المتوقع أن تستقيل الحكومة."),
        ("The settings can be changed.", "يمكن تغيير الإعدادات."),
        ("The sun rose.", "طلعت الشمس."),
        ("The caliph arrived.", "وصل الخليفة."),
        ("The judges decided.", "قرر القضاة."),
        ("She thanked the president.", "شكرت الرئيس."),
        ("The workers were praised by the manager.", "العاملات مدحهن المدير."),
        ("The committee praised the workers, and thanked the director.", "مدحت اللجنة العمال، وشكرت المدير."),
        ("He visited a city.", "زار مدينة."),
        ("He shot down a plane.", "أسقط طائرة."),
        ("A plane crashed yesterday.", "تحطمت طائرة أمس."),
    ],
)
def test_a_verb_that_suits_any_plausible_subject_is_left_alone(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    WRONG,
    [
        ("After four years.", "بعد أربعة سنوات.", "أربعة", "أربع"),
        ("After five days.", "بعد خمس أيام.", "خمس", "خمسة"),
        ("He bought three books.", "اشترى ثلاث كتب.", "ثلاث", "ثلاثة"),
        ("After eight years.", "بعد ثمانية سنوات.", "ثمانية", None),
        ("After ten hours.", "بعد عشرة ساعات.", "عشرة", "عشر"),
        ("After twelve years.", "بعد اثنتي عشر سنة.", "عشر", "عشرة"),
        ("After fifteen days.", "بعد خمس عشر يومًا.", "خمس", "خمسة"),
        ("After eleven years.", "بعد أحد عشرة سنة.", "أحد", None),
        ("With three teachers.", "مع ثلاثة معلمات.", "ثلاثة", "ثلاث"),
        ("With four men.", "مع أربع رجال.", "أربع", "أربعة"),
    ],
)
def test_a_numeral_takes_the_gender_that_its_noun_asks_for(found, source, target, marked, fix):
    assert found(source, target) == [("numeral-agreement", marked, fix)]


@pytest.mark.parametrize(
    WRONG,
    [
        ("After 20 years.", "بعد 20 سنوات.", "سنوات", None),
        ("After twenty years.", "بعد عشرين سنوات.", "سنوات", None),
        ("After fifteen years.", "بعد خمس عشرة سنوات.", "سنوات", None),
        ("After 100 years.", "بعد 100 سنوات.", "سنوات", None),
        ("After 5 years.", "بعد 5 سنة.", "سنة", None),
        ("After five years.", "بعد خمس سنة.", "سنة", None),
        ("After 20 days.", "بعد 20 يوم.", "يوم", "يومًا"),
        ("After thirty days.", "بعد ثلاثين يوم.", "يوم", "يومًا"),
        ("After thirty (30) days.", "بعد ثلاثين (30) يوم.", "يوم", "يومًا"),
        ("After five (5) years.", "بعد خمس (5) سنة.", "سنة", None),
    ],
)
def test_a_counted_noun_takes_the_number_and_case_that_its_numeral_asks_for(found, source, target, marked, fix):
    assert found(source, target) == [("numeral-agreement", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("After three years.", "بعد ثلاث سنوات."),
        ("After three days.", "بعد ثلاثة أيام."),
        ("We held three meetings.", "عقدنا ثلاثة اجتماعات."),
        ("We planted three trees.", "زرعنا ثلاث أشجار."),
        ("With three students.", "مع ثلاثة طلاب."),
        ("With three nurses.", "مع ثلاث ممرضات."),
        ("After twelve years.", "بعد اثنتي عشرة سنة."),
        ("After fifteen days.", "بعد خمسة عشر يومًا."),
        ("After 20 days.", "بعد 20 يومًا."),
        ("After 103 days.", "بعد 103 أيام."),
        ("After 100 days.", "بعد 100 يوم."),
        ("It costs 5 dollars.", "يكلف 5 دولار."),
        ("After 20 working days.", "بعد 20 يوم عمل."),
        ("In 2015 forces came.", "في عام 2015 جاءت قوات."),
        ("Article 12 has clear provisions.", "في المادة 12 أحكام واضحة."),
        ("After 5-15 years.", "بعد 5-15 سنة."),
        ("After three hundred years.", "بعد ثلاث مئة سنة."),
        ("He read 20 of the books.", "قرأ 20 من الكتب."),
        ("At the age of 5 a car hit him.", "في سن 5 صدمته سيارة."),
        ("The three boys and four girls came.", "جاء ثلاثة أولاد وأربع بنات."),
        ("We built three hospitals.", "بنينا ثلاثة مستشفيات."),
        ("We met five students.", "قابلنا خمسة طلبة."),
        ("He has 11 books.", "لديه أحد عشر كتابًا."),
        ("He has 21 books.", "لديه واحد وعشرون كتابًا."),
        ("Room 12 is locked.", "الغرفة 12 مغلقة."),
        ("He ran 5 kilometres.", "ركض 5 كيلومترات."),
    ],
)
def test_right_counting_and_numbers_that_count_nothing_are_left_alone(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    WRONG,
    [
        ("A letter to the teachers.", "رسالة إلى المعلمون.", "المعلمون", "المعلمين"),
        ("In the two cities.", "في المدينتان.", "المدينتان", "المدينتين"),
        ("In the teachers' room.", "في غرفة المعلمون.", "المعلمون", "المعلمين"),
        ("All the teachers came.", "حضر جميع المعلمون.", "المعلمون", "المعلمين"),
        ("The teachers are here.", "إن المعلمون هنا.", "المعلمون", "المعلمين"),
        ("The American officials arrived.", "وصل المسؤولون الأمريكيين.", "الأمريكيين", None),
        ("The researchers discovered a planet.", "اكتشف الباحثين كوكبًا.", "الباحثين", None),
        ("The teachers arrived.", "جاء المعلمين.", "المعلمين", None),
    ],
)
def test_a_dual_or_sound_plural_shows_its_case(found, source, target, marked, fix):
    assert found(source, target) == [("case", marked, fix)]


@pytest.mark.parametrize(
    WRONG,
    [
        ("It was cancelled.", "تم إلغاءه.", "إلغاءه", "إلغاؤه"),
        ("He went with his friends.", "ذهب مع أصدقاؤه.", "أصدقاؤه", "أصدقائه"),
        ("A gift for his sons.", "هدية لأبناءه.", "لأبناءه", "لأبنائه"),
    ],
)
def test_the_seat_of_a_hamza_before_a_pronoun_shows_the_case(found, source, target, marked, fix):
    assert found(source, target) == [("case", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("He met his friends.", "قابل أصدقاءه."),
        ("He went with his friends.", "ذهب مع أصدقائه."),
        ("It was cancelled.", "تم إلغاؤه."),
        ("She spent two years with Patton.", "أمضت عامين مع باتون."),
        ("He thanked the engineers.", "شكر المهندسين."),
        ("Under the law.", "بموجب القانون."),
        ("The manager and the teachers came.", "حضر المدير والمعلمون."),
        ("The Egyptian engineers arrived.", "وصل المهندسون المصريون."),
        ("The teachers' Egyptian representatives arrived.", "وصل ممثلو المعلمين المصريون."),
        ("In the morning the teachers arrived.", "في الصباح وصل المعلمون."),
        ("The pupils came, and the teachers left.", "حضر التلاميذ، والمعلمون غادروا."),
    ],
)
def test_right_cases_and_endings_that_only_look_like_one_are_left_alone(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    WRONG,
    [
        ("They did not write.", "لم يكتبون.", "يكتبون", "يكتبوا"),
        ("It was not here.", "لم يكون هنا.", "يكون", "يكن"),
        ("He could not come.", "لم يستطيع الحضور.", "يستطيع", "يستطع"),
        ("It did not end.", "لم ينتهي.", "ينتهي", "ينته"),
        ("They will not write.", "لن يكتبون.", "يكتبون", "يكتبوا"),
        ("They want to travel.", "يريدون أن يسافرون.", "يسافرون", "يسافروا"),
        ("They came to work.", "جاؤوا لكي يعملون.", "يعملون", "يعملوا"),
    ],
)
def test_a_particle_sets_its_verbs_mood(found, source, target, marked, fix):
    assert found(source, target) == [("mood", marked, fix)]


@pytest.mark.parametrize(
    RIGHT,
    [
        ("He did not continue.", "لم يستمر."),
        ("They did not write.", "لم يكتبوا."),
        ("It was not here.", "لم يكن هنا."),
        ("It will not be here.", "لن يكون هنا."),
        ("They do not write.", "لا يكتبون."),
        ("The women will not write.", "النساء لن يكتبن."),
        ("I know that they write.", "أعرف أنهم يكتبون."),
    ],
)
def test_right_moods_are_left_alone(found, source, target):
    assert found(source, target) == []


def test_a_participle_may_belong_to_the_head_of_a_long_construct(found):
    source = "It is in accordance with the Personal Data Protection Law issued by Royal Decree."
    assert found(source, "وهو وفقًا لقانون حماية البيانات الشخصية الصادر بالمرسوم السلطاني.") == []


def test_a_prohibition_is_said_to_the_reader_and_the_noun_after_it_is_no_subject(found):
    assert not found("Do not reuse.", "لا تُعِد الاستخدام.")


def test_a_party_named_by_a_passive_participle_has_the_gender_of_its_pronoun(found):
    source = "The respondent bears the costs"
    assert found(source, "تتحمل المحتكم ضدها التكاليف") == []
    assert [rule for rule, _, _ in found(source, "تتحمل المحتكم ضده التكاليف")] == ["verb-agreement"]
