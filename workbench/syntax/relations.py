"""The relations that a word can have to its head, as UD Arabic-PUD has them, and their names."""

from typing import NamedTuple

from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC


class Names(NamedTuple):
    english: str
    arabic: str
    traditional: str
    catib: str

    def plain(self, language: str) -> str:
        return self.arabic if language == ARABIC else self.english


NAMES = {relation: Names(*names) for relation, *names in resource_rows("syntax/relations.tsv")}
RELATIONS = tuple(NAMES)
CATIB_NAMES = dict(resource_rows("syntax/catib.tsv"))
SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "csubj:pass")
