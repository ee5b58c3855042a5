"""The vocabulary shortlist: the pieces that a search into each language considers, in CTranslate2's `vmap.txt`.

It goes by script, and not by what a piece has been seen to translate, so a rare word stays within reach. Into Arabic,
a Latin piece is considered only if it is one letter or the source has it.
"""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import regex

from workbench.models.model import vocabulary, vocabulary_path
from workbench.models.model_file import ModelFile
from workbench.models.pieces import WORD_START
from workbench.models.weights import START

_ARABIC, _LATIN = regex.compile(r"\p{Arabic}"), regex.compile(r"\p{Latin}")
_TOKEN = regex.compile(r"</?\w+>|>>\w+<<")
_PLACE_OF_START = 2
"""CTranslate2 4.9 goes on using the place that the start token had in an earlier batch's shortlist. So it must stand
before every piece that one may leave out, after only `</s>` and `<unk>`."""


def write_shortlist(folder: Path) -> None:
    move_start_token(folder, _PLACE_OF_START)
    pieces = dict.fromkeys(piece for piece in vocabulary(folder, "target") if not _TOKEN.fullmatch(piece))
    copied = {piece: piece.removeprefix(WORD_START) for piece in pieces if _LATIN.search(piece)}
    copied = {piece: letters for piece, letters in copied.items() if len(letters) > 1}
    rules = {
        "": [START],
        ">>ara<<": [piece for piece in pieces if piece not in copied],
        ">>eng<<": [piece for piece in pieces if not _ARABIC.search(piece)],
    }
    # A word may come to stand after a clitic or a bracket, or no longer.
    rules |= {piece: [each for each in (own, WORD_START + own) if each in pieces] for piece, own in copied.items()}
    lines = (f"{given}\t{' '.join(allowed)}\n" for given, allowed in rules.items())
    (folder / "vmap.txt").write_bytes("".join(lines).encode())


def move_start_token(folder: Path, place: int) -> None:
    """It changes places with another token, in the vocabulary and in each table of it. No weight changes its value."""
    pieces = vocabulary(folder, "target")
    if (old := pieces.index(START)) == place:
        return
    order = np.arange(len(pieces))
    order[[old, place]] = place, old
    with ModelFile.of(folder) as file:
        for name, each in file.variables.items():
            if each.shape[:1] == order.shape:
                rows = np.frombuffer(file.content(each), np.uint8).reshape(len(pieces), -1)
                file.variables[name] = replace(each, content=rows[order].tobytes())
        weights = file.written()
    (folder / "model.bin").write_bytes(weights)
    vocabulary_path(folder, "target").write_bytes(json.dumps([pieces[at] for at in order], indent=2).encode())
