"""A CSV file made from scratch."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from workbench.documents.delimited import guarded


def new_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """The rows in signed UTF-8, without which Excel garbles Arabic, with no cell that it would run as a formula."""
    output = StringIO()
    csv.writer(output).writerows([guarded(str(cell)) for cell in row] for row in rows)
    return output.getvalue().encode("utf-8-sig")
