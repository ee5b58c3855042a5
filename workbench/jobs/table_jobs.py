"""A job that was made from a table keeps to the columns that it was read by."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

from workbench.documents import plain_text
from workbench.documents.document import Format, Passage
from workbench.documents.formats import may_be_table, was_plain_text
from workbench.errors import UserError
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def writer_for(file: SourceFile, segments: Sequence[Segment]) -> Format:
    """The segments, and not the chooser, say whether a workbook was read as a table, and from which cells."""
    # Every other reader of these kinds gives its passages places.
    if segments and not segments[0].place and was_plain_text(file.name, file.data):
        return plain_text
    if any(segment.place.startswith("plural: form") for segment in segments):
        # Arabic's forms have names. Release 0.1 kept another language's, even in a job into Arabic.
        from workbench.documents.gettext import catalogue

        if file.format is catalogue:
            return SimpleNamespace(read=catalogue.read, write=partial(catalogue.write, own_rule=True))
    if not segments or not may_be_table(file.name, file.data):
        return file.format
    from workbench.documents import bilingual_table

    if not bilingual_table.is_row(segments[0].place):
        return replace(file, columns=[]).format
    rows = {
        each.key.passage: Passage(each.file_source, each.given.target if each.given else TaggedText(), place=each.place)
        for each in reversed(segments)
    }
    return SimpleNamespace(
        read=bilingual_table.read,
        write=lambda data, translations, languages: bilingual_table.write_back(data, rows, translations, languages),
    )


def with_columns_of(
    revised: SourceFile, old: SourceFile, segments: Sequence[Segment], languages: LanguagePair
) -> SourceFile:
    """A revised table is read by the columns that the translator chose for its old version, if they chose any."""
    if revised.columns is not None or not may_be_table(old.name, old.data):
        return revised
    from workbench.documents.bilingual_table import columns_at, is_row

    used = columns_at([segment.place for segment in segments])
    if not used and any(is_row(segment.place) for segment in segments):
        return revised
    with suppress(UserError):
        if used == columns_at([passage.place for passage in old.read(languages.source, languages.target)[0].passages]):
            return revised
    return replace(revised, columns=used)
