"""Tables that only their words explain, and lists that have no plain columns. Most hold the same eight entries."""

from xml.sax.saxutils import escape

import pytest

from workbench.documents.columns.table import Columns
from workbench.documents.office.package import RELATIONSHIPS, SPREADSHEET, new_package
from workbench.errors import UserError
from workbench.jobs.source_file import SourceFile
from workbench.memory.exchange.files import read_units
from workbench.memory.terms.exchange import read_terms
from workbench.memory.terms.term import Status, Term
from workbench.memory.units import Unit
from workbench.progress import unreported
from workbench.text.languages import LanguagePair

TERMS = [
    ("bridge", "جسر"),
    ("traffic light", "إشارة المرور"),
    ("driving licence", "رخصة القيادة"),
    ("tunnel", "نفق"),
    ("speed limit", "حد السرعة"),
    ("passenger", "راكب"),
    ("public transport", "النقل العام"),
    ("accident", "حادث"),
]
SENTENCES = [
    ("The library opens at nine.", "تفتح المكتبة في التاسعة."),
    ("Children must come with an adult.", "يجب أن يأتي الأطفال مع شخص بالغ."),
    ("You may borrow five books.", "يمكنك استعارة خمسة كتب."),
    ("Food is not allowed in the hall.", "لا يسمح بالطعام في القاعة."),
    ("The card is free for students.", "البطاقة مجانية للطلاب."),
    ("Please turn off your phone.", "يرجى إغلاق هاتفك."),
]
QUESTIONS = [
    ("When does the library open?", "متى تفتح المكتبة؟"),
    ("Can my son come alone?", "هل يمكن أن يأتي ابني وحده؟"),
    ("How many books may I take?", "كم كتابا يمكنني أن آخذ؟"),
    ("Where can I eat lunch?", "أين يمكنني تناول الغداء؟"),
    ("What does membership cost?", "ما تكلفة العضوية؟"),
    ("May I make calls inside?", "هل يمكنني إجراء مكالمات في الداخل؟"),
]
EN, AR = map(list, zip(*TERMS, strict=True))
OWNERS = ["Works office", "City police", "Main branch", "Planning", "Legal unit", "Help desk", "Fleet", "Insurers"]
# The same in Arabic, in another order.
OFFICES = ["الشؤون القانونية", "مكتب الدعم", "التخطيط", "الفرع الرئيسي", "التأمين", "الأشغال", "الشرطة", "الأسطول"]
SPELLED = ["jisr", "isharat murur", "rukhsat qiyada", "nafaq", "hadd sura", "rakib", "naql amm", "hadith"]
NAMES = [("Khalid Mansour", "خالد منصور"), ("Salma Barakat", "سلمى بركات"), ("Kamal Darwish", "كمال درويش")]


def columns(*cells, header=""):
    return [header.split(",")] * bool(header) + [list(row) for row in zip(*cells, strict=True)]


def workbook(sheets, bold=(), struck=()):
    def row(at, cells):
        cell = f'<c t="inlineStr" s="{(at in bold) + 2 * (at in struck)}"><is><t>{{}}</t></is></c>'
        return f"<row>{''.join(cell.format(escape(text)) for text in cells)}</row>"

    def part(tag, content):
        return f'<{tag} xmlns="{SPREADSHEET}" xmlns:r="{RELATIONSHIPS}">{content}</{tag}>'

    names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="rId{n}"/>' for n, name in enumerate(sheets, 1))
    parts = {"workbook.xml": ("sheet.main", part("workbook", f"<sheets>{names}</sheets>"))}
    for n, rows in enumerate(sheets.values(), 1):
        grid = "".join(row(*each) for each in enumerate(rows))
        parts[f"worksheets/sheet{n}.xml"] = "worksheet", part("worksheet", f"<sheetData>{grid}</sheetData>")
    fonts = '<fonts><font><b val="0"/></font><font><b/></font><font><strike/></font></fonts>'
    formats = '<cellXfs><xf fontId="0"/><xf fontId="1"/><xf fontId="2"/></cellXfs>'
    return new_package("xl", parts | {"styles.xml": ("styles", part("styleSheet", fonts + formats))})


@pytest.fixture
def saved(tmp_path):
    def save(content):
        content = workbook({"Sheet1": content}) if isinstance(content, list) else content
        content = workbook(content) if isinstance(content, dict) else content
        path = tmp_path / ("list.txt" if isinstance(content, str) else "table.xlsx")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def terms(path, choice=None):
    found = (
        each.facing(LanguagePair()) for each in read_terms(path, None, unreported, choice) if isinstance(each, Term)
    )
    return sorted((term.source, term.target) for term in found if term.status is not Status.FORBIDDEN)


def units(path):
    found = [(each.source.text, each.target.text) for each, _ in read_units(path, None) if isinstance(each, Unit)]
    return sorted(pair if pair[0].isascii() else pair[::-1] for pair in found)


def lines(pattern):
    return "".join(pattern.format(en=english, ar=arabic, n=n) + "\n" for n, (english, arabic) in enumerate(TERMS, 1))


NUMBERS = [str(n) for n in range(1, 9)]
KEYS = [f"road.{n}" for n in NUMBERS]
LAYOUTS = {
    "a look-alike first": columns(OWNERS, AR, EN),
    "look-alikes on both sides": columns(OWNERS, OFFICES, EN, AR),
    "strange headings": columns(OFFICES, EN, AR, header="Zone,Theirs,Ours"),
    "a transliteration": columns(SPELLED, AR, EN),
    "two halves without a header": columns(EN[:4], AR[:4], EN[4:], AR[4:]),
    "both directions": [["Source", "Target"], *TERMS[:4], *(pair[::-1] for pair in TERMS[4:])],
    "both directions without a header": [pair[:: (-1) ** at] for at, pair in enumerate(TERMS)],
    "a note that forbids something else": columns(EN, AR, ["Do not use slang", *[""] * 7], header="en,ar,Notes"),
    "arrows": lines("{en} → {ar}"),
    "fat arrows": lines("{ar} => {en}"),
    "dots": lines("{en} ........ {ar}"),
    "brackets": lines("• {ar} ({en})"),
    "numbered brackets": lines("{n}. {en} ({ar})"),
    "only a space": lines("{en} {ar}"),
    "bullets and colons": lines("- {en}: {ar}"),
    "labelled lines": lines("EN: {en}\nAR: {ar}\n"),
    "records": lines("ID: {n}\nTerm: {en}\nArabic: {ar}\nNote: checked, twice\n"),
    "records in a sheet": [
        row for en, ar in TERMS for row in (["Term", en], ["Translation", ar], ["By", "Unit 4"], [])
    ],
    "as many tabs as needed": "".join(en + "\t" * (3 - len(en) // 8) + ar + "\n" for en, ar in TERMS),
    "word classes": lines("{en} (n.)\t{ar}"),
    "both languages in two columns": [
        [f"{a}\n{b}", f"{c}\n{d}"] for (a, b), (c, d) in zip(TERMS, SENTENCES + QUESTIONS, strict=False)
    ],
    "tables under one another": [
        *columns(EN[:4], AR[:4], header="English,Arabic"),
        [],
        *columns(NUMBERS[4:], OWNERS[4:], AR[4:], EN[4:], header="No.,Owner,Arabic term,English term"),
    ],
    "remarks for translations": [
        ["English", "Arabic"],
        ["Type the term", "Type its translation"],
        *TERMS,
        ["toll", "ask the client"],
        ["lane", "لم يترجم"],
    ],
    "sections and a total": [
        ["No.", "English", "Arabic"],
        ["", "ON THE ROAD", "على الطريق"],
        *columns(NUMBERS, EN, AR),
        [],
        ["", "End of list", "نهاية القائمة"],
    ],
    "a sheet each, by row": {"EN": columns(EN), "FR": columns(SPELLED), "AR": columns(AR)},
    "a sheet each, headed": {"One": columns(AR, header="المصطلح"), "Two": columns(EN, header="Term")},
    "a sheet each, by key": {
        "Empty": [],
        "Cover": [["Road terms"], ["Version 2"]],
        "Sheet2": [*columns(KEYS, EN, OWNERS, header="Key,Text,Owner"), ["road.9", "toll"]],
        "Sheet3": columns(AR[::-1], KEYS[::-1], header="النص,المفتاح"),
    },
    "a sheet each, by number": {"English": columns(NUMBERS, EN), "عربي": columns(NUMBERS[::-1], AR[::-1])},
    "an old copy": {"Old": columns(EN, ["قنطرة", *AR[1:]], header="en,ar"), "Terms": columns(EN, AR, header="en,ar")},
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_glossary_is_read_by_what_it_says(saved, name):
    assert terms(saved(LAYOUTS[name])) == sorted(TERMS)


def test_bold_rows_head_a_glossary_and_struck_ones_are_withdrawn(saved):
    rows = [["Thing", "الشيء"], *TERMS[:4], ["People", "الناس"], *TERMS[4:], ["bridge", "كوبري"]]
    assert terms(saved(workbook({"Roads": rows}, bold={0, 5}, struck={10}))) == sorted(TERMS)
    assert terms(saved(workbook({"Roads": TERMS}, bold=range(8)))) == sorted(TERMS)


@pytest.mark.parametrize(
    "rows",
    [
        [["road", "طريق، شارع"]],
        [["road", "طريق\nشارع"]],
        [["road", "1. طريق 2. شارع"]],
        [["road", "شارع"], ["", "طريق"]],
    ],
)
def test_a_term_may_have_two_translations(saved, rows):
    assert terms(saved([*TERMS, *rows])) == sorted([*TERMS, ("road", "طريق"), ("road", "شارع")])


def test_a_term_that_wraps_or_lists_things_is_one_and_a_missing_source_is_not_made_up(saved):
    whole = [("ministry of public works", "وزارة الأشغال\nالعامة"), ("roads and ports", "الطرق، الموانئ")]
    whole.append(("crude oil\nsecond edition", "نفط خام"))
    assert terms(saved([*TERMS, ["", "مطار"], *whole])) == sorted(TERMS + whole)  # airport


def test_a_memory_takes_each_pair_of_columns_that_translate_each_other(saved):
    rows = [[*question, *answer] for question, answer in zip(QUESTIONS, SENTENCES, strict=True)]
    headed = [["Question", "السؤال", "Reply", "الرد"], *rows]
    assert units(saved(rows)) == units(saved(headed)) == sorted(QUESTIONS + SENTENCES)


def test_a_note_may_withdraw_its_entry(saved):
    rows = columns(EN, AR, ["Obsolete since May", "Do not use, see above", *[""] * 6], header="en,ar,Notes")
    assert terms(saved(rows)) == sorted(TERMS[2:])


def test_names_are_translations_too(saved):
    assert terms(saved(NAMES)) == sorted(NAMES)


ASKED, ANSWERS = [english for english, _ in QUESTIONS], [arabic for _, arabic in SENTENCES]


@pytest.mark.parametrize(
    "rows",
    [
        columns(ASKED, ANSWERS),
        columns(ASKED, ANSWERS, header="English,Arabic"),
        columns(EN, OFFICES),
        columns(EN, OFFICES, header="Term,القسم"),
        columns(OWNERS * 4, sorted(AR) * 4, header="English,Arabic"),
    ],
)
def test_columns_that_only_look_like_translations_are_refused_unless_they_are_chosen(saved, rows):
    for read in (terms, units):
        with pytest.raises(UserError, match="does not look like a translation"):
            read(saved(rows))
    assert terms(saved(rows), [Columns("A", "B")])


def test_a_workbook_of_look_alikes_opens_as_a_document(saved):
    assert not SourceFile.at(saved(columns(EN, OFFICES))).is_table
    assert SourceFile.at(saved(columns(EN, AR))).is_table


def test_sheets_that_share_only_their_keys_are_not_joined(saved):
    with pytest.raises(UserError):
        terms(saved({"English": columns(KEYS, EN), "Arabic": columns(KEYS, OFFICES)}))


def test_a_doubtful_sheet_that_is_headed_as_the_others_is_not_left_out_in_silence(saved):
    sheets = {"A": columns(EN, AR, header="Theirs,Ours"), "B": columns(EN, OFFICES, header="Theirs,Ours")}
    with pytest.raises(UserError, match=r"B: .*does not look like a translation"):
        terms(saved(sheets))


def test_a_column_that_has_slipped_by_a_row_is_refused_with_the_place(saved):
    english, arabic = map(list, zip(*TERMS, *SENTENCES, strict=True))
    with pytest.raises(UserError, match="near row 9 and below"):
        units(saved(columns(english, [*arabic[:7], *arabic[8:], ""], header="English,Arabic")))
