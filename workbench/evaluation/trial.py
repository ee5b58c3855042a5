"""Several systems' translations of the same segments, with the references to hold them against."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import PurePath
from typing import Any

from workbench.errors import UserError
from workbench.text.languages import LanguagePair, guess_language, language_pair

Lines = Sequence[str]
NamedLines = tuple[str, Lines]

MAX_LINE_WORDS = 2000


@dataclass(frozen=True)
class Trial:
    outputs: Mapping[str, Lines]
    references: Sequence[Lines]
    languages: LanguagePair
    sources: Lines = ()
    """Empty if they are not known."""
    edited_from: Mapping[str, int] = field(default_factory=dict)
    """How many references are post-edits of each system's output."""
    independent: Sequence[int] = ()
    """The segments whose references owe nothing to any system, if some of the others do."""

    @classmethod
    def from_json(cls, stored: Any) -> "Trial":
        return cls(**stored | {"languages": LanguagePair(**stored["languages"])})

    def __len__(self) -> int:
        return len(self.references[0])

    def rewritten(self, rewrite: Callable[[Lines], Lines]) -> "Trial":
        """With outputs and references rewritten alike. `rewrite` is given each different line once."""
        lines = list(dict.fromkeys(chain(*self.outputs.values(), *self.references)))
        new = dict(zip(lines, rewrite(lines), strict=True))
        return replace(
            self,
            outputs={name: [new[line] for line in output] for name, output in self.outputs.items()},
            references=[[new[line] for line in reference] for reference in self.references],
        )


def trial_of_files(
    outputs: Sequence[NamedLines],
    references: Sequence[NamedLines],
    source: NamedLines | None = None,
    languages: tuple[str | None, str | None] = (None, None),
) -> Trial:
    """From files of a segment a line, each with its path. They may differ in empty lines at their ends."""
    outputs, references = list(map(_composed, outputs)), list(map(_composed, references))
    files = [*references, *outputs, *([source] if source else [])]
    first, count = files[0][0], min(len(lines) for _, lines in files)
    for path, lines in files:
        if not any(map(str.strip, lines)):
            raise UserError("{path}: the file has no text.", path=path)
    for path, lines in files:
        if any(map(str.strip, lines[count:])):
            odd, odd_lines = next(file for file in files if len(file[1]) != len(files[0][1]))
            raise UserError(
                "{path} has {lines} lines and {other} has {other_lines}. They must match line for line.",
                path=odd,
                lines=len(odd_lines),
                other=first,
                other_lines=len(files[0][1]),
            )
        for number, line in enumerate(lines, 1):
            if len(line.split()) > MAX_LINE_WORDS:
                raise UserError(
                    "{path}: line {number} has more than {limit} words. Put one segment on each line.",
                    path=path,
                    number=number,
                    limit=MAX_LINE_WORDS,
                )
    return Trial(
        {name: lines[:count] for name, (_, lines) in zip(_names([path for path, _ in outputs]), outputs, strict=True)},
        [lines[:count] for _, lines in references],
        language_pair(languages[0], languages[1] or guess_language(" ".join(references[0][1][:200]))),
        source[1][:count] if source else (),
    )


def _composed(file: NamedLines) -> NamedLines:
    """A file that was saved with every hamza and accent apart from its letter. Any other is scored as it stands."""
    path, lines = file
    is_decomposed = all(unicodedata.is_normalized("NFD", line) for line in lines)
    return (path, [unicodedata.normalize("NFC", line) for line in lines]) if is_decomposed else file


def _names(paths: Sequence[str]) -> list[str]:
    """Files' names, or as much more as tells them apart."""
    for names in ([PurePath(path).name for path in paths], list(paths)):
        if len(set(names)) == len(names):
            return names
    return [f"{path} ({number})" for number, path in enumerate(paths, 1)]
