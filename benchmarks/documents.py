"""Drafts of whole contracts, judgments, certificates, apps and slides, against their model-written translations."""

from collections import defaultdict

from sacrebleu import corpus_chrf

from benchmarks.corpora import DIRECTIONS, document_rows, facing
from benchmarks.harness import command_line, fresh_home, report, run


def drafts() -> None:
    for languages in DIRECTIONS:
        rows = [row for row in document_rows() if row.language == languages.source]
        sources, references = zip(*facing(((row.english, row.arabic) for row in rows), languages), strict=True)
        options = "--from", languages.source, "--to", languages.target
        with fresh_home():
            drafted = run("translate", "-", *options, text="".join(f"{each}\n" for each in sources)).output.splitlines()
        by_kind = defaultdict(list)
        for row, draft, reference in zip(rows, drafted, references, strict=True):
            by_kind[row.kind].append((draft, reference))
        for kind, pairs in by_kind.items():
            ours, theirs = zip(*pairs, strict=True)
            report(f"{len(pairs)} segments, {kind}, {languages}: chrF", corpus_chrf(ours, [theirs]).score)


if __name__ == "__main__":
    for part in command_line(drafts).parts:
        part()
