"""Aligning two files, and writing the pairs as TMX or into a memory."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.aligner.alignment import align
from workbench.aligner.evidence import MOST_JOINED
from workbench.aligner.pairs import Alignment, Sentence, part_of
from workbench.documents import plain_text
from workbench.documents.document import Document
from workbench.documents.formats import format_for
from workbench.errors import UserError
from workbench.memory.exchange.reading import ImportReport
from workbench.memory.exchange.tmx_writer import unit_markup, write_tmx
from workbench.memory.memory import Memory
from workbench.memory.units import Unit
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.storage.files import explained, naming, read_file
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, guess_language, is_right_to_left
from workbench.text.sentences import sentence_spans

MAX_SENTENCES = 50_000
_SEGMENTED_SHARE = 0.6


class _File:
    def __init__(self, path: Path, language: str | None) -> None:
        data = read_file(path)
        with naming(path):
            reader = format_for(path.name, data)
            document = reader.read(data, LanguagePair())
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
            cuts = [(spans[0][0], spans[-1][1])] if by_line and 0 < len(spans) <= MOST_JOINED else spans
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
    files = _File(original, source), _File(translation, target)
    languages = LanguagePair(files[0].language, files[1].language)
    if languages.source == languages.target:
        raise UserError("{first} and {second} seem to be in one language.", first=original, second=translation)
    by_line = all(file.is_segmented for file in files)
    lexicon = morphology().lexicon() if {languages.source, languages.target} == {ARABIC, ENGLISH} else None
    pairs = align(files[0].sentences(by_line), files[1].sentences(by_line), lexicon, progress)
    return Alignment(pairs, languages, (original, translation))


def write_pairs(alignment: Alignment, path: Path) -> int:
    """Write the pairs that are kept as TMX, each with its confidence, and return how many there are."""
    if path.exists() and any(original.exists() and original.samefile(path) for original in alignment.originals):
        raise UserError("{path} is one of the two documents. Choose another name for the pairs.", path=path)
    units, context = [], ""
    for pair in alignment.pairs:
        if pair.is_kept:
            unit = Unit(pair.source, pair.target, alignment.languages, context, origin=alignment.originals[0].name)
            confidence = f'<prop type="x-confidence">{pair.confidence:.2f}</prop><tuv'
            units.append(replace(unit, markup=unit_markup(unit).replace("<tuv", confidence, 1)))
        context = pair.sources[-1].text if pair.sources else context
    return write_tmx(path, units, len(units), unreported)


def add_pairs(alignment: Alignment, memory: Memory, progress: Progress = unreported) -> ImportReport:
    with explained(memory.folder), TemporaryDirectory(dir=memory.folder) as folder:
        write_pairs(alignment, path := Path(folder, "pairs.tmx"))
        return memory.import_file(path, alignment.languages, progress)


def _script_of(document: Document) -> str:
    return guess_language("\n".join(passage.source.text for passage in document.passages[:500]))
