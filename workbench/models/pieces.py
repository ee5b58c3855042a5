"""Text as the pieces that a model reads and writes, and the way back to the text's own tokens."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path

import regex
import sentencepiece

from workbench.text.script import (
    DIACRITICS,
    DIRECTION_MARKS,
    FATHATAN,
    KASHIDA,
    deletion_table,
    letters_for_presentation_forms,
)
from workbench.text.words import tokens

WORD_START = "\N{LOWER ONE EIGHTH BLOCK}"
_UNSEEN_BY_MODELS = deletion_table(DIRECTION_MARKS + KASHIDA + DIACRITICS.replace(FATHATAN, ""))
_CUTS = [regex.compile(pattern) for pattern in (r"[.!?؟;؛:]$", r"[,،]$")]
_SPACE = regex.compile(r"\s")
_BYTE = regex.compile(r"<0x[0-9A-F]{2}>")


class Pieces:
    """One SentencePiece model."""

    def __init__(self, path: Path) -> None:
        # The constructor would take an empty file for no model at all, and fail only later.
        self._processor = sentencepiece.SentencePieceProcessor()
        self._processor.load_from_serialized_proto(path.read_bytes())

    def of(self, text: str) -> list[str]:
        return list(self._processor.encode(_as_models_see_it(text), out_type=str))

    def text(self, pieces: Sequence[str]) -> str:
        # A joint vocabulary can give pieces that the target's own SentencePiece model leaves undecoded.
        return " ".join(self._processor.decode_pieces(list(pieces)).replace(WORD_START, " ").split())

    def with_owners(self, text: str) -> tuple[list[str], list[int], int]:
        """The pieces, for each the index in `tokens(text)` of the token that it starts in, and how many those are."""
        found = tokens(text)
        gaps = zip([0, *(token.end for token in found)], (token.start for token in found), strict=False)
        # Pieces never cross a space, so each run of tokens between spaces is cut by itself.
        run_of = list(accumulate(bool(_SPACE.search(text, *gap)) for gap in gaps))
        pieces: list[str] = []
        owners: list[int] = []
        for _, members in groupby(range(len(found)), run_of.__getitem__):
            run = list(members)
            starts = [0, *accumulate(len(_as_models_see_it(found[index].text)) for index in run[:-1])]
            at = 0
            for piece in self.of(text[found[run[0]].start : found[run[-1]].end]):
                pieces.append(piece)
                owners.append(run[bisect_right(starts, at - _goes_on(piece)) - 1])
                at += _letters(piece)
        return pieces, owners, len(found)


def short_enough(pieces: list[str], longest: int) -> Iterator[list[str]]:
    """The pieces in parts that a model can take, cut after a clause if possible and else before a word."""
    start = 0
    while len(pieces) - start > longest:
        latest_first = range(start + longest, start + longest // 4, -1)
        word_starts = [at for at in latest_first if pieces[at].startswith(WORD_START)]
        clause_starts = [at for ending in _CUTS for at in word_starts if ending.search(pieces[at - 1])]
        cut = next(iter(clause_starts or word_starts or latest_first))
        yield pieces[start:cut]
        start = cut
    if start < len(pieces):
        yield pieces[start:]


def _letters(piece: str) -> int:
    return int(not _goes_on(piece)) if _BYTE.fullmatch(piece) else len(piece.removeprefix(WORD_START))


def _goes_on(piece: str) -> bool:
    """Whether it is a later byte of a character. Some models spell in UTF-8 a character that they lack."""
    return bool(_BYTE.fullmatch(piece)) and piece[3] in "89AB"


def _as_models_see_it(text: str) -> str:
    return letters_for_presentation_forms(text).translate(_UNSEEN_BY_MODELS)
