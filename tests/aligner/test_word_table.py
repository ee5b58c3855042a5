"""A bilingual Word table goes into a memory."""

import pytest

from workbench.documents.office.package import WORD, new_package
from workbench.errors import UserError
from workbench.text.languages import LanguagePair


def paragraphs(cell):
    runs = (line if line.startswith("<") else f"<w:r><w:t>{line}</w:t></w:r>" for line in cell.split("\n"))
    return "".join(f"<w:p>{run}</w:p>" for run in runs)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraphs(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def imported(workspace, tmp_path, body):
    markup = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    (path := tmp_path / "table.docx").write_bytes(new_package("word", {"document.xml": ("document.main", markup)}))
    memory = workspace.memories.open()
    memory.import_file(path)
    return [(unit.source.text, unit.target.text) for unit in memory.units(LanguagePair())]


def test_rows_become_units_whichever_column_comes_first(workspace, tmp_path):
    tracked = "<w:del><w:r><w:delText>Old </w:delText></w:r></w:del><w:ins><w:r><w:t>Sale contract</w:t></w:r></w:ins>"
    rows = [
        ("No.", "العربية", "English"),
        ("1", "عقد بيع", tracked),
        ("2", "يدفع المشتري الثمن.\nيسلم البائع السيارة.", "The buyer pays the price.\nThe seller delivers the car."),
    ]
    assert imported(workspace, tmp_path, paragraphs("A title") + table(*rows)) == [
        ("Sale contract", "عقد بيع"),
        ("The buyer pays the price.", "يدفع المشتري الثمن."),
        ("The seller delivers the car.", "يسلم البائع السيارة."),
    ]


def test_every_table_is_read_and_one_may_stand_inside_another(workspace, tmp_path):
    inner = table(("The rent is due.", "الأجرة مستحقة."), ("The flat is empty.", "الشقة خالية."))
    body = f"<w:tbl><w:tr><w:tc>{inner}<w:p/></w:tc></w:tr></w:tbl>" + table(("Both parties signed.", "وقع الطرفان."))
    assert len(imported(workspace, tmp_path, body)) == 3


def test_a_document_without_a_table_is_sent_to_the_aligner(workspace, tmp_path):
    with pytest.raises(UserError, match="align them"):
        imported(workspace, tmp_path, paragraphs("Only prose."))
