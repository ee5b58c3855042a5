"""How a memory's Arabic is prepared for learning. It is the user's choice, so it is kept outside the cache."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.morphology.schemes.scheme import Scheme, Technique, find_scheme, load_schemes
from workbench.storage.files import read_file, write_file
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, LanguagePair


@dataclass(frozen=True)
class Recipe:
    scheme: str = "D3"
    technique: Technique = Technique.MADA
    moves_verbs: bool = False
    """Whether a verb is put after its subject while words are aligned."""

    @classmethod
    def of(cls, folder: Path, languages: LanguagePair) -> Recipe:
        path = _path(folder, languages)
        if not path.exists():
            return cls()
        try:
            return cls.from_json(read_file(path))
        except (ValueError, TypeError, KeyError) as error:
            raise UserError("{path} cannot be read. Delete it to reset it.", path=path) from error

    @classmethod
    def from_json(cls, text: str | bytes) -> Recipe:
        values = json.loads(text)
        return cls(str(values["scheme"]), Technique(values["technique"]), bool(values["moves_verbs"]))

    def as_json(self) -> str:
        return json.dumps({"scheme": self.scheme, "technique": self.technique.value, "moves_verbs": self.moves_verbs})

    def save(self, folder: Path, languages: LanguagePair) -> None:
        write_file(_path(folder, languages), self.as_json().encode())

    def checked(self, home: Home, languages: LanguagePair) -> Scheme:
        """Its scheme, if the technique can produce it and it suits the direction."""
        scheme = find_scheme(self.scheme, load_schemes(home))
        if self.technique not in scheme.techniques:
            raise UserError(
                "{scheme} needs an analysis, which REGEX does not give. Use BAMA or MADA.", scheme=scheme.name
            )
        if languages.target == ARABIC and not scheme.is_reversible:
            raise UserError("{scheme} writes lemmas or tags, so its words cannot be put together.", scheme=scheme.name)
        return scheme

    def __str__(self) -> str:
        return f"{self.scheme} {self.technique.name}"


def _path(folder: Path, languages: LanguagePair) -> Path:
    return folder / f"scheme.{languages}.json"
