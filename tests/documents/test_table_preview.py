"""The preview of a table shows what an import takes from it."""

from workbench.documents.columns.preview import Preview
from workbench.documents.columns.table import Purpose
from workbench.documents.tables import sheets_of, tables_in
from workbench.text.languages import LanguagePair


def test_a_glossarys_forbidden_terms_are_shown():
    data = "English,Arabic,Do not use,Note\npump,مضخة,طرمبة,Medical\nalarm,إنذار,,\n".encode()
    [table] = tables_in(sheets_of(data, Purpose.TERMS), LanguagePair(), Purpose.TERMS)
    assert [row.note for row in Preview.of(table, is_taken=True).rows] == ["Do not use: طرمبة; Medical", ""]
