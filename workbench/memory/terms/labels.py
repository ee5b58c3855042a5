"""What the headings and statuses in other people's glossaries mean."""

import re

from workbench.memory.terms.term import Status
from workbench.shipped import resource_rows
from workbench.text.script import fold

# TBX writes `deprecatedTerm-admn-sts`.
_NOISE = re.compile(r"(?<=.)(?<!non)term(?:-admn-sts)?$|[\s_]")


def _plain(label: str) -> str:
    return _NOISE.sub("", fold(label))


_MEANINGS = {_plain(label): meaning for meaning, *labels in resource_rows("terms/labels.tsv") for label in labels}


def meaning_of(label: str) -> str:
    """The first word of the label's row in `resources/terms/labels.tsv`, or nothing."""
    return _MEANINGS.get(_plain(label), "") if label else ""


def status_of(label: str) -> Status:
    meaning = meaning_of(label)
    return Status(meaning) if meaning in (Status.PREFERRED, Status.FORBIDDEN) else Status.ADMITTED
