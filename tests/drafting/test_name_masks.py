from tests.scripted import Scripted
from workbench.drafting.drafts import machine_translations
from workbench.text.languages import LanguagePair

INTO_ARABIC = LanguagePair("en", "ar")
INTO_ENGLISH = INTO_ARABIC.reversed()


def drafted(source, languages, answers):
    return machine_translations(Scripted(answers), [source], languages)[0]


def test_the_engine_is_shown_names_of_the_same_gender_with_their_clitics():
    source = "اتصلت إيمان بسعيد النجار."  # Faith rang Happy the Carpenter
    assert drafted(source, INTO_ENGLISH, {"اتصلت ماري بجورج.": "Mary rang George."}) == "Iman rang Saeed Al-Najjar."


def test_a_preposition_joins_the_article_of_the_name():
    answers = {"Give it to George.": "أعطه لجورج."}
    assert drafted("Give it to Al-Harbi.", INTO_ARABIC, answers) == "أعطه للحربي."


def test_a_stand_in_is_never_a_name_of_the_sentence():
    answers = {"Tom met Peter.": "قابل توم بيتر."}
    assert drafted("George met Walid.", INTO_ARABIC, answers) == "قابل جورج وليد."


def test_a_title_and_its_slash_are_written_with_the_name():
    assert drafted("حضر السيد/ جميل صالح.", INTO_ENGLISH, {"حضر جورج.": "George came."}) == "Mr. Jamil Saleh came."


def test_a_body_has_its_article_and_a_capital_at_the_start():
    answers = {"وافقت مايكروسوفت.": "Microsoft agreed."}
    assert (
        drafted("وافقت منظمة العمل الدولية.", INTO_ENGLISH, answers) == "The International Labour Organization agreed."
    )


def test_a_country_is_masked_only_once_the_engine_has_changed_it():
    assert drafted("The flag of Austria", INTO_ARABIC, {"The flag of Austria": "العلم النمساوي"}) == "العلم النمساوي"
    answers = {"The flag of Austria": "علم أستراليا", "The flag of France": "علم فرنسا"}  # Australia's; France's
    assert drafted("The flag of Austria", INTO_ARABIC, answers) == "علم النمسا"


def test_a_name_by_itself_is_written_whatever_the_engine_says():
    assert machine_translations(Scripted(otherwise="شيء"), ["PETER COOK"], INTO_ARABIC) == ["بيتر كوك"]


def test_a_list_of_more_names_than_stand_ins_keeps_them_all_in_order():
    names = ["Khalid", "Fahd", "Nawaf", "Talal", "Bandar", "Ziad", "Hisham", "Marwan", "Hamza", "Osama", "Tariq"]
    draft = machine_translations(Scripted(), [", ".join(names)], INTO_ARABIC)[0]
    assert draft.replace("،", ",") == "خالد, فهد, نواف, طلال, بندر, زياد, هشام, مروان, حمزة, أسامة, طارق"


def test_a_company_is_written_whole_with_its_trade_and_its_legal_form():
    source = "تدفع شركة الأمل للتجارة العامة ش.م.ع. الرسوم."  # Hope General Trading PJSC pays the fees
    answers = {"تدفع مايكروسوفت الرسوم.": "Microsoft pays the fees."}
    assert drafted(source, INTO_ENGLISH, answers) == "Al-Amal General Trading PJSC pays the fees."
    answers = {"Microsoft pays.": "تدفع مايكروسوفت."}
    assert drafted("Al Noor Contracting L.L.C. pays.", INTO_ARABIC, answers) == "تدفع النور للمقاولات ذ.م.م."


def test_a_locality_is_written_with_the_word_for_its_kind():
    source = "يقع المحل بحي النرجس."  # The shop is in the Narcissus District
    assert drafted(source, INTO_ENGLISH, {"يقع المحل بباريس.": "The shop is in Paris."}) == (
        "The shop is in Al-Narjis District."
    )
    answers = {"Turn into Paris, then left.": "انعطف إلى باريس، ثم يسارًا."}
    assert drafted("Turn into Al Nasr St., then left.", INTO_ARABIC, answers) == "انعطف إلى شارع النصر، ثم يسارًا."


def test_a_nationality_that_describes_a_person_keeps_its_sentence_whole():
    answers = {"المشترية مواطنة كندية.": "The buyer is a Canadian citizen."}
    assert drafted("المشترية عراقية الجنسية.", INTO_ENGLISH, answers) == "The buyer is an Iraqi national."


def test_a_second_trade_and_a_long_legal_form_are_written_with_the_company():
    source = "تدفع شركة الأمل للشحن والتأمين ش.م.ك.م الرسوم."  # Hope Shipping and Insurance KSCC pays the fees
    answers = {"تدفع مايكروسوفت الرسوم.": "Microsoft pays the fees."}
    assert drafted(source, INTO_ENGLISH, answers) == "Al-Amal Shipping and Insurance KSCC pays the fees."


def test_a_street_or_district_that_is_called_after_a_person_keeps_the_name_and_the_title():
    answers = {"يقع في باريس.": "It is in Paris."}
    for place, english in {
        "منطقة صباح الناصر": "Sabah Al-Nasser Area",
        "طريق الأمير سلطان": "Prince Sultan Road",
        "شارع سعد زغلول": "Saad Zaghloul Street",
    }.items():
        assert drafted(f"يقع في {place}.", INTO_ENGLISH, answers) == f"It is in {english}."


def test_al_before_a_family_name_is_its_article_even_with_no_hyphen():
    assert drafted("Maryam bint Ahmed Al Kathiri", INTO_ARABIC, {}) == "مريم بنت أحمد الكثيري"
    assert drafted("Salim Al Mashaikh", INTO_ARABIC, {}).split()[1].startswith("الم")
    assert len(drafted("Al Pacino", INTO_ARABIC, {}).split()) == 2
