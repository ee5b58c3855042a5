"""The disambiguators that can rank a word's readings, and whether the data of each is installed."""

import os
import sys
from enum import Enum
from pathlib import Path

from workbench.errors import UserError


class Disambiguator(Enum):
    WORKBENCH = "workbench"
    CAMEL_MLE = "camel-mle"
    CAMEL_BERT = "camel-bert"

    @property
    def is_available(self) -> bool:
        """Whether its data is in the user's CAMeL folder. Importing camel-tools without a catalogue goes online."""
        return self not in _PACKAGES or all(
            (camel_folder() / name).exists() for name in ("catalogue.json", f"data/{_PACKAGES[self][1]}")
        )

    def check(self) -> None:
        if not self.is_available:
            raise UserError(
                "{name} needs CAMeL's data in {folder}. Install it with: camel_data -i {package}",
                name=self.value,
                folder=camel_folder(),
                package=_PACKAGES[self][0],
            )


_PACKAGES = {
    Disambiguator.CAMEL_MLE: ("disambig-mle-calima-msa-r13", "disambig_mle/calima-msa-r13"),
    Disambiguator.CAMEL_BERT: ("disambig-bert-unfactored-msa", "disambig_bert_unfactored/msa"),
}


def camel_folder() -> Path:
    default = Path.home() / ("AppData/Roaming/camel_tools" if sys.platform == "win32" else ".camel_tools")
    return Path(os.environ.get("CAMELTOOLS_DATA", default)).expanduser()
