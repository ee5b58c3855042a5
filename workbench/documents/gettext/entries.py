"""The entries of a PO file, each with its own lines, so that those not translated are written back as they came."""

import re
from dataclasses import dataclass, field

from workbench.documents.encoding import lines_with_ends
from workbench.errors import UserError

_STRING = r'"((?:[^"\\]++|\\.)*+)"'
_STRINGS = re.compile(_STRING)
_STATEMENT = re.compile(
    rf"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(?:{_STRING}\s*)?((?:{_STRING}\s*)*+)(?:#.*)?"
)
_ESCAPE = re.compile(r"((?:\\(?:[0-7]{1,3}|x[0-9A-Fa-f]{1,2}))+)|\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
_ESCAPES = str.maketrans({character: "\\" + letter for letter, character in _ESCAPED.items()})


@dataclass(slots=True)
class Entry:
    comments: list[str] = field(default_factory=list)
    """The lines before its first keyword, empty and obsolete ones included."""
    source_lines: list[str] = field(default_factory=list)
    target_lines: list[str] = field(default_factory=list)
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
        for line in map(str.strip, self.comments):
            if line.startswith("#~"):
                remarks.clear()
            elif len(line) > 2:
                remarks.setdefault(line[1], []).append(line[2:].strip())
        return remarks

    def set_targets(self, targets: list[str], newline: str) -> None:
        keywords = [f"msgstr[{form}]" for form in range(len(targets))] if self.is_plural else ["msgstr"]
        self.target_lines = []
        for keyword, target in zip(keywords, targets, strict=True):
            pieces = [f'"{piece.translate(_ESCAPES)}"' for piece in re.findall(r".*\n|.+", target)]
            first, *rest = pieces if len(pieces) == 1 else ['""', *pieces]
            self.target_lines += [line + newline for line in (f"{keyword} {first}", *rest)]

    def set_fuzzy(self, fuzzy: bool, newline: str) -> None:
        if fuzzy == ("fuzzy" in self.flags):
            return
        flags = ["fuzzy"] * fuzzy + [flag for flag in self.flags if flag != "fuzzy"]
        start = self._own_comments()
        # The previous source, `#|`, is there to explain a fuzzy target.
        self.comments[start:] = [line for line in self.comments[start:] if not line.lstrip().startswith(("#,", "#|"))]
        if flags:
            self.comments.append(f"#, {', '.join(flags)}{newline}")

    def add_comment(self, comment: str, newline: str) -> None:
        others = (
            at for at in range(self._own_comments(), len(self.comments)) if re.match("#[.:,|]", self.comments[at])
        )
        at = next(others, len(self.comments))
        self.comments[at:at] = [f"# {line}{newline}" for line in comment.splitlines()]

    def _own_comments(self) -> int:
        """Where its comments start: after any obsolete entry."""
        return max((at + 1 for at, line in enumerate(self.comments) if line.startswith("#~")), default=0)

    def __str__(self) -> str:
        return "".join(self.comments + self.source_lines + self.target_lines)


def parse(text: str) -> list[Entry]:
    """Entries that hold every line. The last has no strings: it is what follows the last message."""
    entries = [Entry()]
    pending: list[str] = []
    keyword = ""
    for number, line in enumerate(lines_with_ends(text), start=1):
        content = line.strip()
        if not content or content[0] == "#":
            pending.append(line)
            continue
        statement = _STATEMENT.fullmatch(content)
        if not statement or not (statement[1] or keyword):
            raise _damaged(number)
        entry = entries[-1]
        if statement[1]:
            keyword = statement[1]
            if entry.target_lines and keyword in ("msgctxt", "msgid"):
                entries.append(entry := Entry())
            if keyword in entry.strings or (keyword.startswith("msgstr") and "msgid" not in entry.strings):
                raise _damaged(number)
        lines = entry.target_lines if keyword.startswith("msgstr") else entry.source_lines
        (lines if entry.strings else entry.comments).extend(pending)
        pending = []
        lines.append(line)
        value = (statement[2] or "") + ("".join(_STRINGS.findall(statement[3])) if statement[3] else "")
        if "\\" in value:
            value = _ESCAPE.sub(_unescaped, value)
        entry.strings[keyword] = entry.strings.get(keyword, "") + value
    if entries[-1].strings and not entries[-1].target_lines:
        raise _damaged(number)
    return [*entries, Entry(comments=pending)]


def _unescaped(escape: re.Match[str]) -> str:
    if not escape[1]:
        return _ESCAPED.get(escape[2], escape[0])
    codes = (int(code[1:], 16) if code[0] == "x" else int(code, 8) % 256 for code in escape[1].split("\\")[1:])
    return bytes(codes).decode(errors="replace")


def _damaged(line: int) -> UserError:
    return UserError("the PO file is damaged at line {line}. Mend it, or ask for another copy.", line=line)
