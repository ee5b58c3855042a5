import pytest

from workbench.facts.names.comparing import lost_names
from workbench.facts.names.reading import names_in
from workbench.facts.names.romanisation import spells
from workbench.facts.names.spellings import corrected
from workbench.shipped import resource_rows
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

INTO_ENGLISH = LanguagePair("ar", "en")


def lost(source, target):
    languages = INTO_ENGLISH if has_arabic(source) else INTO_ENGLISH.reversed()
    assert names_in(source, languages.source)
    return [name.text for name in lost_names(source, target, languages)]


@pytest.mark.parametrize(
    ("arabic", "ways"),
    [
        ("عبد الرحمن الشمري", "Abdul Rahman Al Shammari|Abd al-Raḥmān ash-Shammarī|Abderrahmane Chammari"),
        ("صلاح الدين بن يوسف", "Salahuddin ibn Yusuf|Salah Eddine Ben Youssef|SALAH EL-DIN YOUSEF"),
        ("جمال قاسم العتيبي", "Gamal Kassem Alotaibi|Djamel Qasim al-Utaybi|Al-Otaibi, Jamal Qassim"),
        ("خديجة عثمان", "Khadeejah Uthman|Khadiga Osman|Khadidja Othmane"),
    ],
)
def test_any_reasonable_spelling_is_accepted_both_ways(arabic, ways):
    for latin in ways.split("|"):
        assert lost(f"حضر السيد {arabic}.", f"Mr. {latin} attended.") == []
        assert "," in latin or lost(f"Mr. {latin} attended.", f"حضر السيد {arabic}.") == []


@pytest.mark.parametrize(
    "latin",
    [
        "Hussein Saeed Al-Harbi",
        "Hassan Saad Al-Harbi",
        "Hassan Happy Al-Harbi",
        "Hassan Al-Harbi",
        "Saeed Hassan Al-Harbi",
    ],
)
def test_a_part_that_is_changed_translated_lost_or_moved_is_found(latin):
    assert lost("حضر حسن سعيد الحربي.", f"{latin} attended.") == ["حسن سعيد الحربي"]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("The U.A.E. signed.", "وقعت دولة الإمارات.", "وقعت الولايات المتحدة الأمريكية."),  # The USA signed
        ("The government of Egypt", "الحكومة المصرية", "الحكومة السورية"),  # The Syrian government
        ("He lives in Reading.", "يعيش في ريدنج.", "يعيش في القراءة."),  # …in reading
        ("John Baker left.", "غادر John Baker.", "غادر جون الخباز."),  # John the baker
        ("UNESCO agreed.", "وافقت منظمة الأمم المتحدة للتربية والعلم والثقافة.", "وافقت اليونيسف."),  # UNICEF
        ("Ask Mr. Knightley.", "اسأل السيد نايتلي.", "اسأل السيد براون."),  # Mr. Brown
        ("Ask Al Kaabi.", "اسأل الكعبى.", "اسأل القعبي."),
        ("Ask Mr. Peter Wilson.", "اسأل السيد بيتر ولسون.", "اسأل السيد بيتر واتسون."),  # Watson
        ("اسأل السيد جون هاريس.", "Ask Mr. John Harris.", "Ask Mr. John Harrison."),
        ("Ask Ms. Anna Smith.", "اسأل السيدة آنا سميث.", "اسأل السيدة هانا سميث."),  # Hannah
        ("حضر محمود أبو زيد.", "Mahmoud Abuzeid came.", "Mahmoud Zeid came."),
        ("Abu Salem came.", "حضر أبوسالم.", "حضرت أم سالم."),  # Umm Salem
        ("قال ابن رشد ذلك.", "Averroes said so.", "Avicenna said so."),
        ("يقيم في عمّان.", "He lives in Amman.", "He lives in Oman."),
        ("Silver Oak Ltd pays.", "تدفع سيلفر أوك المحدودة.", "تدفع شركة البلوط الفضي المحدودة."),  # by its meaning
        ("تدفع شركة الصفوة ذ.م.م.", "Al Safwa LLC pays.", "Elite LLC pays."),
        ("حضر السيد كمال بن يحيى.", "Mr Kamel Benyahia came.", "Mr Kamel Benali came."),
        ("حضر علي بن صالح.", "Ali Ben Salah came.", "Ali Salah came."),
        ("Ask Ms. Sampson.", "اسأل السيدة سامسون.", "اسأل السيدة براون."),
        ("It is sold in Oman.", "يباع في سلطنة عمان.", "يباع في قطر."),  # …in Qatar
        ("يقيم في حي الورود.", "He lives in Al Woroud.", "He lives in the Roses District."),
        ("يقيم في حي الصفا.", "He lives in Safa District.", "He lives in Al-Marwa District."),
        ("الجنسية: عراقية", "Nationality: Iraqi", "Nationality: Iranian"),
        ("We close for Eid al-Fitr.", "نغلق في عيد الفطر.", "نغلق في عيد الأضحى."),
        ("See Jenkins and Okonkwo on this.", "انظر جنكينز وأوكونكو.", "انظر جنكينز."),
        ("سافر إلى النمسا.", "He went to Austria.", "He went to Australia."),
        ("سافر إلى هولندا.", "He went to the Dutch coast.", "He went to Poland."),
        ("وافق صندوق النقد الدولي.", "The IMF agreed.", "The World Bank agreed."),
    ],
)
def test_a_name_may_be_alluded_to_but_not_replaced(source, right, wrong):
    assert not lost(source, right) and lost(source, wrong)


def test_the_usual_spelling_of_nearly_every_listed_name_is_one_that_its_letters_allow():
    from workbench.facts.names.romanisation import is_romanisation
    from workbench.language.sounds import plain

    names = [(name.rstrip("*"), latin.split(",")[0]) for _, name, latin in resource_rows("names/arab.tsv")]
    assert all(spells(*name) for name in names)
    assert sum(is_romanisation(arabic.split(), plain(latin)) for arabic, latin in names) > 0.97 * len(names)


def test_only_a_spelling_that_the_translator_changed_is_a_correction():
    def taught(target):
        source = "أرسل محمد الملف إلى خالد في مكة."  # Mohammed sent the file to Khalid in Makkah
        found = corrected(source, "Mohammed sent it to Khaled in Makkah.", target, INTO_ENGLISH)
        return {name.text: spelling for name, spelling in found}

    assert taught("Muhammad sent the file to Khaled in Mecca.") == {"محمد": "Muhammad", "مكة": "Mecca"}
    assert taught("MOHAMMED sent it to Walid.") == {}


@pytest.mark.parametrize(
    ("english", "arabic"),
    [
        ("It lies in Gharbia Governorate.", "تقع في محافظة الغربية."),
        ("She served in Beni Suef Governorate.", "خدمت بمحافظة بني سويف."),
        ("He resides in Shubra El-Kheima.", "يقيم بشبرا الخيمة."),
        ("Issued at the Amiri Diwan.", "صدر في الديوان الأميري."),
        ("An application from Golden Field Poultry Ltd. was read.", "تلي طلب من شركة غولدن فيلد للدواجن المحدودة."),
        ("She is represented by Maître Abdellatif Chraibi.", "ينوب عنها الأستاذ عبد اللطيف الشرايبي."),
    ],
)
def test_a_division_a_trade_or_a_title_is_translated_and_no_part_of_the_name(english, arabic):
    assert lost(english, arabic) == []
    assert lost(english, "لا اسم هنا.")  # No name is here.


@pytest.mark.parametrize(
    "text",
    [
        "لا أرغب في يمينه.",  # I do not want his oath.
        "دعوى لخطأ مهني جسيم",  # An action for gross professional error
        "يعاقب على الشروع بعقوبة الجريمة التامة.",  # An attempt has the penalty of the completed offence.
        "دأب على ضربها وسبها.",  # He habitually beat and insulted her.
    ],
)
def test_the_words_of_a_judgment_are_no_names(text):
    assert names_in(text, "ar") == ()
