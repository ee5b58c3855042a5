"""Text with inline codes: the one type that carries a segment everywhere."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter


class CodeKind(StrEnum):
    OPEN = "open"
    CLOSE = "close"
    STANDALONE = "standalone"


@dataclass(frozen=True, slots=True)
class Code:
    """Formatting or an object inside a segment. The two halves of a pair share a number.

    `data` tells the translator what the code stands for: `<b>`, `bold`, `footnote`. A document format finds
    its own markup again by kind and number, never by `data`.
    """

    kind: CodeKind
    number: int
    data: str = ""

    @property
    def key(self) -> tuple[CodeKind, int]:
        return self.kind, self.number

    def __str__(self) -> str:
        return {CodeKind.OPEN: "<{}>", CodeKind.CLOSE: "</{}>", CodeKind.STANDALONE: "<{}/>"}[self.kind].format(
            self.number
        )


@dataclass(frozen=True, slots=True)
class TaggedText:
    """Plain `text`, and the codes that stand between its characters, in order, each with its offset.

    Codes take no room in `text`, so words, matches and findings use its code-point offsets as they are.
    """

    text: str = ""
    codes: tuple[tuple[int, Code], ...] = ()

    @classmethod
    def of(cls, parts: Iterable["str | Code | TaggedText"]) -> "TaggedText":
        """These parts, one after another."""
        pieces: list[str] = []
        codes: list[tuple[int, Code]] = []
        length = 0
        for part in parts:
            if isinstance(part, Code):
                codes.append((length, part))
                continue
            if isinstance(part, TaggedText):
                codes += [(length + offset, code) for offset, code in part.codes]
            pieces.append(part if isinstance(part, str) else part.text)
            length += len(pieces[-1])
        return cls("".join(pieces), tuple(codes))

    @classmethod
    def from_columns(cls, text: str, codes: str | None) -> "TaggedText":
        """The inverse of `text` and `codes_column`."""
        if not codes:
            return cls(text)
        return cls(text, tuple((at, Code(CodeKind(kind), *rest)) for at, kind, *rest in json.loads(codes)))

    @property
    def codes_column(self) -> str | None:
        """The codes as a database stores them beside the text."""
        return json.dumps(self._rows, ensure_ascii=False) if self.codes else None

    @property
    def _rows(self) -> list[tuple[int, CodeKind, int, str]]:
        return [(offset, code.kind, code.number, code.data) for offset, code in self.codes]

    def parts(self) -> Iterator[str | Code]:
        """The stretches of text and the codes between them."""
        start = 0
        for offset, code in self.codes:
            if offset > start:
                yield self.text[start:offset]
            yield code
            start = offset
        if start < len(self.text):
            yield self.text[start:]

    def atoms(self) -> list[str | Code]:
        """Each character and each code, in order: the places between them are where a text can be cut."""
        atoms: list[str | Code] = []
        for part in self.parts():
            atoms += part if isinstance(part, str) else [part]
        return atoms

    @property
    def atom_count(self) -> int:
        return len(self.text) + len(self.codes)

    def between(self, start: int, end: int) -> "TaggedText":
        """The text and codes of `atoms()[start:end]`."""
        first, last = self._codes_before(start), self._codes_before(end)
        offset = start - first
        codes = tuple((at - offset, code) for at, code in self.codes[first:last])
        return TaggedText(self.text[offset : end - last], codes)

    def spliced(self, start: int, end: int, new: "str | TaggedText") -> "TaggedText":
        """A copy with `atoms()[start:end]` replaced, codes and all."""
        return TaggedText.of([self.between(0, start), new, self.between(end, self.atom_count)])

    def atom_index(self, offset: int, *, after_codes: bool = False) -> int:
        """The index into `atoms()` of a text offset: before the codes that stand there, or after them."""
        return offset + (bisect_right if after_codes else bisect_left)(self.codes, offset, key=itemgetter(0))

    def text_offset(self, atom_index: int) -> int:
        """The inverse of `atom_index`."""
        return atom_index - self._codes_before(atom_index)

    def replace(self, start: int, end: int, new: str) -> "TaggedText":
        """A copy with `text[start:end]` replaced. Codes at its edges stay; codes inside it follow the new text."""
        new_end = start + len(new)
        codes = tuple((at if at <= start else max(new_end, at + new_end - end), code) for at, code in self.codes)
        return TaggedText(self.text[:start] + new + self.text[end:], codes)

    def _codes_before(self, atom_index: int) -> int:
        return bisect_left(range(len(self.codes)), atom_index, key=lambda earlier: self.codes[earlier][0] + earlier)

    def __bool__(self) -> bool:
        return bool(self.text or self.codes)

    def __str__(self) -> str:
        """The text for people to read: `Press <1>Save</1>`."""
        return "".join(map(str, self.parts()))

    def __reduce__(self) -> tuple[object, ...]:
        """For the pipe to the service. Codes pickle several times faster as plain rows than one by one."""
        return _from_rows, (self.text, self._rows)


def _from_rows(text: str, rows: Iterable[tuple[int, CodeKind, int, str]]) -> TaggedText:
    return TaggedText(text, tuple([(offset, Code(kind, number, data)) for offset, kind, number, data in rows]))
