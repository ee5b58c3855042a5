"""The record of the workbench's own errors, which a user can send on without showing any client's text."""

import time
import traceback
from contextlib import suppress
from pathlib import Path

from workbench.storage.home import Home

_KEPT_CHARACTERS = 200_000


def log_error(home: Home, error: BaseException) -> Path:
    """Note the error's type and the code that it passed through, but not its message, which could quote anything."""
    log = home.root / "errors.log"
    frames = "".join(traceback.format_tb(error.__traceback__))
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {type(error).__qualname__}\n{frames}\n"
    with suppress(OSError):
        earlier = log.read_text("utf-8", "replace") if log.exists() else ""
        log.write_text((earlier + entry)[-_KEPT_CHARACTERS:], "utf-8")
    return log
