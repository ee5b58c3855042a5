"""An installed translation model: a CTranslate2 folder, its SentencePiece models, and what it translates."""

import json
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.text.languages import LanguagePair

_DESCRIPTION = "model.json"


@dataclass(frozen=True)
class Model:
    folder: Path
    sources: tuple[str, ...]
    targets: dict[str, str]
    """Each target language, with the token that asks for it, or "" where the model needs none."""
    source_pieces: str = "source.spm"
    target_pieces: str = "target.spm"

    @classmethod
    def read(cls, folder: Path) -> "Model":
        try:
            fields = json.loads((folder / _DESCRIPTION).read_bytes())
            return cls(folder, **{**fields, "sources": tuple(fields["sources"])})
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(folder) from error

    def save(self) -> None:
        fields = {name: value for name, value in vars(self).items() if name != "folder"}
        (self.folder / _DESCRIPTION).write_text(json.dumps(fields, indent=2) + "\n", "utf-8")

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def pairs(self) -> list[LanguagePair]:
        return [LanguagePair(source, target) for source in self.sources for target in self.targets if source != target]


def damaged(folder: Path) -> UserError:
    return UserError("The model {name} is damaged. Remove it and add it again.", name=folder.name)
