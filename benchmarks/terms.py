"""Term recognition against gold lemmas, and speed with 100,000 terms, each beside a plain search for the letters."""

import csv
import json
import random
import time
from collections import Counter
from contextlib import closing
from functools import partial

from benchmarks.corpora import DIRECTIONS, lexicons, short_phrases, tico, zaebuc
from benchmarks.harness import SHARED, command_line, fresh_home, milliseconds_each, percentile, report, run
from workbench.documents.new_csv import new_csv
from workbench.language.letters import letters_of
from workbench.memory.terms.term import Term
from workbench.morphology.entries import lex_of
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.script import fold

AR_EN = LanguagePair("ar", "en")
TERMS = 100_000


def cases(workspace: Workspace, lexicon: str) -> None:
    with (SHARED / "cases/terms.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    right = sum(bool(workspace.termbases.locate(row["term"], row["text"], "ar")) == int(row["found"]) for row in rows)
    report(f"{lexicon}: shared cases right", right, least=len(rows))


def lemmas(workspace: Workspace, lexicon: str) -> None:
    """Every noun lemma of ZAEBUC is a term. A hit is right if its word has that gold lemma."""
    sentences = [[row | {"lex": letters_of(lex_of(row["gold_lex"]))} for row in rows] for rows in zaebuc()]
    nouns = {row["lex"] for rows in sentences for row in rows if row["gold_pos"] == "noun" and len(row["lex"]) > 2}
    workspace.termbases.change(add=[Term(noun, "term", AR_EN) for noun in nouns])
    counts: Counter[str] = Counter()
    for rows in sentences:
        text, gold, wanted, plain = "", set(), set(), set()
        for row in rows:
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


def accuracy() -> None:
    for name, home in lexicons():
        with closing(Workspace(home)) as workspace:
            cases(workspace, name)
            lemmas(workspace, name)


def speed() -> None:
    terms, sentences = random.Random(1).sample(short_phrases(), TERMS), tico()[300::6]
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        path = home.root / "terms.csv"
        path.write_bytes(new_csv([("en", "ar"), *terms]))
        imported = run("terms", "import", path, "--json")
        report(f"Import of {json.loads(imported.output)['added']:,} terms", imported.cpu_seconds, "CPU s")
        for side, languages in enumerate(DIRECTIONS):
            find = partial(workspace.termbases.find, None, languages=languages)
            texts, scan = [pair[side] for pair in sentences], partial(_scan, [fold(term[side]) for term in terms])
            find(terms[0][side])
            times = milliseconds_each(find, texts, time.process_time)
            ours, scans = percentile(times, 50), milliseconds_each(scan, texts[::10], time.process_time)
            report(f"{languages}: look-up, median", ours, "CPU ms")
            report(f"{languages}: look-up, p95", percentile(times, 95), "CPU ms", most=50)
            report(f"{languages}: speed against a scan for the letters", percentile(scans, 50) / ours, "times", least=2)


def _scan(terms: list[str], text: str) -> list[str]:
    folded = fold(text)
    return [term for term in terms if term in folded]


if __name__ == "__main__":
    for part in command_line(speed, accuracy).parts:
        part()
