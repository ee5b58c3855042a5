"""Desegmenting accuracy on FLORES dev, and the speed of `segment` beside stock camel-tools.

`--words` is the size of the text for `speed`. The peer takes most of the time.
"""

import gzip
import os
import sys

from benchmarks.corpora import CALIMA, lexicons, lines
from benchmarks.harness import command_line, report, run
from workbench.morphology.schemes.desegmenting import groups
from workbench.morphology.schemes.joining import with_proclitics, with_pronoun

_TARGETS = {"enriched": 0.3, "reduced": 5, "fully-reduced": None}
_STOCK = """
import sys
from camel_tools.disambig.mle import MLEDisambiguator
from camel_tools.morphology.analyzer import Analyzer
from camel_tools.morphology.database import MorphologyDB
from camel_tools.tokenizers.morphological import MorphologicalTokenizer
from camel_tools.tokenizers.word import simple_word_tokenize

disambiguator = MLEDisambiguator(Analyzer(MorphologyDB(sys.argv[1]), "NOAN_PROP"), cache_size=1_000_000)
tokenizer = MorphologicalTokenizer(disambiguator, "d3tok", split=True)
for line in sys.stdin:
    print(*tokenizer.tokenize(simple_word_tokenize(line)))
"""


def wrong(output: list[str], reference: list[str]) -> float:
    return 100 * sum(line != right for line, right in zip(output, reference, strict=True)) / len(reference)


def by_rules(line: str) -> str:
    return " ".join(
        with_proclitics(group.prefixes, with_pronoun(group.host, "".join(group.suffixes))[0]) for group in groups(line)
    )


def accuracy() -> None:
    text = "\n".join(lines("systems/flores-dev.ar"))
    for lexicon, _ in lexicons():
        reference = run("segment", "-", "--scheme", "ON", text=text).output.splitlines()
        for spelling, target in _TARGETS.items():
            tokens = run("segment", "-", "--scheme", "D3", "--normalisation", spelling, text=text).output
            joined = run("desegment", "-", "--scheme", "D3", text=tokens).output.splitlines()
            report(f"{lexicon}: D3, {spelling}: sentences wrong", wrong(joined, reference), "%", most=target)
            report("    by the rules alone", wrong(list(map(by_rules, tokens.splitlines())), reference), "%")
        for scheme in ("D1", "D2", "S2", "TB", "MR"):
            tokens = run("segment", "-", "--scheme", scheme, text=text).output
            joined = run("desegment", "-", "--scheme", scheme, text=tokens).output.splitlines()
            report(f"{lexicon}: {scheme}, enriched: sentences wrong", wrong(joined, reference), "%")


def speed(size: int) -> None:
    """The peer's cache is large enough never to evict. It has no D3 for the built-in lexicon, so both use calima."""
    text, words, wikipedia = "", 0, lines("text/wikipedia-ar.txt.xz")
    while words < size and (line := next(wikipedia, None)) is not None:
        text += f"{line}\n"
        words += len(line.split())
    for lexicon, home in lexicons():
        folder = home.root
        ours = run("segment", "-", "--scheme", "D3", text=text)
        report(f"{lexicon}: segment, {size:,} words", ours.cpu_seconds, "CPU s")
        report("    peak memory", ours.peak_mb, "MB")
        if lexicon == "calima-msa-r13":
            (folder / "morphology.db").write_bytes(gzip.decompress(CALIMA.read_bytes()))
            (folder / "catalogue.json").write_text('{"version": "1.6.0", "packages": {}, "components": {}}')
            os.environ["CAMELTOOLS_DATA"] = str(folder)
            stock = run("-c", _STOCK, folder / "morphology.db", text=text, program=sys.executable)
            report("stock camel-tools, the same", stock.cpu_seconds, "CPU s")
            report("    peak memory", stock.peak_mb, "MB")
            report("speed against stock camel-tools, by CPU time", stock.cpu_seconds / ours.cpu_seconds, "x", least=5)
            report("    by the clock", stock.seconds / ours.seconds, "x", least=5)


if __name__ == "__main__":
    options = command_line(accuracy, speed, words=1_000_000)
    if accuracy in options.parts:
        accuracy()
    if speed in options.parts:
        speed(options.words)
