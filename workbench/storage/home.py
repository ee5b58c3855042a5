"""The folder that holds everything the user has stored."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from workbench.storage.file_names import reachable
from workbench.storage.files import explained

ROOM_WITHIN = 130
"""No path within one of the home's folders, or a client's, is longer."""


@dataclass(frozen=True)
class Home:
    root: Path

    def __post_init__(self) -> None:
        object.__setattr__(self, "root", reachable(self.root, ROOM_WITHIN))

    @classmethod
    def default(cls) -> "Home":
        chosen = os.environ.get("WORKBENCH_HOME")
        return cls(Path(chosen).expanduser().absolute() if chosen else user_data_path("arabic-workbench", False))

    def folder(self, name: str) -> Path:
        """A folder of the home, such as `jobs` or `cache`, made if it is missing. Only its owner can enter it."""
        folder = reachable(self.root / name, ROOM_WITHIN)
        with explained(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder
