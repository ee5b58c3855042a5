"""The user's own dialect words: a table in the data folder, in the format of the shipped lists."""

from collections.abc import Iterator
from pathlib import Path

from workbench.errors import UserError
from workbench.storage.files import decode, naming, read_file, write_file
from workbench.text.script import bare, has_arabic

Rows = tuple[tuple[str, ...], ...]
_HEADINGS = ("[word]", "[noun]", "[participle]", "[verb]")


class OwnWords:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: tuple[object, Rows] = (None, ())

    def rows(self) -> Rows:
        """As the file is now, for it may be edited while the workbench runs."""
        status = self.path.stat() if self.path.exists() else None
        stamp = status and (status.st_mtime_ns, status.st_size)
        if stamp != self._read[0]:
            self._read = stamp, tuple(self._parsed())
        return self._read[1]

    def words(self) -> set[str]:
        """What makes a sentence dialect: each form, with spaces in a phrase."""
        return {
            bare(form).replace("_", " ") for row in self.rows() if row[1:] for form in row[0].replace("/", " ").split()
        }

    def add(self, words: str, standard: str, client: str = "") -> None:
        """The newest entry for a word wins. `client` is the key of the client whose text it is from."""
        if not has_arabic(words) or not has_arabic(standard):
            raise UserError("Write the dialect word and its Standard equivalent in Arabic script.")
        row = "\t".join(["_".join(words.replace("/", " ").split()), " ".join(standard.split()), client])
        write_file(self.path, f"{row.lstrip('#').rstrip()}\n{self._text()}".encode())

    def forget_client(self, client: str) -> None:
        lines = self._text().splitlines()
        kept = [line for line in lines if _cells(line)[2:3] != (client.strip('"'),)]
        if kept != lines:
            write_file(self.path, "".join(f"{line}\n" for line in kept).encode())

    def _parsed(self) -> Iterator[tuple[str, ...]]:
        for number, line in enumerate(self._text().splitlines(), 1):
            row = _cells(line)
            if row[1:] and not row[0].startswith("#"):
                yield row
            elif row and row[0].lower() in _HEADINGS:
                yield (row[0].lower(),)
            elif row and not row[0].startswith("#"):
                raise UserError(
                    "{path}, line {number}: put a tab between the dialect word and the Standard one.",
                    path=self.path,
                    number=number,
                )

    def _text(self) -> str:
        with naming(self.path.name):
            return decode(read_file(self.path)) if self.path.exists() else ""


def _cells(line: str) -> tuple[str, ...]:
    return tuple(filter(None, (cell.strip().strip('"').strip() for cell in line.split("\t"))))
