"""The entries of a PO file, each with its own lines, so that those not translated are written back as they came."""

import re
from dataclasses import dataclass, field

from workbench.documents.encoding import lines_with_ends
from workbench.errors import UserError

_STRING = r'"((?:[^"\\\r\n]++|\\[^\r\n])*+)"'
_STRINGS = re.compile(_STRING)
# The comments and empty lines before a keyword, the keyword, and its strings up to the end of their last line.
_STATEMENT = re.compile(
    r"((?:[^\S\r\n]*+(?:#[^\r\n]*+)?(?:\r\n?|\n|\Z))*+)"
    r"([^\S\r\n]*+(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?"
    rf"(?:\s*+{_STRING})?((?:\s*+{_STRING})*+)[^\S\r\n]*+(?:#[^\r\n]*+)?(?:\r\n?|\n|\Z))?"
)
_ESCAPE = re.compile(r"((?:\\(?:[0-7]{1,3}|x[0-9A-Fa-f]{1,2}))+)|\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
_ESCAPES = str.maketrans({character: "\\" + letter for letter, character in _ESCAPED.items()})


@dataclass(slots=True)
class PoEntry:
    comments: str = ""
    """The lines before its first keyword, empty and obsolete ones included."""
    source_lines: str = ""
    target_lines: str = ""
    strings: dict[str, str] = field(default_factory=dict)
    """By keyword: `msgid`, `msgstr[2]`."""

    @property
    def is_header(self) -> bool:
        return self.strings.get("msgid") == "" and "msgctxt" not in self.strings

    @property
    def is_plural(self) -> bool:
        return "msgid_plural" in self.strings

    @property
    def flags(self) -> list[str]:
        return [flag.strip() for line in self.remarks().get(",", ()) for flag in line.split(",") if flag.strip()]

    def remarks(self) -> dict[str, list[str]]:
        """Its comments by kind: ` ` the translator's, `.` the developer's, `:` references, `,` flags."""
        remarks: dict[str, list[str]] = {}
        for line in map(str.strip, self.comments.replace("\r", "\n").split("\n")):
            if line.startswith("#~"):
                remarks.clear()
            elif len(line) > 2:
                remarks.setdefault(line[1], []).append(line[2:].strip())
        return remarks

    def set_targets(self, targets: list[str], newline: str) -> None:
        keywords = [f"msgstr[{form}]" for form in range(len(targets))] if self.is_plural else ["msgstr"]
        self.target_lines = ""
        for keyword, target in zip(keywords, targets, strict=True):
            pieces = [f'"{piece.translate(_ESCAPES)}"' for piece in re.findall(r".*\n|.+", target)]
            first, *rest = pieces if len(pieces) == 1 else ['""', *pieces]
            self.target_lines += newline.join([f"{keyword} {first}", *rest, ""])

    def set_fuzzy(self, fuzzy: bool, newline: str) -> None:
        if fuzzy == ("fuzzy" in self.flags):
            return
        flags = ["fuzzy"] * fuzzy + [flag for flag in self.flags if flag != "fuzzy"]
        obsolete, own = self._comment_lines()
        # The previous source, `#|`, is there to explain a fuzzy target.
        own = [line for line in own if not line.lstrip().startswith(("#,", "#|"))]
        self.comments = "".join([*obsolete, *own, f"#, {', '.join(flags)}{newline}" if flags else ""])

    def add_comment(self, comment: str, newline: str) -> None:
        obsolete, own = self._comment_lines()
        at = next((at for at, line in enumerate(own) if line.startswith(("#.", "#:", "#,", "#|"))), len(own))
        own[at:at] = [f"# {line}{newline}" for line in comment.splitlines()]
        self.comments = "".join(obsolete + own)

    def _comment_lines(self) -> tuple[list[str], list[str]]:
        """Those up to the end of any obsolete entry, and its own."""
        lines = lines_with_ends(self.comments)
        start = max((at + 1 for at, line in enumerate(lines) if line.lstrip().startswith("#~")), default=0)
        return lines[:start], lines[start:]

    def __str__(self) -> str:
        return self.comments + self.source_lines + self.target_lines


def parse(text: str) -> list[PoEntry]:
    """Entries that hold every line. The last has no strings: it is what follows the last message."""
    entries = [entry := PoEntry()]
    keyword = ""
    for statement in _STATEMENT.finditer(text):
        comments, lines, named, first, others, _ = statement.groups()
        if lines == "":
            break
        if lines is None or not (named or keyword):
            raise _damaged(text, statement.end(1))
        if named:
            keyword = named
            if entry.target_lines and named in ("msgctxt", "msgid"):
                entries.append(entry := PoEntry())
            if named in entry.strings or (named.startswith("msgstr") and "msgid" not in entry.strings):
                raise _damaged(text, statement.end(1))
        if not entry.strings:
            entry.comments, entry.source_lines = comments, lines
        elif keyword.startswith("msgstr"):
            entry.target_lines += comments + lines
        else:
            entry.source_lines += comments + lines
        strings = [first or "", *_STRINGS.findall(others)] if others else [first or ""]
        value = "".join(_ESCAPE.sub(_unescaped, each) for each in strings) if "\\" in lines else "".join(strings)
        entry.strings[keyword] = value if named else entry.strings[keyword] + value
    if entry.strings and not entry.target_lines:
        raise _damaged(text, len(text.rstrip()))
    return [*entries, PoEntry(comments)]


def _unescaped(escape: re.Match[str]) -> str:
    if not escape[1]:
        return _ESCAPED.get(escape[2], escape[0])
    codes = (int(code[1:], 16) if code[0] == "x" else int(code, 8) % 256 for code in escape[1].split("\\")[1:])
    return bytes(codes).decode(errors="replace")


def _damaged(text: str, offset: int) -> UserError:
    line = len(lines_with_ends(text[:offset] + "."))
    return UserError("the PO file is damaged at line {line}. Mend it, or ask for another copy.", line=line)
