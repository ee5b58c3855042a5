"""CAMeL's own disambiguators, for users who have their data. This is the only module that imports camel-tools."""

import threading
from collections.abc import Sequence
from typing import Any

from workbench.errors import UserError
from workbench.language.letters import letters_of
from workbench.morphology.disambiguator import Disambiguator, camel_folder
from workbench.morphology.reading import Reading

_WEIGHTS = {"lex": 8, "pos": 4, "diac": 2} | dict.fromkeys(
    ("prc3", "prc2", "prc1", "prc0", "enc0", "per", "asp", "vox", "mod", "form_gen", "form_num", "stt", "cas"), 1
)


class CamelJudge:
    """Scores our readings by their agreement with CAMeL's choice, so that schemes and pins work as with our own."""

    def __init__(self, kind: Disambiguator) -> None:
        kind.check()
        self._lock = threading.Lock()
        try:
            self._disambiguator = _loaded(kind)
        except ImportError as error:
            raise UserError("{name} needs the package {package}.", name=kind.value, package=error.name) from error
        except (OSError, KeyError, ValueError) as error:
            raise UserError(
                "CAMeL's data in {folder} is incomplete or damaged: {cause}", folder=camel_folder(), cause=error
            ) from error

    def choices(self, words: Sequence[str]) -> list[dict[str, str]]:
        with self._lock:
            chosen = self._disambiguator.disambiguate([letters_of(word) or word for word in words]) if words else []
        return [word.analyses[0].analysis if word.analyses else {} for word in chosen]


def agreement(reading: Reading, choice: dict[str, str]) -> int:
    return sum(weight for name, weight in _WEIGHTS.items() if getattr(reading, name) == choice.get(name))


def _loaded(kind: Disambiguator) -> Any:
    if kind is Disambiguator.CAMEL_MLE:
        from camel_tools.disambig.mle import MLEDisambiguator

        return MLEDisambiguator.pretrained("calima-msa-r13")
    from camel_tools.disambig.bert import BERTUnfactoredDisambiguator

    return BERTUnfactoredDisambiguator.pretrained("msa", use_gpu=False)
