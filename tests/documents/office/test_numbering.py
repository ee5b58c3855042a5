import pytest

from tests.documents.office.office_files import run, word_file
from workbench.documents.office.numbering import Numbering
from workbench.documents.office.package import Package
from workbench.text.counting import Counting


def level(depth, counting, pattern, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{counting}"/>{more}'
        f'<w:lvlText w:val="{pattern}"/><w:pPr><w:ind w:left="360" w:hanging="360"/></w:pPr></w:lvl>'
    )


def numbering(*levels, second=""):
    lists = "".join(
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="7"/>{own}</w:num>' for number, own in ((1, ""), (2, second))
    )
    return f'<w:abstractNum w:abstractNumId="7">{"".join(levels)}</w:abstractNum>{lists}'


def item(depth, content="Text", number=1):
    listed = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
    return f"<w:p><w:pPr>{listed}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


LEVELS = level(0, "decimal", "Article %1."), level(1, "decimal", "%1.%2"), level(2, "lowerLetter", "(%3)")
CLAUSES = numbering(*LEVELS)


def labels(data):
    package = Package(data, ".docx")
    return list(Numbering(package).labels(package.main.root).values())


def shown(data):
    return [label.text for label in labels(data)]


def test_each_level_starts_again_under_a_new_item():
    data = word_file(*map(item, (0, 1, 2, 2, 1, 2, 0, 1)), item(0, number=0), numbering=CLAUSES)
    assert shown(data) == ["Article 1.", "1.1", "(a)", "(b)", "1.2", "(a)", "Article 2.", "2.1"]
    assert labels(data)[3].references() == ["(b)", "1.1(b)"]


@pytest.mark.parametrize(
    ("second", "expected"),
    [("", "Article 3."), ('<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>', "Article 1.")],
)
def test_a_second_list_counts_on_unless_it_starts_again(second, expected):
    data = word_file(item(0), item(0), item(0, number=2), numbering=numbering(*LEVELS, second=second))
    assert shown(data)[2] == expected


def test_a_heading_is_numbered_by_its_style():
    style = '<w:style w:styleId="H2"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    levels = level(0, "upperRoman", "%1."), level(1, "lowerLetter", "%1.%2", '<w:pStyle w:val="H2"/><w:isLgl/>')
    heading = '<w:p><w:pPr><w:pStyle w:val="H2"/></w:pPr></w:p>'
    assert shown(word_file(item(0), heading, numbering=numbering(*levels), styles=style)) == ["I.", "1.1"]


@pytest.mark.parametrize(
    ("counting", "number", "expected"),
    [
        (Counting.LOWER_ROMAN, 49, "xlix"),
        (Counting.UPPER_LETTERS, 28, "BB"),
        (Counting.ABJAD, 3, "\N{ARABIC LETTER JEEM}"),
        (Counting.HIJAI, 3, "\N{ARABIC LETTER TEH}"),
        (Counting.LOWER_LETTERS, 10**12, "1000000000000"),
    ],
)
def test_counts_are_written_as_word_writes_them(counting, number, expected):
    assert counting.written(number) == expected
