"""Tables as agencies, public bodies and other tools lay them out. Each holds the same three entries."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.documents.columns.sheet import Sheet
from workbench.documents.columns.table import Columns, Purpose
from workbench.documents.columns.verdicts import Verdict, verdict_of
from workbench.documents.office.sheets import new_workbook
from workbench.documents.tables import certain, is_bilingual_workbook, tables_in
from workbench.errors import UserError

CELLS = {
    "en": ["lease", "security deposit", "notice of termination"],
    "ar": ["إيجار", "مبلغ التأمين", "إشعار بإنهاء العقد"],
    "bad": ["تأجير", "وديعة الأمن", "ملاحظة الإنهاء"],  # Poor translations of the same.
    "fr": ["bail", "dépôt de garantie", "préavis de résiliation"],
    "fa": ["اجاره", "سپرده تضمین", "اخطار پایان قرارداد"],
    "back": ["rent", "insurance amount", "notice to end the contract"],
    "def": ["A contract to use a property", "Money held against damage to the home", "A letter that ends a contract"],
    "ardef": ["عقد للانتفاع بعقار مدة معلومة", "مال يحجز ضمانا لما يلحق المسكن من ضرر", "خطاب ينهى به العقد قبل أجله"],
    "cite": ["Civil Code", "Client email", "UNTERM"],
    "arcite": ["معجم القانون", "القانون المدني", "مجمع اللغة"],  # Law dictionary, civil code, language academy.
    "field": ["Law", "Law", "Finance"],
    "arfield": ["قانون", "قانون", "مالية"],
    "key": ["rent.lease", "rent.deposit", "rent.notice"],
    "n": ["1", "2", "3"],
    "date": ["2021-03-04T10:00:00Z"] * 3,
    "yes": ["Y"] * 3,
    "pos": ["noun"] * 3,
    "EN": ["en-GB"] * 3,
    "AR": ["ar_SA"] * 3,
    "some": ["", "مبلغ التأمين", "OK"],
    "most": ["إيجار", "وديعة الأمن", "إشعار بإنهاء العقد"],
    "-": [""] * 3,
}
ENTRIES = list(zip(CELLS["en"], CELLS["ar"], strict=True))


def rows(header, columns):
    top = [line.split(",") for line in header.split("\n")] if header else []
    return top + [list(row) for row in zip(*(CELLS[name] for name in columns.split()), strict=True)]


def entries(*sheets, purpose=Purpose.TERMS, choice=None):
    sheets = [sheet if isinstance(sheet, Sheet) else Sheet("", sheet) for sheet in sheets]
    tables = certain(tables_in(sheets, None, purpose, choice))
    found = [(row.source, row.target) for table in tables for row in table.rows() if row.source and row.target]
    return [pair if pair[0].isascii() else pair[::-1] for pair in found]


@pytest.mark.parametrize("purpose", Purpose)
@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("Source,English,Arabic", "cite en ar"),
        ("Term,Translation,Source", "en ar cite"),
        ("المصدر,المصطلح بالعربية,المصطلح بالإنجليزية", "arcite ar en"),
        ("م,المجال,المصطلح,التعريف,المقابل الأجنبي", "n arfield ar ardef en"),
        ("Domain,المجال,Term,المصطلح,Definition,التعريف", "field arfield en ar def ardef"),
        ("stringID,sourceLang,targetLang,pos,description,sourceString,targetString", "n EN AR pos def en ar"),
        ("Term [en],Description [en],Term [ar],Description [ar]", "en def ar ardef"),
        ("French,Farsi,English,Arabic", "fr fa en ar"),
        ("Key,English,Arabic (previous),Arabic (updated)", "key en bad ar"),
        ("Source text,DeepL,Post-edited MT,Back-translation", "en bad ar back"),
        ("English,Translation,Reviewer's correction,Reviewer comments", "en most some ardef"),
        ("Term source,Key term,Arabic equivalent,Do not use", "cite en ar bad"),
        ("Client:,Acme\nSource language,English\nTarget language,Arabic\n\nNo.,Wording,Ours", "n en ar"),
        ("Ministry of Housing,وزارة الإسكان\n\nEnglish,,Arabic,\nDefinition,Term,Definition,Term", "def en ardef ar"),
        ("No.,English term,Arabic term\nالرقم,المصطلح الإنجليزي,المصطلح العربي", "n en ar"),
        ("English / الإنجليزية,Arabic / العربية", "en ar"),
        ("English,,العربية,\nTerm,Definition,المصطلح,التعريف", "en def ar ardef"),
        ("Term,Definition,المصطلح,التعريف", "en def ar ardef"),
        ("English,Vendor translation,Client approved", "en bad ar"),
        ("id,nameAr,nameEn,updatedAt", "n ar en date"),
        ("type,label::English (en),label::Arabic (ar)", "pos en ar"),
        ("Source,MT,Reference", "en bad ar"),
        ("Source,Target,Validated", "en ar yes"),
        ("Word,Meaning", "en ar"),
        ("Arabic,English", "en ar"),
        ("Term,المصطلح", "en ar"),
        ("Column1,Column2,Column3", "n en ar"),
        ("", "fr en ar"),
        ("", "key field en def ar"),
        ("", "en ar ardef"),
        ("", "en ar cite"),
        ("", "EN AR en ar"),
    ],
)
def test_the_sides_are_found_by_what_the_columns_hold(header, columns, purpose):
    assert entries(rows(header, columns), purpose=purpose) == ENTRIES


@settings(max_examples=25)
@given(st.permutations(range(8)), st.booleans())
def test_the_order_of_the_columns_does_not_matter(order, is_headed):
    names = ["ID", "Subject", "English", "Arabic", "Definition", "Key", "Part of speech", "French"]
    columns = ["n", "field", "en", "ar", "def", "key", "pos", "fr"]
    header = ",".join(names[at] for at in order) * is_headed
    assert entries(rows(header, " ".join(columns[at] for at in order))) == ENTRIES


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("English,Arabic (Egypt),Arabic (Gulf)", "en ar bad"),
        ("Source,Vendor A,Vendor B", "en bad ar"),
        ("", "en bad ar"),
    ],
)
def test_two_columns_that_are_equally_likely_are_asked_about(header, columns):
    with pytest.raises(UserError, match=r"B.* and C.* could each be the target"):
        entries(rows(header, columns))
    assert entries(rows(header, columns), choice=[Columns(target="ABC"[columns.split().index("ar")])]) == ENTRIES


@pytest.mark.parametrize(
    ("header", "columns"), [("Message,ملاحظات", "en bad"), ("", "ar bad"), ("English,Arabic", "n n")]
)
def test_columns_that_are_no_translations_are_not_taken_unasked(header, columns):
    with pytest.raises(UserError, match="does not look like a translation"):
        entries(rows(header, columns))


@pytest.mark.parametrize("name", ["back", "C", "c", "3", 2])
def test_a_column_is_named_by_its_heading_letter_or_number(name):
    table = rows("English,Arabic,Back", "en ar back")
    assert [source for source, _ in entries(table, choice=[Columns(source=name)])] == CELLS["back"]


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(UserError, match=r"no column “Urdu”. Its columns are A \(English\), B \(Arabic\)"):
        entries(rows("English,Arabic", "en ar"), choice=[Columns(target="Urdu")])


def test_a_header_that_comes_again_is_no_entry():
    assert entries(rows("English,Arabic", "en ar") * 2) == ENTRIES * 2


def test_a_list_in_two_halves_and_questions_with_answers_are_read_whole():
    halves = entries(rows("English,Arabic,,English,Arabic", "en ar - back bad"))
    assert halves == ENTRIES + list(zip(CELLS["back"], CELLS["bad"], strict=True))
    answers = rows("Question (EN),Answer (EN),Question (AR),Answer (AR)", "en def ar ardef")
    assert entries(answers, purpose=Purpose.MEMORY) == ENTRIES + list(zip(CELLS["def"], CELLS["ardef"], strict=True))


@pytest.mark.parametrize(
    "table",
    [
        [["E_ID", "L_CODE", "T_TERM"]]
        + [[n, tag, CELLS[tag][int(n) - 1]] for n in "123" for tag in ("ar", "en", "fr")],
        [[cell] for pair in ENTRIES for cell in pair],
        [["7", f"{english}\n{arabic}"] for english, arabic in ENTRIES],
        [[f"{english:30}{arabic}"] for english, arabic in ENTRIES],
        [["English", *CELLS["en"]], ["Arabic", *CELLS["ar"]]],
    ],
)
def test_the_languages_need_not_have_a_column_each(table):
    assert entries(table) == ENTRIES


def test_a_sheet_with_a_covers_name_is_read_if_it_is_headed_as_the_others_are():
    pages = (Sheet(name, rows("English,Arabic", "en ar")) for name in ("About", "Careers"))
    assert entries(*pages) == ENTRIES * 2


def test_a_workbooks_cover_and_hidden_sheets_are_left_out():
    cover = Sheet("Read me", [["Prepared by", "إعداد"], ["Housing glossary", "مسرد الإسكان"]])
    terms, more = Sheet("A-L", rows("English,Arabic", "en ar")), Sheet("M-Z", rows("", "en ar"))
    assert entries(cover, terms, more, Sheet("Old", rows("English,Arabic", "en bad"), hidden=True)) == ENTRIES * 2
    assert entries(cover, terms, more, choice=[Columns(sheet="m-z")]) == ENTRIES


@pytest.mark.parametrize(
    ("table", "is_bilingual"),
    [
        ([["Goal", "Target", "Source"], ["Roads paved", "75%", "Works survey"], ["Wells dug", "", "Audit"]], False),
        (
            [["Goal", "2024", "Target", "Source"], ["Roads paved", 4, "", "Survey"], ["Wells dug", 7, "", "Audit"]],
            False,
        ),
        ([["Source", "Target"], ["Main office", "Warehouse"], ["Warehouse", "Harbour shop"]], False),
        ([["Name", "In capitals"], ["Mother tongue", "English", "Arabic"], ["Address", "Street and town"]], False),
        ([["Pupil", "English", "Arabic"], ["Huda Salem", 81, 90], ["Omar Nasser", 77, 64]], False),
        (rows("Source,Target", "en -"), True),
        (rows("Key,English,Arabic,Comment", "key en - def"), True),
    ],
)
def test_a_workbook_is_bilingual_only_if_its_rows_are(table, is_bilingual):
    assert is_bilingual_workbook(new_workbook(table, [])) is is_bilingual


@pytest.mark.parametrize(
    ("verdict", "statuses"),
    [
        (Verdict.FORBIDDEN, "Not approved|NOT TO USE|Wrong|No longer used|deprecatedTerm-admn-sts|NonTerm|غير معتمدة"),
        (Verdict.FORBIDDEN, "notRecommended|Rejected by client|Don't use|Not to be used|لا يُستخدم|مرفوضة"),
        (Verdict.APPROVED, "Approved|Client-approved|preferredTerm-admn-sts|Approved, do not change|معتمَد"),
        (Verdict.PENDING, "Not yet approved|To be approved|Pending approval|Needs review|قيد المراجعة"),
        (Verdict.ADMITTED, "admittedTerm-admn-sts|Not deprecated|مقبول"),
        (None, "Legal|N/A|"),
    ],
)
def test_statuses_are_read_with_their_negations(verdict, statuses):
    assert {status: verdict_of(status) for status in statuses.split("|")} == dict.fromkeys(statuses.split("|"), verdict)
