"""An installed translation model: a CTranslate2 folder, its SentencePiece models, and what it translates."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from workbench.errors import UserError
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair

DESCRIPTION = "model.json"
LARGE_BYTES = 120 * 2**20


class Family(StrEnum):
    """The families differ in how they are told the languages."""

    MARIAN = "marian"
    """The target's token, if any, opens the input. quickmt's models, which have none, are called so too."""
    M2M100 = "m2m100"
    """The source's token opens the input, and the target's opens the output. NLLB does the same."""
    T5 = "t5"
    """The input opens with an instruction in words."""


@dataclass(frozen=True)
class Model:
    folder: Path
    sources: tuple[str, ...]
    targets: dict[str, str]
    """Each target language, with the token or instruction that asks for it, or "" where the model needs none."""
    source_pieces: str = "source.spm"
    target_pieces: str = "target.spm"
    family: Family = Family.MARIAN
    source_tokens: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Model":
        try:
            fields = json.loads((folder / DESCRIPTION).read_bytes())
            fields.update(sources=tuple(fields["sources"]), targets=dict(fields["targets"]))
            return cls(folder, **{**fields, "family": Family(fields.get("family", Family.MARIAN))})
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise damaged(folder) from error

    def save(self) -> None:
        fields = {name: value for name, value in vars(self).items() if name != "folder"}
        (self.folder / DESCRIPTION).write_text(json.dumps(fields, indent=2) + "\n", "utf-8")

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_built_in(self) -> bool:
        return self.folder.parent == MODELS

    @property
    def is_large(self) -> bool:
        """Whether a pass of it takes too long to follow each key, and tuning it gigabytes of memory."""
        weights = self.folder / "model.bin"
        return weights.is_file() and weights.stat().st_size > LARGE_BYTES

    @property
    def pairs(self) -> list[LanguagePair]:
        return [LanguagePair(source, target) for source in self.sources for target in self.targets if source != target]

    def translates(self, languages: LanguagePair) -> bool:
        source, target = languages.source, languages.target
        return source != target and source in self.sources and target in self.targets


def vocabulary_path(folder: Path, side: str) -> Path:
    """Where a CTranslate2 model lists the pieces of its `source` or its `target`."""
    return folder / f"{'shared' if any(folder.glob('shared_vocabulary.*')) else side}_vocabulary.json"


def vocabulary(folder: Path, side: str) -> list[str]:
    """The pieces by their numbers. Older converters wrote plain text."""
    path = vocabulary_path(folder, side)
    if not path.is_file() and path.with_suffix(".txt").is_file():
        return path.with_suffix(".txt").read_text("utf-8").removesuffix("\n").split("\n")
    return list(json.loads(path.read_bytes()))


def damaged(folder: Path) -> UserError:
    return UserError("The model {name} is damaged. Remove it and add it again.", name=folder.name)
