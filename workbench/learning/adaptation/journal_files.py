"""Where a memory's journal of corrections lies, which can be asked without loading anything."""

from pathlib import Path

from workbench.text.languages import LanguagePair


def journal_of(folder: Path, languages: LanguagePair) -> Path:
    return folder / f"corrections.{languages}.sqlite"
