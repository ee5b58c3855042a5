"""The user's own dialect words: those added in a client's jobs, and a table in the format of the shipped lists."""

from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from workbench.clients import Owner, client_key
from workbench.dialect.grammar import DROPPED, role
from workbench.errors import UserError
from workbench.storage.choices import Choices, Kind
from workbench.storage.files import decode, naming, read_file, write_file
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts

Rows = tuple[tuple[str, ...], ...]
_HEADINGS = ("[word]", "[noun]", "[participle]", "[verb]")


class OwnWords:
    """A row of the table serves the client that its third column names, or else everybody."""

    def __init__(self, path: Path, choices: Choices) -> None:
        self.path, self._choices = path, choices
        self._read: tuple[object, Rows] = (None, ())

    def rows(self, client: str | None) -> Rows:
        """The newest first. The table is read as it is now, for it may be edited while the workbench runs."""
        status = self.path.stat() if self.path.exists() else None
        stamp = status and (status.st_mtime_ns, status.st_size)
        if stamp != self._read[0]:
            self._read = stamp, tuple(self._parsed())
        served = ((), (client_key(client),))
        listed = (row[:2] for row in self._read[1] if row[2:] in served)
        return *reversed([*self._choices.of(client, Kind.DIALECT_WORD).items()]), *listed

    def add(self, words: str, standard: str, owner: Owner) -> None:
        forms, equivalent = "_".join(word_texts(words)), " ".join(word_texts(standard))
        if not _is_entry(forms, equivalent):
            raise UserError("Write the dialect word and its Standard equivalent in Arabic script.")
        self._choices.keep(owner, Kind.DIALECT_WORD, {normalize("NFC", forms): normalize("NFC", equivalent)})

    def forget_client(self, client: str) -> None:
        """Take a client's rows out of the table."""
        lines, key = self._text().splitlines(), client_key(client).strip('"')
        kept = [line for line in lines if list(map(client_key, _cells(line)[2:3])) != [key]]
        if kept != lines:
            write_file(self.path, "".join(f"{line}\n" for line in kept).encode())

    def _parsed(self) -> Iterator[tuple[str, ...]]:
        for number, line in enumerate(self._text().splitlines(), 1):
            row = _cells(line)
            if not row or row[0].startswith("#"):
                continue
            if row[0].lower() in _HEADINGS:
                yield (row[0].lower(),)
            elif row[1:] and _is_entry(*row[:2]):
                yield *row[:2], *map(client_key, row[2:3])
            elif has_arabic(line) or row[0].startswith("["):  # anything else is a title or the columns' names
                raise UserError(
                    "{path}, line {number}: write the dialect word, a tab and the Standard word, in Arabic script.",
                    path=self.path,
                    number=number,
                )

    def _text(self) -> str:
        with naming(self.path.name):
            return decode(read_file(self.path)) if self.path.exists() else ""


def forms_in(rows: Rows) -> set[str]:
    """Each dialect form, with spaces in a phrase."""
    return {bare(form).replace("_", " ") for row in rows if row[1:] for form in row[0].replace("/", " ").split()}


def _cells(line: str) -> tuple[str, ...]:
    return tuple(filter(None, (cell.strip().strip('"').strip() for cell in normalize("NFC", line).split("\t"))))


def _is_entry(forms: str, standard: str) -> bool:
    is_possessive = standard[:1] == "+" and standard[1:] in ("", *role("person"))
    is_words = all(bare(word).isalpha() and has_arabic(word) for word in standard.split() or [""])
    is_arabic = all(has_arabic(bare(form)) for form in forms.replace("/", " ").split() or [""])
    return is_arabic and (is_words or is_possessive or standard == DROPPED)
