"""Windows' consoles, which neither join Arabic letters nor write them from the right, and their shells."""

import glob
import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import TextIO

_ARABIC = re.compile("[\u0600-\u06ff]")
_FILE_PATTERN = re.compile(r"[*?].*\.\w+$|\*\.\*$|[\\/]\*$")


class Console(io.TextIOBase):
    """It shows each line as it should look. What goes to a file or a pipe never passes through here."""

    encoding = "utf-8"

    def __init__(self, screen: TextIO) -> None:
        self._screen, self._unfinished = screen, ""

    def isatty(self) -> bool:
        return True

    def write(self, text: str, /) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        self._screen.write("".join(f"{_shown(line)}\n" for line in lines))
        return len(text)

    def flush(self) -> None:
        unfinished, self._unfinished = self._unfinished, ""
        if not self._screen.closed:
            self._screen.write(_shown(unfinished))
            self._screen.flush()


def _shown(line: str) -> str:
    if not _ARABIC.search(line):
        return line
    from workbench.text.visual_order import in_visual_order

    # The console would break a long line after it is turned, and put its end first.
    width = shutil.get_terminal_size().columns - 1
    rows = textwrap.wrap(line, width, expand_tabs=False, replace_whitespace=False) if len(line) > width else [line]
    return "\n".join(re.sub("[^\t\r]+", lambda cell: in_visual_order(cell[0]), row) for row in rows)


def make_arabic_legible() -> None:
    """Git Bash's terminal does it by itself."""
    is_needed = sys.platform == "win32" and os.environ.get("TERM_PROGRAM") != "mintty"
    if is_needed and not os.environ.get("WORKBENCH_RAW_CONSOLE"):
        sys.stdout, sys.stderr = (Console(each) if each.isatty() else each for each in (sys.stdout, sys.stderr))


def with_files_for_patterns(arguments: Iterable[str]) -> list[str]:
    """Windows' shells leave `*.tmx` to the program. Click would also change `%%`, `$$`, `~` and `[a]` in any text."""
    found = []
    for argument in arguments:
        is_pattern = sys.platform == "win32" and _FILE_PATTERN.search(argument)
        files = sorted(glob.glob(argument.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
        found += files or [argument]
    return found
