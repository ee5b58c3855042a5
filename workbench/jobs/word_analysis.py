"""The analysis that translators quote from: how many words the memory and repetitions already cover."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from workbench.documents.document import Leverage
from workbench.documents.new_csv import new_csv
from workbench.errors import UserError
from workbench.jobs.job import context_of
from workbench.jobs.rates import Rates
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
    has_machine = any(each.leverage and each.leverage.is_machine for _, segments in files for each in segments)
    shown = [band for band in Band if has_machine or band is not Band.MACHINE]
    for name, segments in files:
        bands = dict.fromkeys(shown, Count())
        contexts = map(context_of, segments, [None, *segments])
        sources = [(segment.source, context) for segment, context in zip(segments, contexts, strict=True)]
        for segment, exact in zip(segments, memories.exact(client, sources, languages), strict=True):
            if not done % 50:
                progress(done, total)
            done += 1
            # The agency pays by what its own tool found, whatever our memory holds.
            theirs = segment.leverage or Leverage()
            score = theirs.percent or (exact.score if exact and not theirs.is_machine else 0)
            if segment.locked:
                band = Band.LOCKED
            elif score >= 100:
                band = Band.IN_CONTEXT if score > 100 else Band.EXACT
            elif segment.wording in seen:
                band = Band.REPETITION
            else:
                seen.add(segment.wording)
                if has_units and not (score or theirs.is_machine):
                    score = memories.best_score(client, segment.source, languages)
                band = Band.MACHINE if theirs.is_machine else next(band for least, band in _FUZZY if score >= least)
            text = segment.source.text
            bands[band] += Count(1, count_words(text), sum(map(len, bare(text).split())))
        analysis.append(Counts(name, bands))
    return [*analysis, Counts(None, {band: sum((each.bands[band] for each in analysis), Count()) for band in shown})]


def export(analysis: Sequence[Counts], path: Path, rates: Rates) -> None:
    """Write one table, as CSV or XLSX by the file's name."""
    from workbench.documents.office.sheets import new_workbook

    priced = ("% of rate", f"Price {rates.currency}".strip()) if rates.per_word else ()
    rows: list[Sequence[str | float]] = [("File", "Band", "Segments", "Words", "Characters", "% of words", *priced)]
    for counts in analysis:
        shares: list[str | int] = [*(rates.shares[band] for band in counts.bands), ""]
        for line, share, price in zip(counts.lines(), shares, rates.prices(counts), strict=True):
            rows.append((counts.name or "All files", *line, *((share, float(price)) if priced else ())))
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError("{path}: an analysis is exported to a file whose name ends in .csv or .xlsx.", path=path)
    write_file(path, new_csv(rows) if suffix == ".csv" else new_workbook(rows, ()))
