"""Aligning two files, and writing the pairs as TMX or into a memory."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.aligner.alignment import align
from workbench.aligner.pairs import Alignment, Sentence, part_of
from workbench.documents import plain_text
from workbench.documents.document import Document
from workbench.documents.formats import format_for
from workbench.errors import UserError
from workbench.memory.doubts import is_unreviewed, with_confidence
from workbench.memory.exchange.reading import ImportReport
from workbench.memory.exchange.tmx_writer import unit_markup, write_tmx
from workbench.memory.memory import Memory
from workbench.memory.units import Unit
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.storage.files import explained, naming, read_file, refuse_garbled
from workbench.text.languages import ARABIC, LanguagePair, guess_language, is_right_to_left
from workbench.text.sentences import sentence_spans

MAX_SENTENCES = 50_000
_SEGMENTED_SHARE = 0.6
_MOST_IN_A_LINE = 3


class AlignedFile:
    """A document's language and its sentences."""

    def __init__(self, path: Path, language: str | None) -> None:
        data = read_file(path)
        with naming(path):
            reader = format_for(path.name, data)
            document = reader.read(data, LanguagePair())
            refuse_garbled(data, document.texts())
            script, declared = _script_of(document), document.source_language
            # A translation often still declares the language of its original.
            self.language = language or (
                declared if declared and is_right_to_left(declared) == (script == ARABIC) else script
            )
            self._is_plain = reader is plain_text
            self._passages = [
                (passage.source, sentence_spans(passage.source.text, self.language)) for passage in document.passages
            ]
            count = sum(len(spans) for _, spans in self._passages)
            if not count:
                raise UserError("the file has no text to align.")
            if count > MAX_SENTENCES:
                raise UserError("the file has over {limit:,} sentences. Align it in parts.", limit=MAX_SENTENCES)

    @property
    def is_segmented(self) -> bool:
        """Whether it is a text file that someone has already cut into a segment a line."""
        lengths = [(len(text.text), len(spans) == 1) for text, spans in self._passages]
        single = sum(length for length, is_single in lengths if is_single)
        return self._is_plain and single >= _SEGMENTED_SHARE * sum(length for length, _ in lengths)

    def sentences(self, by_line: bool) -> list[Sentence]:
        sentences = []
        for text, spans in self._passages:
            cuts = [(spans[0][0], spans[-1][1])] if by_line and 0 < len(spans) <= _MOST_IN_A_LINE else spans
            sentences += [Sentence(part_of(text, *span), by_line or span == cuts[-1]) for span in cuts]
        return sentences


def align_files(
    original: Path,
    translation: Path,
    morphology: Callable[[], Morphology],
    source: str | None = None,
    target: str | None = None,
    progress: Progress = unreported,
) -> Alignment:
    """A language that is not given is what its file says, or else English or Arabic by the script."""
    files = AlignedFile(original, source), AlignedFile(translation, target)
    languages = LanguagePair(files[0].language, files[1].language)
    if languages.source == languages.target:
        raise UserError("{first} and {second} seem to be in one language.", first=original, second=translation)
    by_line = all(file.is_segmented for file in files)
    lexicon = morphology().lexicon() if languages.is_arabic_and_english else None
    pairs = align(files[0].sentences(by_line), files[1].sentences(by_line), lexicon, progress)
    return Alignment(pairs, languages, (original, translation))


def write_pairs(alignment: Alignment, path: Path) -> int:
    """Write the pairs that are kept as TMX, each with its confidence, and return how many there are."""
    originals = chain(alignment.originals, *alignment.documents)
    if path.exists() and any(original.exists() and original.samefile(path) for original in originals):
        raise UserError("{path} is one of the two documents. Choose another name for the pairs.", path=path)
    units = list(_units(alignment))
    return write_tmx(path, units, len(units), unreported)


def add_pairs(alignment: Alignment, memory: Memory, progress: Progress = unreported) -> ImportReport:
    with explained(memory.folder), TemporaryDirectory(dir=memory.folder, ignore_cleanup_errors=True) as folder:
        write_pairs(alignment, path := Path(folder, "pairs.tmx"))
        report = memory.import_file(path, alignment.languages, progress)
    # A pair that went in unreviewed, and has now been accepted, is no news to an import.
    for pair in alignment.pairs if report.skipped else ():
        for unit in memory.history(pair.source.text, alignment.languages)[:1] if pair.confidence == 1 else ():
            if is_unreviewed(unit) and pair.is_kept and unit.target.text == pair.target.text:
                memory.edit(stored := memory.get([unit.id])[unit.id], stored.source, stored.target)
    return report


def _units(alignment: Alignment) -> Iterator[Unit]:
    for origin, pairs in groupby(alignment.pairs, lambda pair: pair.origin or alignment.originals[0].name):
        context = ""
        for pair in pairs:
            if pair.is_kept:
                unit = Unit(pair.source, pair.target, alignment.languages, context, origin=origin)
                yield replace(unit, markup=with_confidence(unit_markup(unit), pair.confidence))
            context = pair.sources[-1].text if pair.sources else context


def _script_of(document: Document) -> str:
    return guess_language("\n".join(passage.source.text for passage in document.passages[:500]))
