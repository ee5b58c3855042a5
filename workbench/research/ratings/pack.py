"""One judge's share of a campaign, as a file that names no system and that carries the answers back."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.evaluation.marks import Mark
from workbench.storage.files import decode, naming, read_file, write_file
from workbench.text.languages import LanguagePair

SUFFIX = ".ratings"
GRADES = range(1, 6)
USUAL_SEGMENTS = 50
"""How many of a trial's segments are dealt into packs."""
_FORMAT = "arabic-workbench rating pack"
_VERSION = 1


class Scale(StrEnum):
    """In the order in which they are asked."""

    FLUENCY = auto()
    ADEQUACY = auto()


@dataclass(frozen=True)
class Item:
    id: str
    """Random, so that it tells nothing of the system or the sentence."""
    translation: str
    reference: str
    source: str = ""


@dataclass(frozen=True)
class Answer:
    grades: Mapping[Scale, int] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Answer":
        grades = {Scale(scale): GRADES[GRADES.index(grade)] for scale, grade in stored["grades"].items()}
        return cls(grades, tuple(map(Mark.from_json, stored["marks"])))


@dataclass(frozen=True)
class Pack:
    campaign: str
    judge: str
    languages: LanguagePair
    items: tuple[Item, ...]
    answers: Mapping[str, Answer] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Pack":
        data = read_file(path)
        with naming(path), understanding(UserError("this is not a rating pack, or it is damaged.")):
            stored = json.loads(decode(data))
            if stored["format"] != _FORMAT or not stored["items"]:
                raise ValueError
            if stored["version"] > _VERSION:
                raise UserError("this pack was made by a newer workbench. Update the workbench to open it.")
            return cls(
                str(stored["campaign"]),
                str(stored["judge"]),
                LanguagePair(**_strings(stored["languages"])),
                tuple(Item(**_strings(item)) for item in stored["items"]),
                answers_from_json(stored["answers"]),
            )

    def write(self, path: Path) -> None:
        write_file(path, as_json({"format": _FORMAT, "version": _VERSION, **vars(self)}))

    def questions(self) -> list[tuple[Scale, Item]]:
        """Fluency for every item before any reference is seen, and then adequacy in another order."""
        reordered = sorted(self.items, key=lambda item: item.id)
        return [*((Scale.FLUENCY, item) for item in self.items), *((Scale.ADEQUACY, item) for item in reordered)]

    def answer(self, item: Item) -> Answer:
        return self.answers.get(item.id, Answer())

    def graded(self, item: Item, scale: Scale, grade: int) -> "Pack":
        return self._answered(item, grades={**self.answer(item).grades, scale: grade})

    def marked(self, item: Item, marks: tuple[Mark, ...]) -> "Pack":
        return self._answered(item, marks=marks)

    def _answered(self, item: Item, **changes: Any) -> "Pack":
        return replace(self, answers={**self.answers, item.id: replace(self.answer(item), **changes)})


def answers_from_json(stored: Mapping[str, Any]) -> dict[str, Answer]:
    return {item: Answer.from_json(answer) for item, answer in stored.items()}


def as_json(value: object) -> bytes:
    return json.dumps(value, default=vars, ensure_ascii=False).encode(errors="replace")


@contextmanager
def understanding(complaint: UserError) -> Iterator[None]:
    """Raise the complaint if the JSON that the block reads has another shape than it expects."""
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        raise complaint from error


def _strings(stored: Mapping[str, Any]) -> dict[str, str]:
    # Encoding refuses all that is not a string, and half a surrogate pair.
    return {name: value.encode().decode() for name, value in stored.items()}
