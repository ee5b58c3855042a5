"""What was taken from a table, for the translator to see. The window reads these, so they need no reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.documents.columns.table import Table


@dataclass(frozen=True)
class Taken:
    """A table's columns, each as `B (Arabic)`."""

    sheet: str
    source: str
    target: str
    earlier: Sequence[str]
    synonyms: Sequence[str]
    status: Sequence[str]
    notes: Sequence[str]

    @classmethod
    def of(cls, table: Table) -> "Taken":
        def titles(*columns: int) -> list[str]:
            return list(map(table.title, columns))

        source, target = titles(table.source, table.target)
        others = (titles(*columns) for columns in (table.earlier, table.synonyms, table.statuses, table.notes))
        return cls(table.sheet_name, source, target, *others)
