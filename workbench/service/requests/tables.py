"""Showing how a table would be read, before it is imported or opened."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.progress import Progress
from workbench.service.request import request

if TYPE_CHECKING:
    from workbench.documents.columns.preview import Preview
    from workbench.documents.columns.table import Columns, Purpose
    from workbench.service.workspace import Workspace
    from workbench.text.languages import LanguagePair


@request()
def previews(
    workspace: Workspace, _: Progress, path: Path, purpose: Purpose, languages: LanguagePair | None, *, always: bool
) -> list[Preview]:
    """The tables that would be read, then a guess for each other sheet. None for a file that needs no preview.

    Unless `always`, a document needs one only if it is a new job's, and has columns to choose from.
    """
    from workbench.documents.columns.preview import Preview
    from workbench.documents.columns.table import Columns, Purpose
    from workbench.documents.tables import sheet_tables, sheets_of, tables_in

    # Whatever reads the file next says why it cannot.
    with suppress(UserError):
        if data := _table_in(workspace, path, purpose, always):
            sheets = sheets_of(data, purpose)
            found = [Preview.of(table, is_taken=True) for table in tables_in(sheets, languages, purpose)]
            if purpose is Purpose.JOB and not always and not any(each.has_choices for each in found):
                return []
            taken = {each.columns.sheet for each in found}
            others = (index for index, sheet in enumerate(sheets) if index not in taken and sheet.rows)
            guesses = (sheet_tables(sheets, index, languages, purpose, Columns())[0] for index in others)
            return found + [Preview.of(table, is_taken=False) for table in guesses]
    return []


@request()
def preview(
    _: Workspace, __: Progress, path: Path, purpose: Purpose, languages: LanguagePair | None, wish: Columns
) -> Preview:
    from workbench.documents.columns.preview import Preview
    from workbench.documents.tables import sheets_of, tables_in
    from workbench.storage.files import naming, read_file

    data = read_file(path)
    with naming(path.name):
        return Preview.of(tables_in(sheets_of(data, purpose), languages, purpose, [wish])[0], is_taken=True)


def _table_in(workspace: Workspace, path: Path, purpose: Purpose, always: bool) -> bytes | None:
    from workbench.documents.columns.table import Purpose
    from workbench.documents.formats import may_be_table
    from workbench.jobs.source_file import SourceFile
    from workbench.memory.exchange.bilingual import is_table
    from workbench.memory.terms.exchange import is_glossary

    file = SourceFile.at(path)
    if purpose is Purpose.TERMS:
        is_read = is_glossary(file.data, path)
    elif purpose is Purpose.MEMORY:
        is_read = is_table(file.data, file.name)
    elif always:
        is_read = may_be_table(file.name, file.data)
    else:
        has_job = any(file.path in job.originals.values() for job in workspace.jobs.recent())
        is_read = not has_job and file.is_table
    return file.data if is_read else None
