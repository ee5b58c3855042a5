import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import usual_spellings, written
from workbench.text.script import has_arabic


def spelled(text):
    return [written(name) for name in names_in(text, "ar" if has_arabic(text) else "en")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("شهد السيد كريم نبيل الصباغ بذلك.", ["Karim Nabil Al-Sabbagh"]),  # Mr. Generous Noble the Dyer testified
        ("حنان جميل العطار", ["Hanan Jamil Al-Attar"]),  # Tenderness Beautiful the Perfumer
        ("اسم الزوجة: صفاء سليم", ["Safaa Salim"]),  # Wife's name: Purity Sound
        (
            "الاسم: عبدالعزيز بن سعد القحطاني الجنسية: سعودي",
            ["Abdulaziz bin Saad Al-Qahtani", "Saudi"],
        ),  # Name… Nationality
        ("الكفيل الثاني: جميل فرح العتيبي", ["Jamil Farah Al-Otaibi"]),  # Second guarantor: Beautiful Joy
        ("حضر الخبير ماهر أمين الخطيب.", ["Maher Amin Al-Khatib"]),  # The expert Skilful Secretary… came
        ("عمان، حي النزهة", ["Amman", "Al-Nuzha"]),
        ("شركة الصفوة للتجارة (ذ.م.م)", ["Al-Safwa"]),
        ("عماد الدين أبو حمدان", ["Emad Al-Din Abu Hamdan"]),
        ("الشيخ خليفة بن زايد آل نهيان", ["Khalifa bin Zayed Al Nahyan"]),
        ("اتصلت بأمل وسحر أمس.", ["Amal", "Sahar"]),  # I rang Hope and Magic yesterday
        ("سلم الملف للعتيبي.", ["Al-Otaibi"]),  # He handed the file to Al-Otaibi
        ("نجحت وفاء في الاختبار.", ["Wafa"]),  # Loyalty passed the test
        ("حضر السيد/ فتحي أمين شاكر أمين السر.", ["Fathi Amin Shaker"]),  # …the clerk
        ("زار أحمد دبي.", ["Ahmed", "Dubai"]),  # Ahmed visited Dubai
        ("قال مُحَمَّدٌ ذلك.", ["Mohammed"]),  # Mohammed said so
        ("سعيد", ["Saeed"]),
        ("إلى الرياض وجدة", ["Riyadh", "Jeddah"]),  # To Riyadh and Jeddah, whose letters are Oujda's
        ("السيد القاضي/ حسن فهمي", ["Hassan Fahmy"]),  # Mr. Judge…
        ("هذا حي جميل هادئ.", []),  # This is a beautiful, quiet district
        ("أحمد عيد سعيد", ["Ahmed Eid Saeed"]),
        ("أبلغتني حنان بذلك.", ["Hanan"]),  # Tenderness told me so
        ("يستحق ماهر الترقية.", ["Maher"]),  # Skilful deserves the promotion
        ("أحمد سالم ولد المختار", ["Ahmed Salem Ould Al-Mukhtar"]),
        ("يسكن في مدينة صور ثم الزرقاء.", ["Tyre", "Zarqa"]),  # He lives in the city of Pictures, then the Blue
        ("من عمّان إلى عُمان", ["Amman", "Oman"]),
        ("يسكن في حي الياسمين، شارع النصر.", ["Al-Yasmin", "Al-Nasr"]),  # …Jasmine District, Victory Street
        ("مكتبنا في المنخول، دبي.", ["Al-Mankhool", "Dubai"]),  # Our office is in…
        ("Flat 3, El Nozha Street", ["النزهة"]),
        ("محكمة عمان", ["Amman"]),  # The court of Amman
        ("انضمت السعودية إلى منظمة التجارة العالمية.", ["Saudi Arabia", "World Trade Organization"]),
        ("Rose Cook met Bill Fisher in Bath.", ["روز كوك", "بيل فيشر", "باث"]),
        ("Chloé Lefèvre and Jörg Schröder left.", ["كلوي لوفيفر", "يورغ شرودر"]),
        ("Ask Mr. Abd al-Aziz El Khateeb.", ["عبد العزيز الخطيب"]),
        ("Nour El-Din's brother is Hamad Al Thani.", ["نور الدين", "حمد آل ثاني"]),
        ("Offices in the U.A.E., KSA and Qatar", ["الإمارات العربية المتحدة", "المملكة العربية السعودية", "قطر"]),
        ("The World Trade Organization (WTO) agreed.", ["منظمة التجارة العالمية (WTO)"]),
        ("ماهر وصل ولا بعد؟", ["Maher"]),  # Has Skilful come yet?
        ("سحر بتسأل عنك", ["Sahar"]),  # Magic is asking after you
        ("قولي لإيمان تكلمني", ["Iman"]),  # Tell Faith to ring me
        ("سافر مع عمته وفاء.", ["Wafa"]),  # He travelled with his aunt Loyalty
        ("اتصلت بنصر وما رد عليّ.", ["Nasr"]),  # I rang Victory and he did not answer me
        ("قل له خالد يبيه", ["Khalid"]),  # Tell him Khalid wants him
        ("كفل خالد إبراهيم المقترض.", ["Khalid Ibrahim"]),  # Khalid Ibrahim stood surety for the borrower
        ("راجعه جمال الحاج قبل إرساله.", ["Jamal Al-Hajj"]),  # Beauty the Pilgrim reviewed it before it was sent
        ("زار الوفد تدمر في الربيع.", ["Palmyra"]),  # The delegation visited Destroys in spring
        ("مطار المغادرة: الأقصر", ["Luxor"]),  # Airport of departure: the Shortest
        ("كتبته سلمى الخضراء الجيوسي.", ["Salma Al-Khadra Al-Jayousi"]),  # Salma the Green Al-Jayousi wrote it
        ("اتفق سعيد صالح مع المقاول.", ["Saeed Saleh"]),  # Happy Valid agreed with the contractor
        ("شكرت مديرهم نبيل.", ["Nabil"]),  # She thanked their manager Noble
        ("أرسل الطرد إلى نبيل في الصباح.", ["Nabil"]),  # He sent the parcel to Noble in the morning
        ("سافرت أنا وسماح.", ["Samah"]),  # Pardon and I travelled
        ("أعطيت المفتاح لأم ياسر.", ["Umm Yasser"]),  # I gave the key to Umm Yasser
        ("الزميلة رجاء ستتولى الملف.", ["Rajaa"]),  # Our colleague Plea will take the file
        ("ينطلق القطار من الجديدة إلى الرباط.", ["El Jadida", "Rabat"]),  # The train runs from the New to Rabat
        ("يبدأ عيد الأضحى بعد يوم عرفة.", ["Eid al-Adha", "Day of Arafah"]),  # …begins after…
        ("وهو مصري الجنسية.", ["Egyptian"]),  # He is of Egyptian nationality
        ("Nationality: British", ["بريطانية"]),
        ("Officer Hunt spoke to Price today.", ["هانت", "برايس"]),
        ("Will is leaving on Friday.", ["ويل"]),
        ("Trucks drove from Kilis to Aleppo.", ["كيليس", "حلب"]),
        ("The ferry crosses the Black Sea.", ["البحر الأسود"]),
        ("Jack London studied at King Saud University.", ["جاك لندن", "جامعة الملك سعود"]),
    ],
)
def test_names_are_found_and_get_their_usual_spellings(text, names):
    assert spelled(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "أنا سعيد بهذا اليوم الجميل.",  # I am happy with this beautiful day
        "الطالب سعيد بنتيجته.",  # The student is happy with his result
        "لا أمل في نجاح المفاوضات.",  # There is no hope that the talks will succeed
        "الجواز صالح حتى نهاية العام.",  # The passport is valid until the year's end
        "يبلغ عمر المبنى مئة سنة.",  # The building's age is a hundred years
        "رأيت نور الشمس.",  # I saw the light of the sun
        "يجب علي أن أحافظ علي الهدوء.",  # I must keep calm, with Ali's spelling for "on"
        "لدينا أخبار سارة.",  # We have happy news
        "عيد سعيد",  # Happy holiday
        "السيد رئيس المحكمة",  # Mr. President of the Court
        "يعفى المقاول في حالة القوة القاهرة.",  # …force majeure
        "قطر الدائرة ضعف نصف قطرها.",  # The circle's diameter is twice its radius
        "أصيب في العين.",  # He was hurt in the eye
        "وافقت الحكومة السعودية.",  # The Saudi government agreed
        "الحرب تدمر المدن.",  # War destroys cities
        "دفع 900 ليرة سورية.",  # He paid 900 Syrian pounds
        "الحق عليّ.",  # The fault is on me
        "مديرك سعيد بعملك.",  # Your manager is happy with your work
        "قدم لزوجته هدية في الصباح.",  # He gave his wife a gift in the morning
        "هذا بيت لأم سعيدة.",  # This is a happy mother's house
        "نقل الملف من صور إلى مستندات.",  # He moved the file from Pictures to Documents
        "علم عن طريق الجامعة.",  # He learned by way of the university
        "نسير في طريق السلام.",  # We walk the road of peace
        "هذا وحي الخيال.",  # This is the inspiration of fancy
        "يسكن في حي سكني هادئ.",  # He lives in a quiet residential district
        "Click Save and Mark as read.",
        "Price will change soon.",
        "Export to Dropbox or Gmail from the menu.",
        "Time Limited Offer",
        "Seats Limited",
        "أغلقت مؤسسة صغيرة بسبب الموارد المحدودة.",  # A small firm closed for its limited means
        "Reading helps. Mark the bill as paid.",
        "Max Price",
        "Point of Sale",
        "File name: Summary",
        "WHO ARE YOU? CONTACT US",
        "It costs 5 US dollars.",
        "Write to john.smith@example.org or #Ahmed.",
    ],
)
def test_ordinary_words_are_no_names(text):
    assert spelled(text) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The seller is Silver Oak Trading Co. Ltd.", "Silver Oak"),
        ("Gulf Steel W.L.L. agrees.", "Gulf Steel"),
        ("Al Manar General Contracting L.L.C. agrees.", "Al Manar"),
        ("تعاقد مع شركة الصفوة للمقاولات العامة ذ. م. م.", "الصفوة"),  # He contracted with Elite General Contracting
        ("شركة النجم الساطع القابضة المحدودة", "النجم الساطع"),  # Bright Star Holding Ltd
    ],
)
def test_a_companys_name_leaves_out_its_trade_and_its_legal_form(text, name):
    assert [each.text for each in names_in(text, "ar" if has_arabic(text) else "en")] == [name]


def test_a_listed_phrase_hides_only_its_own_name():
    assert spelled("حضر أحمد سعيد جدا.") == ["Ahmed"]  # Ahmed came very happy


def test_a_name_has_its_bearers_gender():
    names = names_in("التقت السيدة نور بالسيد نور ثم بمريم.", "ar")  # Ms. Nour met Mr. Nour and then Maryam
    assert [name.is_feminine for name in names] == [True, False, True]


@pytest.mark.parametrize(("name", "usual"), [("عائشة", "Aisha"), ("يحيى", "Yahya"), ("tobias", "توبياس")])
def test_a_lone_name_has_its_usual_spelling_first(name, usual):
    assert usual_spellings(name)[0] == usual


WORDS = "السيد بن عبد الله أبو آل الدين وسعيد بمحمد للعتيبي مدينة العين Mr. Al- bin Abdul U.A.E. John de J. : / . (WHO)"
WORDS += " شركة ذ.م.م Ltd Al عليّ تدمر"


@given(st.lists(st.sampled_from([*WORDS.split(), "\n", "عَلِيّ", "ـ", "5"]), max_size=12), st.sampled_from(["ar", "en"]))
def test_any_run_of_words_gives_names_that_are_apart_and_can_be_written(words, language):
    text, reached = " ".join(words), 0
    for name in names_in(text, language):
        assert reached <= name.start < name.end and text[name.start :].startswith(name.text) and written(name)
        reached = name.end
