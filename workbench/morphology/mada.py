"""MADA's text format, in Buckwalter as MADA writes it."""

from collections.abc import Iterator, Sequence

from workbench.morphology.reading import AnalysedWord, Reading, Source
from workbench.text.buckwalter import to_buckwalter

_RULE = "-" * 14
_PREDICTED = ("asp", "cas", "enc0", "gen", "mod", "num", "per", "pos", "prc0", "prc1", "prc2", "prc3", "stt", "vox")
_LISTED = ("pos", "prc3", "prc2", "prc1", "prc0", "per", "asp", "vox", "mod", "gen", "num", "stt", "cas", "enc0", "rat")


def mada_lines(words: Sequence[AnalysedWord]) -> Iterator[str]:
    """One sentence. The best reading is starred; MADA marks a tie with `^` and the rest with `_`."""
    yield " ".join([";;; SENTENCE", *map(_written, words)])
    for word in words:
        yield f";;WORD {_written(word)}"
        yield f";;SVM_PREDICTIONS: {_written(word)} {_features(word.best, _PREDICTED)}"
        for place, (reading, score) in enumerate(zip(word.readings, word.scores, strict=True)):
            mark = "*" if place == 0 else "^" if score == word.scores[0] else "_"
            yield f"{mark}{score:.6f} {_analysis(reading)}"
        yield _RULE
    yield "SENTENCE BREAK"
    yield _RULE


def _written(word: AnalysedWord) -> str:
    # Without MADA's prefix, a Latin word would be read as Buckwalter.
    return f"@@LAT@@{word.text}" if word.best.source is Source.FOREIGN else to_buckwalter(word.text)


def _features(reading: Reading, names: Sequence[str]) -> str:
    return " ".join(f"{name}:{getattr(reading, name)}" for name in names)


def _analysis(reading: Reading) -> str:
    gloss = reading.stem.gloss or "NO_ANALYSIS"
    return to_buckwalter(
        f"diac:{reading.diac} lex:{reading.lemma_id} bw:{reading.bw} gloss:{gloss} {_features(reading, _LISTED)} "
        f"source:{reading.as_camel()['source']} stem:{reading.stem.diac} stemcat:{reading.stem.category or 'na'}"
    )
