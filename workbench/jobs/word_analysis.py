"""The analysis that translators quote from: how many words the memory and repetitions already cover."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from workbench.documents.new_csv import new_csv
from workbench.errors import UserError
from workbench.jobs.job import context_of
from workbench.jobs.segment import Segment
from workbench.jobs.word_counts import Band, Count, Counts
from workbench.memory.memories import Memories
from workbench.progress import Progress, unreported
from workbench.storage.files import write_file
from workbench.text.languages import LanguagePair
from workbench.text.script import bare
from workbench.text.words import count_words

_FUZZY = (95, Band.FROM_95), (85, Band.FROM_85), (75, Band.FROM_75), (50, Band.FROM_50), (0, Band.NEW)


def analyse(
    files: Sequence[tuple[str, Sequence[Segment]]],
    memories: Memories,
    client: str | None,
    languages: LanguagePair,
    progress: Progress = unreported,
) -> list[Counts]:
    """The counts of each named file, and last those of all. A repetition may repeat a segment of an earlier file."""
    seen: set[Hashable] = set()
    analysis, done, total = [], 0, sum(len(segments) for _, segments in files)
    has_units = any(memory.count() for memory in memories.consulted(client))
    for name, segments in files:
        bands = dict.fromkeys(Band, Count())
        contexts = map(context_of, segments, [None, *segments])
        sources = [(segment.source, context) for segment, context in zip(segments, contexts, strict=True)]
        for segment, exact in zip(segments, memories.exact(client, sources, languages), strict=True):
            if not done % 50:
                progress(done, total)
            done += 1
            if segment.locked:
                band = Band.LOCKED
            elif exact:
                band = Band.IN_CONTEXT if exact.score > 100 else Band.EXACT
            elif segment.wording in seen:
                band = Band.REPETITION
            else:
                seen.add(segment.wording)
                score = memories.best_score(client, segment.source, languages) if has_units else 0
                band = next(band for least, band in _FUZZY if score >= least)
            text = segment.source.text
            bands[band] += Count(1, count_words(text), sum(map(len, bare(text).split())))
        analysis.append(Counts(name, bands))
    return [*analysis, Counts(None, {band: sum((each.bands[band] for each in analysis), Count()) for band in Band})]


def export(analysis: Sequence[Counts], path: Path) -> None:
    """Write one table, as CSV or XLSX by the file's name."""
    from workbench.documents.office.sheets import new_workbook

    rows: list[Sequence[str | float]] = [("File", "Band", "Segments", "Words", "Characters", "% of words")]
    rows += [(counts.name or "All files", *line) for counts in analysis for line in counts.lines()]
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError("{path}: an analysis is exported to a file whose name ends in .csv or .xlsx.", path=path)
    write_file(path, new_csv(rows) if suffix == ".csv" else new_workbook(rows, ()))
