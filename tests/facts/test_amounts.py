import pytest

from workbench.facts.counting import with_counted_nouns


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["QAR 3,015.25"], "فقط ثلاثة آلاف وخمسة عشر ريالًا قطريًا وخمسة وعشرون درهمًا لا غير"),
        (["٢٫١٠٠ د.ب"], "فقط ديناران بحرينيان ومائة فلس لا غير"),
        (["21 hours", "--case", "genitive"], "إحدى وعشرين ساعة"),
        (["13", "--feminine", "--ordinal"], "الثالثة عشرة"),
        (["2.05 mg/kg"], "اثنان فاصلة صفر خمسة مليغرام لكل كيلوغرام"),
        (["€1.2m", "--to", "en"], "one million two hundred thousand euros only"),
    ],
)
def test_an_amount_is_spelled_out(cli, arguments, words):
    assert cli("spell", *arguments).stdout == f"{words}\n"


@pytest.mark.parametrize("text", ["twelve apples and 3", "5 parsecs", "1" * 17])
def test_what_is_no_amount_is_refused(cli, text):
    assert not cli("spell", text, status=1).stdout


@pytest.mark.parametrize(
    ("source", "draft", "wanted"),
    [
        ("I read 3 books.", "قرأت 3 كتاب.", "قرأت 3 كتب."),
        ("I read 15 books.", "قرأت 15 كتب.", "قرأت 15 كتابًا."),
        ("She bought 200 new cars.", "اشترت 200 سيارات جديدة.", "اشترت 200 سيارة جديدة."),
        ("She bought five cars.", "اشترت خمسة سيارات.", "اشترت خمس سيارات."),
        ("Wait 30 days.", "انتظر 30 يوماً.", "انتظر 30 يوماً."),
        ("It is thirty (30) days behind it.", "هو ثلاثون (30) يوم وراء ذلك.", "هو ثلاثون (30) يومًا وراء ذلك."),
        ("In 2015 students came.", "جاء في 2015 طلاب.", "جاء في 2015 طلاب."),
    ],
)
def test_the_counted_noun_follows_its_number(workspace, source, draft, wanted):
    assert with_counted_nouns(lambda: workspace.morphology, source, draft) == wanted


def test_a_loanword_gets_its_plural_and_a_stored_translations_own_number_keeps_its_noun(workspace):
    def counted(source, draft, former=""):
        return with_counted_nouns(lambda: workspace.morphology, source, draft, former)

    assert counted("Borrow 3 computers.", "استعر 3 كمبيوتر.", "Borrow three books.") == "استعر 3 كمبيوترات."
    assert counted("Borrow 15 books.", "استعر 15 كتب.", "Borrow 10 books.") == "استعر 15 كتابًا."
    assert counted("Read 15 books.", "اقرأ 15 كتاب.", "Borrow 15 books.") == "اقرأ 15 كتاب."
