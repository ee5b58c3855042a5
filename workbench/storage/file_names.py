"""Names and paths that not every system takes."""

import ntpath
import re
import sys
from pathlib import Path

UNLIMITED = "\\\\?\\"
"""Before a path, it lifts Windows' limit on the length. Word, Explorer and some libraries refuse such a path."""
_LONGEST = 259
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]|[. ]$')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def legible(name: str) -> str:
    """The name with U+FFFD for each byte that is not UTF-8, to show or store. It no longer finds the file."""
    return name.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def portable(name: str) -> str:
    """A file's name as Windows allows it: without its forbidden characters, and not the name of a device."""
    allowed = _FORBIDDEN.sub("_", name)
    return f"_{allowed}" if _DEVICE.match(allowed) else allowed


def reachable(path: Path, room: int = 50) -> Path:
    """The path in a form that Windows takes, also with `room` more characters. It changes only if it must."""
    if sys.platform == "win32" and not str(path).startswith(UNLIMITED):
        whole = ntpath.abspath(path)
        if len(whole.encode("utf-16-le", "surrogatepass")) // 2 + room > _LONGEST and not whole.startswith("\\\\.\\"):
            return Path(UNLIMITED + (f"UNC{whole[1:]}" if whole.startswith("\\\\") else whole))
    return path


def unlimited(path: Path) -> Path:
    """The path in the form with no limit on Windows, for a folder whose contents may lie at any depth."""
    return reachable(path, _LONGEST)


def resolved(path: Path) -> Path:
    """The place that links and mapped drives lead to. Some virtual drives cannot tell."""
    try:
        return reachable(reachable(path).resolve())
    except OSError:
        return reachable(path.absolute())


def is_on_share(path: Path) -> bool:
    """Only Windows tells by the path: a mapped drive resolves to its server's name."""
    drive = resolved(path).drive if sys.platform == "win32" else ""
    return drive.startswith("\\\\") and not drive.removeprefix(UNLIMITED).endswith(":")
