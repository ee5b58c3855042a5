import pytest

from workbench.checks.spelling.word_list import WordList
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("The use is easy", "الإستخدام سهل", ("orthography", "الإستخدام", "الاستخدام")),
        ("He lives in it", "يسكن فى البيت", ("orthography", "فى", "في")),
        ("A big university", "جامعه كبيرة", ("orthography", "جامعه", None)),
        ("He came too", "جاء ايضًا", ("orthography", "ايضًا", "أيضًا")),
        ("The smart phones", "الهواتف الذكيه", ("orthography", "الذكيه", "الذكية")),
        ("The database", "قاغدة البيانات", ("unknown-word", "قاغدة", None)),
        ("The book", "ال\N{ARABIC LETTER KEHEH}تاب", ("look-alike", "ال\N{ARABIC LETTER KEHEH}تاب", "الكتاب")),
        (
            "On the table",
            "عل\N{ARABIC LETTER FARSI YEH} الطاولة",
            ("look-alike", "عل\N{ARABIC LETTER FARSI YEH}", "على"),
        ),
        ("Bread and water", "خبز و ماء", ("detached-waw", "و ", "و")),
        ("A book", "كتــاب", ("kashida", "كتــاب", "كتاب")),
        ("From the house", "من من البيت", ("doubled-word", "من من", "من")),
    ],
)
def test_slips_are_found_and_mended_where_that_is_certain(found, source, target, finding):
    assert found(source, target) == [finding]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Krzanowski arrived", "وصل كرزانوفسكي"),
        ("With Brzezniak", "مع برزيزنياك"),
        ("His book", "كتابه"),
        ("Ali came", "جاء علي"),
        ("The BBC said", "قالت بي بي سي"),
        ("For Windows", "لـ Windows"),
    ],
)
def test_names_pronouns_and_needed_kashidas_are_accepted(found, source, target):
    assert found(source, target) == []


def test_a_ta_marbuta_is_not_turned_into_a_pronoun_that_nobody_writes(found):
    assert "orthography" not in [rule for rule, _, _ in found("Patchy shadows", "ظلال رقعية")]


def test_suggestions_hold_the_word_that_was_meant(checkers):
    assert checkers["ar"].suggestions("قاغدة")[0] == "قاعدة"  # base
    assert "العناصر من" in checkers["ar"].suggestions("العناصرمن")  # the elements from
    assert checkers["en"].suggestions("recieve")[0] == "receive"


def test_english_accepts_british_spelling_and_names(found):
    assert found("استلمته", "I recieved it", into="en") == [("english-spelling", "recieved", None)]
    assert found("لون المنظمة", "The organisation\N{RIGHT SINGLE QUOTATION MARK}s colour", into="en") == []
    assert found("وصل زغلول إلى طنطا", "Zaghloul reached Tanta", into="en") == []
    assert found("في البيت", "In the the house", into="en") == [("doubled-word", "the the", "the")]


def test_a_word_of_the_personal_list_is_accepted_with_any_clitic(workspace):
    def rules():
        workspace.note_change()
        checker = workspace.checker(LanguagePair(), None)
        return [finding.rule for finding in checker.check(TaggedText("With the tool"), TaggedText("بالزمبليطة"))]

    assert rules() == ["unknown-word"]
    WordList(workspace.memories, None).change(add=["زمبليطة"])
    assert rules() == []
    WordList(workspace.memories, None).change(remove=["زمبليطة"])
    assert rules() == ["unknown-word"]


def test_a_word_that_the_memory_has_twice_is_accepted(workspace):
    pair, rules = LanguagePair(), []
    for source, target in (("A new tool", "زمبليطة جديدة"), ("An old tool", "زمبليطة قديمة")):
        workspace.memories.open().confirm(TaggedText(source), TaggedText(target), pair)
        workspace.note_change()
        findings = workspace.checker(pair, None).check(TaggedText("A tool"), TaggedText("زمبليطة"))
        rules.append([finding.rule for finding in findings])
    assert rules == [["unknown-word"], []]


def test_an_alif_maqsura_before_a_pronoun_is_not_fixed_into_another_word(found):
    ((rule, word, fix),) = found("It opens its building", "تفتتح مبنىها")
    assert (rule, word) == ("orthography", "مبنىها") and fix in (None, "مبناها")


def test_a_clients_word_is_accepted_for_that_client_alone_and_a_general_one_for_all(workspace):
    workspace.memories.create("Acme")
    WordList(workspace.memories, "Acme").change(add=["Zorblax"])
    WordList(workspace.memories, None).change(add=["Quuxly"])
    assert WordList(workspace.memories, "Acme").words == ["quuxly", "zorblax"]
    assert WordList(workspace.memories, None).words == ["quuxly"]
    WordList(workspace.memories, "Acme").change(remove=["Quuxly"])
    assert "Quuxly" not in WordList(workspace.memories, None)


def test_what_is_said_opens_with_inna_unless_it_is_an_order(found):
    assert found("The minister said that the plan is ready.", "قال الوزير أن الخطة جاهزة.") == [("inna", "أن", "إن")]
    assert found("He told him to go.", "قال له أن يذهب.") == []
    assert found("He said so after the plan failed.", "قال ذلك بعد أن فشلت الخطة.") == []


def test_a_name_of_the_source_is_neither_unknown_nor_dialect(found):
    assert found("Toth went to the show with Mackintosh.", "ذهب توث إلى العرض مع ماكينتوش.") == []


@pytest.mark.parametrize(
    ("source", "target", "marked", "fix"),
    [
        ("We invite you to the party.", "ندعوا الجميع إلى الحفل.", "ندعوا", "ندعو"),
        ("I hope that you come.", "أرجوا أن تحضر.", "أرجوا", "أرجو"),
        ("The house seems big.", "يبدوا البيت كبيرًا.", "يبدوا", "يبدو"),
        ("The bank's employees came.", "حضر موظفوا البنك.", "موظفوا", "موظفو"),
        ("They will not travel.", "لن يسافرو.", "يسافرو", "يسافروا"),
        ("The workers arrived and left.", "وصل العمال وغادرو.", "وغادرو", "وغادروا"),
        ("I shall come, God willing.", "سآتي إنشاء الله.", "إنشاء الله", "إن شاء الله"),
        ("But it is new.", "ولاكنه جديد.", "ولاكنه", "ولكنه"),
        ("He came too.", "جاء أيضن.", "أيضن", "أيضًا"),
        ("Thanks.", "شكرن.", "شكرن", "شكرًا"),
        ("He came suddenly.", "جاء فجأتن.", "فجأتن", "فجأةً"),
    ],
)
def test_a_word_that_is_spelled_as_it_sounds_is_mended(found, source, target, marked, fix):
    assert found(source, target) == [("by-ear", marked, fix)]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("They did not invite us.", "لم يدعوا أحدًا منا."),
        ("They must invite the minister.", "عليهم أن يدعوا الوزير."),
        ("The women thanked the manager.", "النساء شكرن المدير."),
        ("It saw fast growth.", "شهد نموا سريعا."),
        ("It tells of God's creation of the world.", "يحكي عن إنشاء الله للعالم."),
        ("The bank's employees came.", "حضر موظفو البنك."),
    ],
)
def test_right_words_that_look_spelled_by_ear_are_left_alone(found, source, target):
    assert found(source, target) == []


def test_a_rare_arabic_term_is_accepted_where_the_source_has_a_rare_word(found):
    assert found("It is in the amniotic fluid.", "إنه في السائل الأمنيوسي.") == []
    assert found("It is in the new water.", "إنه في الماء الأمنيوسي.") == [("unknown-word", "الأمنيوسي", None)]


@pytest.mark.parametrize("slip", ["المستشفة", "المسشتفى", "المستشفىالكبير", "المستسفى"])
def test_a_rare_word_in_the_source_does_not_excuse_a_slip(found, slip):
    findings = found("Amniocentesis is done in the hospital.", f"يجرى الفحص في {slip}.")
    assert [word for _, word, _ in findings] == [slip]


@pytest.mark.parametrize("term", ["pharmacokinetics", "cerebrovascular", "nonrelativistic", "subleasable"])
def test_a_rare_english_term_is_accepted(found, term):
    assert found("إنه كذلك", f"It is {term}", into="en") == []


@pytest.mark.parametrize("slip", ["neccesary", "tommorow", "occured", "bonchitis", "buyed", "ofthe", "sdfgqwxk"])
def test_an_english_slip_is_not_taken_for_a_term(found, slip):
    assert found("إنه كذلك", f"It is {slip}", into="en") == [("english-spelling", slip, None)]


def test_a_final_ha_after_a_feminine_noun_is_a_ta_marbuta_unless_the_source_has_an_owner(found):
    assert found("The terms are written.", "الشروط مكتوبه.") == [("orthography", "مكتوبه", None)]
    assert found("The girl read his letter.", "قرأت الفتاة مكتوبه.") == []


def test_rare_forms_that_look_like_a_common_words_slip_are_accepted(found):
    assert found("The articles were drafted.", "صيغت المواد.") == []
    assert found("He studied the pathogenesis of the virus.", "درس إمراض الفيروس.") == []
    assert found("He studied zoonotic diseases.", "درس إمراض الحيوان.") == [("orthography", "إمراض", "أمراض")]


@pytest.mark.parametrize("word", ["counsellors", "pyjamas", "favourably", "fuelled", "degenerative", "coevolution"])
def test_british_spellings_and_regular_coinages_are_accepted(found, word):
    assert found("إنه كذلك", f"It is {word}", into="en") == []


def test_a_foreign_word_of_the_source_is_accepted_in_english(found):
    assert found("كان يعمل تايكوموتشي", "He worked as a taikomochi", into="en") == []


def test_standard_words_that_look_like_dialect_or_a_repetition_are_accepted(found):
    assert found("Her uniform was red.", "كان زيها أحمر.") == []
    assert found("Which of the students came?", "من من الطلاب حضر؟") == []


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("He was ordered to account for the price and hand it over", "ألزم بتقديم حساب عن الثمن وبرده"),
        ("The amount was paid by mistake", "دفع المبلغ بطريق الغلط"),
        ("In view of your clean record", "نظرًا إلى طول خدمتك وخلو سجلك"),
    ],
)
def test_a_standard_word_with_its_clitics_is_no_dialect(found, source, target):
    assert "dialect" not in [rule for rule, _, _ in found(source, target)]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("A lien over his debtor's property", "حق اختصاص على عقارات مدينه"),
        ("At the proposer's request", "بناء على طلب مقدمه"),
        ("Rescission and enforcement of the clause", "الفسخ وإعمال الشرط"),
        ("The house is on the verge of collapse", "المنزل آيل للسقوط"),
        ("The insurer indemnifies the insured", "يعوض المؤمن المؤمن له"),
        ("The quieter colleagues", "الزملاء الأكثر هدوءًا"),
        ("The purchaser paid", "أدى المقتني"),
        ("Memorize it verse by verse", "احفظه آية آية"),
    ],
)
def test_a_right_word_is_not_turned_into_another(found, source, target):
    assert found(source, target) == []


def test_a_ta_marbuta_is_wanted_where_the_source_has_its_word(found):
    assert found("He lives in a city with his son", "يسكن في مدينه مع ابنه") == [("orthography", "مدينه", None)]


def test_no_fix_is_certain_that_would_write_a_word_that_nobody_uses(found):
    assert not any(fix for _, _, fix in found("Cover it and simmer", "غطه واطهه"))


def test_the_english_of_law_is_accepted(found):
    assert found("حق الموهوب له", "The donee's possessory right", into="en") == []
