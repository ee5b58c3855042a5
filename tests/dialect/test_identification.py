import pytest

from workbench.dialect.identification import is_arabizi, is_mostly_arabizi, likely_dialects


@pytest.mark.parametrize(
    ("dialect", "text"),
    [
        ("egyptian", "مبيراجعوش الرسومات"),  # They do not review the drawings: no listed word.
        ("egyptian", "معلش يا حبيبتي متزعليش مني"),  # Sorry, my dear, do not be cross with me.
        ("levantine", "عم نراجع هالرسومات"),  # We are reviewing these drawings.
        ("gulf", "وش صار عليهم الحين"),  # What has become of them now?
        ("maghrebi", "كنراجعو هاد الرسومات"),  # We are reviewing these drawings.
    ],
)
def test_a_dialect_is_known_by_its_affixes_as_well_as_its_words(pivot, dialect, text):
    assert pivot.applies_to(text)
    assert likely_dialects(text)[0] == dialect


@pytest.mark.parametrize(
    "text",
    [
        "يراجع المهندس الرسومات",  # The engineer reviews the drawings.
        "ارجو ارسال الفاتوره الي الاداره",  # Please send the invoice to the management: careless, but Standard.
        "ألواح شمسية بقدرة 550 واط",  # Solar panels of 550 watts: the second word is Egypt's for an umbrella.
        "طاقة شمسية",  # Solar energy
        "العزيمة",  # Resolve, and in the dialects an invitation.
        "هذه شهادتي، والله على ما أقول شهيد.",  # This is my testimony, and God is witness to what I say.
        "الحبس مع الشغل والنفاذ",  # Imprisonment with labour, enforceable at once
        "يسلم الصبي إلى وليه لقاء تعهد مالي بحسن تربيته.",  # The boy is handed to his guardian against a bond.
        "لن نزعجك برسائل لا تهمك، نعدك بذلك.",  # We will not trouble you with messages, we promise.
        "12:30",
        "",
    ],
)
def test_standard_arabic_is_no_dialect(pivot, text):
    assert not pivot.applies_to(text)


def test_a_full_name_is_no_sign_of_dialect(pivot):
    assert not pivot.applies_to("هدى كامل عطية")  # Huda Kamel Attia
    assert pivot.applies_to("هدى كامل عطية مش جاية النهارده")  # …is not coming today


def test_arabizi_needs_no_digits():
    assert is_arabizi("wen sert ya zalame")  # Where have you got to, man?


def test_a_document_is_arabizi_only_if_much_of_it_is():
    english = "Please find the signed contract attached, and let me know if anything is missing.\n"
    assert not is_mostly_arabizi("Call +1 555 0100")
    assert not is_mostly_arabizi(english * 3 + "yalla habibi\n")
    assert is_mostly_arabizi("ana mesh fahem el kalam da\nsee you tomorrow\n")  # I do not understand this.
