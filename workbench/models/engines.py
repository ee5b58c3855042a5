"""The translation models that are installed, and the engines that run them."""

import tempfile
import threading
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from workbench.errors import UserError
from workbench.models.engine import Engine
from workbench.models.guided import GuidedEngine
from workbench.models.model import DESCRIPTION, Model, damaged
from workbench.models.pivot import PivotEngine, legs
from workbench.models.server.language_models import LanguageModels
from workbench.shipped import MODELS
from workbench.storage.files import explained
from workbench.storage.held_files import patiently
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair

STARTER = "starter"
COPY = "copy"
"""The name under which the source is copied, with no engine or memory."""
PHRASES = "phrases"
"""The name of the engine that is learned from a memory. No model may have it."""
_STARTER_FOLDER = MODELS / STARTER
_THEN = "~"
"""Joins the names of a pivot's two models."""


class Engines:
    def __init__(self, home: Home, *, low_priority: bool = False) -> None:
        self.low_priority = low_priority
        self.folder = home.folder("models")
        self.language_models = LanguageModels(home)
        # An installer may carry better models than the starter.
        self._bundled = sorted(each.parent for each in MODELS.glob(f"*/{DESCRIPTION}") if each.parent.name != STARTER)
        self._running: dict[str, GuidedEngine] = {}
        self._pivots: dict[tuple[GuidedEngine, GuidedEngine], PivotEngine] = {}
        self._loading = threading.Lock()

    def models(self) -> list[Model]:
        """The newest first, which makes it the default for its languages, then those built in, and the starter last."""
        added = []
        for folder in self._folders():
            with suppress(UserError, OSError):
                changed = (folder / DESCRIPTION).stat().st_mtime_ns
                added.append((changed, _described(folder, changed)))
        newest = [model for _, model in sorted(added, key=lambda each: -each[0])]
        bundled = [folder for folder in self._bundled if all(folder.name != model.name for model in newest)]
        return [*newest, *map(_described, [*bundled, _STARTER_FOLDER])]

    def damaged(self) -> list[str]:
        """The folders among the models that cannot be read as one."""
        sound = {model.name for model in self.models()}
        return sorted(path.name for path in self._folders() if path.is_dir() and path.name not in sound)

    def names(self, languages: LanguagePair) -> list[str]:
        """The engines for this pair, the default first: its own models, and then a pivot through English."""
        models = self.models()
        direct, inward, outward = (
            [model.name for model in models if model.translates(pair)] for pair in (languages, *legs(languages))
        )
        is_another_way = inward and outward and languages.source != languages.target and inward[0] not in direct
        return [*direct, inward[0] + _THEN + outward[0]] if is_another_way else direct

    def engine(self, languages: LanguagePair, name: str | None = None) -> Engine:
        """The engine of this name, or the pair's default, loaded if this is its first use."""
        names = self.names(languages)
        if name and name not in names and name in self.damaged():
            raise damaged(self.folder / name)
        if not names:
            raise UserError(
                "No installed model translates {source} into {target}. "
                "Add one under Tools, Models, or with `workbench models add`.",
                source=languages.source,
                target=languages.target,
            )
        if name is not None and name not in names and not self._is_pivot(name, languages):
            raise UserError(
                "There is no engine {name} for {pair}. There are: {names}.",
                name=name,
                pair=languages,
                names=", ".join([*names, *(each.name for each in self.language_models.all()), PHRASES, COPY]),
            )
        name = name or names[0]
        first, _, second = name.partition(_THEN)
        if not second:
            return self._neural(name)
        both = self._neural(first), self._neural(second)
        return self._pivots.setdefault(both, PivotEngine(name, *both))

    def guided(self, languages: LanguagePair, name: str | None = None) -> GuidedEngine:
        """The named engine if it can be steered, and else the pair's first that can."""
        for each in [None if name == PHRASES else name, *self.names(languages)]:
            if isinstance(engine := self.engine(languages, each), GuidedEngine):
                return engine
        raise UserError("This needs a neural model for {pair}.", pair=languages)

    def smaller(self, model: Model, languages: LanguagePair) -> Model:
        """The starter for a large model of its languages, and else the model itself."""
        starter = _described(_STARTER_FOLDER)
        return starter if starter.translates(languages) and model.is_large else model

    def install(self, model: Model, name: str) -> Model:
        """Move in a model that lies on the same disk, as the default for its languages."""
        # OPUS-MT gives the releases of different pairs the same file name, and neither may replace the other.
        namesakes = [other for other in self.models() if other.name.casefold() == name.casefold()]
        is_taken = name.casefold() in (STARTER, COPY, PHRASES) or self.language_models.find(name)
        if is_taken or any(other.pairs != model.pairs for other in namesakes):
            name = f"{name}-{model.pairs[0]}"
        folder = self.folder / name
        with explained(folder):
            (model.folder / DESCRIPTION).touch()
            _put_in_place(model.folder, folder)
        self._unload(name)
        return Model.read(folder)

    def prefer(self, name: str) -> None:
        """Make an added model the default for its languages again."""
        if self.language_models.find(name):
            self.language_models.prefer(name)
            return
        description = self._added(name) / DESCRIPTION
        with explained(description):
            description.touch()

    def remove(self, name: str) -> None:
        if self.language_models.find(name):
            self.language_models.remove(name)
            return
        folder = self._added(name)
        # Moved aside first, so that an interruption leaves no half of a model.
        with explained(folder), tempfile.TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
            patiently(lambda: folder.rename(Path(scratch, "removed")))
        self._unload(name)

    def close(self) -> None:
        self._running.clear()
        self._pivots.clear()

    def _folders(self) -> list[Path]:
        """Listed each time, since another process may add a model."""
        return [path for path in self.folder.iterdir() if not path.name.startswith(".")] if self.folder.is_dir() else []

    def _added(self, name: str) -> Path:
        if any(model.name == name and model.is_built_in for model in self.models()):
            raise UserError("{name} is built in. To draft a job with it, choose it as the job's engine.", name=name)
        folder = next((folder for folder in self._folders() if folder.name == name), None)
        if folder is None:
            raise UserError("There is no model or lexicon named {name}.", name=name)
        return folder

    def _is_pivot(self, name: str, languages: LanguagePair) -> bool:
        first, _, second = name.partition(_THEN)
        return all(part in self.names(leg) for part, leg in zip((first, second), legs(languages), strict=True))

    def _neural(self, name: str) -> GuidedEngine:
        if engine := self._running.get(name):
            return engine
        with self._loading:
            if name not in self._running:
                from workbench.models.neural import NeuralEngine

                model = Model.read(
                    next((each.folder for each in self.models() if each.name == name), self.folder / name)
                )
                self._running[name] = NeuralEngine(model, partial(self._smaller, model), low_priority=self.low_priority)
            return self._running[name]

    def _smaller(self, model: Model, languages: LanguagePair) -> GuidedEngine | None:
        return None if self.smaller(model, languages) is model else self._neural(STARTER)

    def _unload(self, name: str) -> None:
        self._running.pop(name, None)
        self._pivots.clear()


def _put_in_place(new: Path, folder: Path) -> None:
    """The model that is there stays, unless the new one can take its place."""
    replaced = new.with_name("replaced")
    if is_update := folder.exists():
        patiently(lambda: folder.rename(replaced))
    try:
        patiently(lambda: new.rename(folder))
    except OSError:
        if is_update:
            patiently(lambda: replaced.rename(folder))
        raise


@lru_cache(64)
def _described(folder: Path, changed: int = 0) -> Model:
    """The description is read again only when its time has `changed`."""
    return Model.read(folder)
