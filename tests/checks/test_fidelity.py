import pytest

from workbench.memory.terms.term import Status, Term
from workbench.text.languages import LanguagePair
from workbench.text.tagged import Code, CodeKind, TaggedText

OPEN, CLOSE = Code(CodeKind.OPEN, 1), Code(CodeKind.CLOSE, 1)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("It weighs 1,250.5 tonnes.", "يزن ١٬٢٥٠٫٥ طن."),
        ("About 40,000 people came.", "حضر نحو 40 ألف شخص."),
        ("It sold 1.5 million copies.", "بيعت منه مليون ونصف نسخة."),
        ("He waited 25 days.", "انتظر خمسة وعشرين يومًا."),
        ("He waited twenty-five days.", "انتظر 25 يومًا."),
        ("She visited 2 cities.", "زارت مدينتين."),
        ("It began in the 1960s.", "بدأ في ستينيات القرن العشرين."),
        ("It closes at 11 pm.", "يغلق في الساعة 23:00."),
        ("We have 9 cars and 4 houses.", "لدينا 4 منازل و9 سيارات."),
        ("He came 3rd.", "جاء في المركز الثالث."),
        ("It was the 2010-11 season.", "كان موسم 2010-2011."),
        ("It is 2 km away.", "إنه على بعد كيلومترين."),
        ("He played in Super Bowl XXXIII.", "لعب في السوبر بول 33."),
        ("COVID-19 spread quickly.", "انتشر فيروس كورونا بسرعة."),
    ],
)
def test_a_number_may_be_written_in_any_way(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("It weighs 12.5 tonnes.", "يزن 125 طنًا.", ("number", "125 طنًا", "12.5 طن")),
        ("He waited 25 days.", "انتظر ستة وثلاثين يومًا.", ("number", "ستة وثلاثين يومًا", "خمسة وعشرين يومًا")),
        ("I read three books.", "قرأت أربعة كتب.", ("number", "أربعة", "ثلاثة")),
        ("It cost 3 million dollars.", "كلف 3 مليارات دولار.", ("number", "3 مليارات دولار", "3 ملايين دولار")),
        ("It opened on 3 March.", "افتتح في مارس.", ("number", "", None)),
        ("It closed on 25 February.", "أغلق في ٢٧ فبراير.", ("number", "٢٧", "٢٥")),
        ("The H1N1 virus spread.", "انتشر فيروس H1N.", ("number", "", None)),
        ("It opened in 1999.", "افتتح مؤخرًا.", ("number", "", None)),
        ("It opened recently.", "افتتح عام 1999.", ("number", "1999", None)),
        ("It was -12 degrees.", "كانت 12 درجة.", ("number", "12 درجة", "-12 درجة")),
        ("The fee is €500.", "الرسم 500 دولار.", ("unit", "500 دولار", "500 يورو")),
        ("Take 50 mcg.", "تناول 50 ملغ.", ("unit", "50 ملغ", "50 ميكروغرامًا")),
        ("It rose by 5%.", "ارتفع بمقدار 5.", ("unit", "5", "5%")),
        ("It is paid monthly.", "يدفع سنويًا.", ("unit", "سنويًا", "شهريا")),
        ("It closed on 4 May 2022.", "أغلق في 4 آذار 2022.", ("date", "آذار", "أيار")),
        ("We meet on Monday.", "نلتقي يوم الثلاثاء.", ("date", "الثلاثاء", "الاثنين")),
        ("We open at 7 a.m.", "نفتح في الساعة 7 مساءً.", ("date", "7 مساءً", "7 صباحًا")),
        ("It dates from 1402 AH.", "يعود إلى عام 1402م.", ("date", "م", "هـ")),
        ("See 7.1.4.", "انظر 7.4.1.", ("number", "7.4.1", "7.1.4")),
        ("Reply with YES.", "أجب بالموافقة.", ("symbol", "", None)),
        ("Pay 40 euros per month.", "ادفع 40 يورو.", ("unit", "", None)),
        ("Pay in 9 business days.", "ادفع خلال 9 أيام.", ("unit", "9 أيام", "9 أيام عمل")),
        ("We have 9 cars and 4 houses.", "لدينا 4 سيارات و9 منازل.", ("number", "4 سيارات و9", None)),
        ("It follows EIBOR.", "يتبع LIBOR.", ("symbol", "LIBOR", "EIBOR")),
        ("He has COVID-19.", "لديه كوفيد.", ("number", "", None)),
        ("Keep it ≤ 40.", "اجعله ≥ 40.", ("symbol", "", None)),
        ("Pay within ten days.", "يسدد خلال [[عشرة أيام]].", ("unplaced", "[[عشرة أيام]]", None)),
        ("Pay within thirty (30) days.", "يسدد خلال ستين (30) يومًا.", ("number", "ستين", "ثلاثين")),
    ],
)
def test_a_changed_lost_or_added_fact_is_found_with_its_fix(found, source, target, finding):
    assert found(source, target) == [finding]


def test_missing_and_crossed_codes_are_found(found):
    source = TaggedText.of(["Press ", OPEN, "Save", CLOSE])
    assert found(source, TaggedText.of(["اضغط ", OPEN, "حفظ", CLOSE])) == []
    assert found(source, TaggedText.of(["اضغط ", OPEN, "حفظ"])) == [("code", "", None)]
    assert found(source, TaggedText.of(["اضغط ", CLOSE, "حفظ", OPEN])) == [("code", "", None)]
    assert found("Press <b>Save</b>", "اضغط <b>حفظ") == [("code", "", None)]
    assert found('See <a title="Help">this</a>', 'انظر <a title="مساعدة">هذا</a>') == []


def test_a_damaged_placeholder_or_address_is_mended_from_the_source(found):
    assert found("Hello {name}", "مرحبًا {الاسم}") == [("placeholder", "{الاسم}", "{name}")]
    assert found("Open %d files", "افتح ملفات") == [("placeholder", "", None)]
    assert found("See www.example.org now", "انظر www.example.com الآن") == [
        ("address", "www.example.com", "www.example.org")
    ]


def test_only_a_plain_loss_or_gain_of_negation_is_found(found):
    assert found("She didn't sign it.", "وقعت عليه.") == [("negation", "", None)]
    assert found("She signed the contract.", "لم توقع العقد.") == [("negation", "لم", None)]
    assert found("He is still here.", "لا يزال هنا.") == []
    assert found("He was unable to sleep.", "لم يستطع النوم.") == []
    assert found("It cannot be opened.", "يتعذر فتحه.") == []


def test_an_exception_to_a_prohibition_must_not_be_lost(found):
    source = "The tenant may not sublet unless the owner agrees."
    assert found(source, "لا يجوز للمستأجر التأجير بموافقة المالك.") == [("negation", "", None)]  # …with his consent
    assert found(source, "لا يجوز للمستأجر التأجير إلا بموافقة المالك.") == []
    assert found(source, "لا يجوز للمستأجر التأجير دون موافقة المالك.") == []


def test_a_sum_in_words_is_not_shortened_by_its_digits(found):
    source = "Three hundred and seventy-eight thousand four hundred and twenty-three dollars"
    assert found(source, "378,423 دولارًا") == []


def test_an_omitted_half_is_found(found):
    source = "The committee met on Monday to discuss the budget, and it will publish its report before the summer."
    assert found(source, "اجتمعت اللجنة يوم الاثنين.") == [("omission", "", None)]
    assert found(source, "") == [("omission", "", None)]


def test_names_and_glosses_may_stay_in_latin_letters_but_ordinary_words_may_not(found):
    assert found("Open the folder now.", "افتح folder الآن.") == [("untranslated", "folder", None)]
    assert found("Open the folder now.", "افتح المجلد (folder) الآن.") == []
    assert found("Open Microsoft Word now.", "افتح Microsoft Word الآن.") == []
    assert found("Open the folder now", "Open the folder now") == [("untranslated", "Open the folder now", None)]
    assert found("افتح المجلد", "Open the المجلد", into="en") == [("untranslated", "المجلد", None)]


def test_a_term_is_accepted_in_any_form_and_found_when_missing_or_forbidden(workspace):
    pair = LanguagePair()
    workspace.termbases.change([Term("computer", "حاسوب", pair), Term("computer", "كمبيوتر", pair, Status.FORBIDDEN)])

    def marked(target):
        findings = workspace.checker(pair, None).check(TaggedText("He sold his computers."), TaggedText(target))
        return [(finding.rule, target[finding.start : finding.end], finding.in_source.start) for finding in findings]

    assert marked("باع حواسيبه.") == []
    assert marked("باع أجهزته.") == [("term", "", 12)]  # his devices
    assert marked("باع الكمبيوتر.") == [("term", "الكمبيوتر", 12)]


def test_the_owner_of_a_term_may_be_one_word_in_english(workspace):
    pair = LanguagePair("ar", "en")
    workspace.termbases.change([Term("عطاء", "bid", pair), Term("سهم", "share", pair)])

    def rules(source, target):
        return [each.rule for each in workspace.checker(pair, None).check(TaggedText(source), TaggedText(target))]

    assert rules("يرد الضمان إلى أصحاب العطاءات.", "The bond is returned to the bidders.") == []
    assert rules("يدفع الربح لحامل السهم.", "The profit is paid to the shareholder.") == []
    assert rules("تفتح اللجنة العطاءات.", "The committee opens the bidders.") == ["term"]
