"""Teaching a tuned copy the units that it has not seen."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.drafting.plain import as_given
from workbench.errors import UserError
from workbench.learning.tuning import matrices
from workbench.learning.tuning.adafactor import Adafactor
from workbench.learning.tuning.examples import Examples
from workbench.learning.tuning.transformer import Shape, Transformer
from workbench.learning.tuning.tuned_copy import Record, TunedCopy
from workbench.models.machine import give_back_memory
from workbench.models.model import Model
from workbench.models.model_file import ModelFile
from workbench.models.neural import NeuralEngine
from workbench.progress import Progress
from workbench.storage.arrays import is_whole
from workbench.storage.files import explained, replacing, write_file

_STATE = "state.npz"
_ROUND = 50
"""After so many units the copy is saved and put to use, so that an interruption loses little."""
_REHEARSED, _REHEARSAL_WEIGHT = 2, 0.5
"""Earlier units that go with each new one. Without them the last few sentences crowd out the rest."""
_DROPOUT = 0.1
_LEAD_MEMORY = 0.97
"""The share of the lead that is kept with each unit learned."""

_Pair = tuple[str, str]


class Tuner:
    """Training takes seven times the size of the model, so its state is unloaded while the copy is scored."""

    def __init__(self, copy: TunedCopy) -> None:
        with ModelFile.of(copy.model.folder) as file:
            self._copy, self._shape = copy, Shape.of(file)
        self._example = Examples(copy.model, copy.languages)

    def catch_up(self, progress: Progress, document: Sequence[str] = ()) -> Record:
        copy = self._copy
        if copy.record().learned and not is_whole(copy.folder / _STATE):
            copy.discard()
        record, keys, waiting = copy.record(), copy.newest(), copy.waiting(document)
        pairs = self._pairs(list(keys))
        waiting = [unit for unit in waiting if unit in pairs]
        known = sorted(pairs.keys() - copy.waiting())
        for start in range(0, len(waiting), _ROUND):
            units = waiting[start : start + _ROUND]
            lead = record.lead * _LEAD_MEMORY ** len(units) + self._lead([pairs[unit] for unit in units])
            give_back_memory()
            optimiser = self._optimiser(resumed=bool(record.learned))
            for done, unit in enumerate(units, start):
                progress(done, len(waiting))
                rehearsed = random.Random(unit).sample(known, min(_REHEARSED, len(known)))
                self._learn(optimiser, pairs[unit], [pairs[each] for each in rehearsed])
                known.append(unit)
            self._save(optimiser)
            # Last, since a unit learned twice after a crash does no harm.
            copy.publish(record := replace(record, learned=record.learned + [keys[u] for u in units], lead=lead))
        return record

    def _pairs(self, units: list[int]) -> dict[int, _Pair]:
        """The units' texts, with the source as drafting gives it to the model."""
        languages = self._copy.languages
        facing = {number: unit.facing(languages) for number, unit in self._copy.memory.get(units).items()}
        return {number: (as_given(unit.source.text, languages), unit.target.text) for number, unit in facing.items()}

    def _lead(self, pairs: Sequence[_Pair]) -> float:
        def likelihood(model: Model) -> float:
            """The pairs' log-probability, one model and one sentence at a time, to take little memory."""
            engine = NeuralEngine(model)
            return sum(engine.score([pair], self._copy.languages)[0].total for pair in pairs)

        try:
            ours = likelihood(Model.read(self._copy.folder))
        except UserError:
            return 0.0
        return ours - likelihood(self._copy.model)

    def _optimiser(self, *, resumed: bool) -> Adafactor:
        with ModelFile.of(self._copy.model.folder) as file:
            optimiser = Adafactor(matrices.read_all(file))
        if resumed:
            optimiser.resume(self._copy.folder / _STATE)
        return optimiser

    def _learn(self, optimiser: Adafactor, pair: _Pair, rehearsed: Sequence[_Pair]) -> None:
        optimiser.steps += 1
        examples = [self._example(pair, 1), *(self._example(each, _REHEARSAL_WEIGHT) for each in rehearsed)]
        Transformer(self._shape, optimiser.weights, optimiser, _DROPOUT, optimiser.steps).step(examples)

    def _save(self, optimiser: Adafactor) -> None:
        """Write the state and the model, emptying the optimiser on the way."""
        folder, original = self._copy.folder, self._copy.model.folder
        with explained(folder):
            # Not the memory's own folder: the client may have been erased meanwhile.
            for each in (folder.parent.parent, folder.parent, folder):
                each.mkdir(exist_ok=True)
        for frozen in optimiser.weights.keys() - optimiser.averages.keys():
            del optimiser.weights[frozen]
        with ModelFile.of(original) as file:
            optimiser.save(folder / _STATE, partial(matrices.read, file))
            optimiser.weights.clear()
            chance = np.random.default_rng(0)
            for name in list(optimiser.averages):
                matrices.write(file, name, optimiser.averages.pop(name), chance)
            write_file(folder / "model.bin", file.written())
        for path in original.iterdir():
            if path.is_file() and path.name != "model.bin":
                with replacing(folder / path.name) as scratch:
                    shutil.copyfile(path, scratch)
