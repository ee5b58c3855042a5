"""The translation models that are installed, and the engines that run them."""

import re
import shutil
import tempfile
import threading
from pathlib import Path

from workbench.engines.engine import Engine
from workbench.engines.model import Model
from workbench.errors import UserError
from workbench.shipped import MODELS
from workbench.storage.files import explained, naming
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair

STARTER = "starter"
COPY = "copy"
"""The name under which the source is copied, with no engine or memory."""


class Engines:
    def __init__(self, home: Home) -> None:
        self._folder = home.folder("models")
        self._running: dict[str, Engine] = {}
        self._loading = threading.Lock()

    def models(self) -> list[Model]:
        """The newest first, which makes it the default for its languages, and the starter last."""
        added = sorted(self._folder.glob("[!.]*/model.json"), key=lambda path: -path.stat().st_mtime_ns)
        return [Model.read(folder) for folder in (*(path.parent for path in added), MODELS / STARTER)]

    def names(self, languages: LanguagePair) -> list[str]:
        """The engines for this pair, the default first."""
        return [model.name for model in self.models() if languages in model.pairs]

    def engine(self, languages: LanguagePair, name: str | None = None) -> Engine:
        """The engine of this name, or the pair's default, loaded if this is its first use."""
        names = self.names(languages)
        if not names:
            raise UserError(
                "No installed model translates {source} into {target}. Add one with `workbench models add`.",
                source=languages.source,
                target=languages.target,
            )
        if name is not None and name not in names:
            raise UserError(
                "There is no engine {name} for {pair}. There are: {names}.",
                name=name,
                pair=languages,
                names=", ".join([*names, COPY]),
            )
        name = name or names[0]
        with self._loading:
            if name not in self._running:
                from workbench.engines.neural import NeuralEngine

                self._running[name] = NeuralEngine(next(model for model in self.models() if model.name == name))
            return self._running[name]

    def add(self, release: Path, languages: LanguagePair | None = None) -> Model:
        """Install an OPUS-MT release zip, whole or not at all."""
        from workbench.engines.opus_release import convert_release

        with explained(release), naming(release), tempfile.TemporaryDirectory(prefix=".", dir=self._folder) as scratch:
            model = convert_release(release, Path(scratch) / "new", languages)
            folder = self._folder / self._name_for(release, model)
            if folder.exists():
                folder.rename(Path(scratch) / "old")
            model.folder.rename(folder)
        self._running.pop(folder.name, None)
        return Model.read(folder)

    def remove(self, name: str) -> None:
        if name == STARTER:
            raise UserError("The starter model comes with the workbench and cannot be removed.")
        folder = next((folder for folder in self._folder.iterdir() if folder.name == name), None)
        if folder is None:
            raise UserError("There is no model or lexicon named {name}.", name=name)
        self._running.pop(name, None)
        with explained(folder):
            shutil.rmtree(folder)

    def close(self) -> None:
        self._running.clear()

    def _name_for(self, release: Path, model: Model) -> str:
        name = re.sub(r"[^\w.+-]+", "-", release.stem).strip(".-") or "model"
        # OPUS-MT gives the releases of different pairs the same file name, and neither may replace the other.
        namesakes = [other for other in self.models() if other.name == name]
        if name in (STARTER, COPY) or any(other.pairs != model.pairs for other in namesakes):
            return f"{name}-{model.pairs[0]}"
        return name
