"""Term recognition against gold lemmas, and speed with 100,000 terms, each beside a plain search for the letters."""

import csv
import json
import lzma
import random
import time
from collections import Counter
from contextlib import closing
from itertools import groupby

from benchmarks.alignment import bitext
from benchmarks.harness import SHARED, fresh_home, percentile, report, run
from workbench.documents.new_csv import new_csv
from workbench.memory.terms.term import Term
from workbench.morphology.entries import letters_of, lex_of
from workbench.text.languages import LanguagePair
from workbench.text.script import fold
from workbench.workspace import Workspace

AR_EN = LanguagePair("ar", "en")
TERMS = 100_000


def cases(workspace: Workspace, lexicon: str) -> None:
    with (SHARED / "cases/terms.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    right = sum(bool(workspace.termbases.locate(row["term"], row["text"], "ar")) == int(row["found"]) for row in rows)
    report(f"{lexicon}: shared cases right", right, least=len(rows))


def lemmas(workspace: Workspace, lexicon: str) -> None:
    """Every noun lemma of ZAEBUC is a term. A hit is right if its word has that gold lemma."""
    with lzma.open(SHARED / "data/morphology/zaebuc/zaebuc-data.csv.xz", "rt", encoding="utf-8-sig") as file:
        rows = [row | {"lex": letters_of(lex_of(row["gold_lex"]))} for row in csv.DictReader(file)]
    nouns = {row["lex"] for row in rows if row["gold_pos"] == "noun" and len(row["lex"]) > 2}
    workspace.termbases.change(add=[Term(noun, "term", AR_EN) for noun in nouns])
    counts: Counter[str] = Counter()
    for _, grouped in groupby(rows, lambda row: row["sentence_index"]):
        text, gold, wanted, plain = "", set(), set(), set()
        for row in grouped:
            gold.add((len(text), row["lex"]))
            if row["lex"] in nouns and row["gold_pos"] == "noun":
                wanted.add((len(text), row["lex"]))
            plain |= {(len(text), row["word"])} if row["word"] in nouns else set()
            text += row["word"].strip() + " "
        found = {(hit.start, hit.term.source) for hit in workspace.termbases.find(None, text, AR_EN)}
        for name, hits in ("ours", found), ("plain", plain):
            counts.update({f"{name} hits": len(hits), f"{name} right": len(hits & gold), name: len(hits & wanted)})
        counts["wanted"] += len(wanted)
    for name, title in ("ours", lexicon), ("plain", "  whole words as written"):
        report(f"{title}: recall on ZAEBUC nouns", 100 * counts[name] / counts["wanted"], "%")
        report(f"{title}: precision", 100 * counts[f"{name} right"] / counts[f"{name} hits"], "%")


def speed(workspace: Workspace) -> None:
    pairs = bitext("open-bitext.tsv.xz")
    short = sorted({pair for pair in pairs if all(0 < len(side.split()) <= 4 for side in pair)})
    terms = random.Random(1).sample(short, TERMS)
    path = workspace.home.root / "terms.csv"
    path.write_bytes(new_csv([("en", "ar"), *terms]))
    imported = run("terms", "import", path, "--json")
    report(f"import of {json.loads(imported.output)['added']:,} terms: processor time", imported.cpu_seconds, "s")
    sentences = bitext("tico19-test.tsv.xz")[300::6]
    for side, languages in enumerate((AR_EN.reversed(), AR_EN)):
        workspace.termbases.find(None, terms[0][side], languages)
        folded, times, scans = [fold(term[side]) for term in terms], [], []
        for pair in sentences:
            start = time.process_time()
            workspace.termbases.find(None, pair[side], languages)
            times.append(time.process_time() - start)
        for pair in sentences[::10]:
            start, text = time.process_time(), fold(pair[side])
            sum(term in text for term in folded)
            scans.append(time.process_time() - start)
        report(f"{languages}: look-up, median", 1000 * percentile(times, 50), "ms")
        report(f"{languages}: look-up, p95", 1000 * percentile(times, 95), "ms", most=50)
        report("  a scan for each term's letters, median", 1000 * percentile(scans, 50), "ms")


if __name__ == "__main__":
    with fresh_home() as home, closing(Workspace(home)) as space:
        speed(space)
    for name in ("built-in", "calima-msa-r13"):
        with fresh_home() as home, closing(Workspace(home)) as space:
            if name != "built-in":
                space.morphology.lexicons.add(SHARED / "data/lexicons" / name / "morphology.db.gz")
            cases(space, name)
            lemmas(space, name)
