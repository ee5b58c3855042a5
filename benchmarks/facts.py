"""Facts in drafts and in the checks, on model-written sentences of contracts, certificates and software strings.

    python -m benchmarks.facts [FILE.tsv...] [--list]

A row has a kind, the source's language, the source, a right translation, the same with one fact changed, and a
pattern for each fact that any right translation matches. `--list` prints each draft and each miss.
"""

import argparse
import csv
import json
import re
from collections import Counter
from pathlib import Path

from benchmarks.corpora import CASES
from benchmarks.harness import fresh_home, report, run
from workbench.text.script import bare, western_digits

_AS_PATTERNS_HAVE_IT = str.maketrans("\u066c\u066b\u0623\u0625\u0622", ",.\u0627\u0627\u0627")

Row = dict[str, str]


def _errors(rows: list[Row], targets: list[str], languages: tuple[str, ...]) -> list[list[str]]:
    text = "".join(f"{row['source']}\t{target}\n" for row, target in zip(rows, targets, strict=True))
    lines = run("check", "-", "--json", *languages, text=text).output.splitlines()
    return [[each["message"] for each in json.loads(line)["findings"] if each.get("error")] for line in lines]


def _missed(row: Row, draft: str) -> list[str]:
    plain = western_digits(bare(draft)).translate(_AS_PATTERNS_HAVE_IT)
    # A fact in double brackets is there, but not placed.
    plain = re.sub(r"\[\[.*?\]\]", "", plain)
    flags = re.NOFLAG if row["kind"] == "markup" else re.IGNORECASE
    return [pattern for pattern in row["facts"].split(" ;; ") if not re.search(pattern, plain, flags)]


def measure(path: Path, *, lists: bool) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        every = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    misses: dict[str, Counter[str]] = {name: Counter() for name in ("draft", "silent", "unfound", "flagged")}
    for source, target in (("en", "ar"), ("ar", "en")):
        rows, languages = [row for row in every if row["from"] == source], ("--from", source, "--to", target)
        drafts = run(
            "translate", "-", *languages, text="".join(f"{row['source']}\n" for row in rows)
        ).output.splitlines()
        targets = [*drafts, *(row["wrong"] for row in rows), *(row["right"] for row in rows)]
        errors = _errors(rows * 3, targets, languages)
        for at, (row, draft) in enumerate(zip(rows, drafts, strict=True)):
            in_draft, in_wrong, in_right = errors[at :: len(rows)]
            missed = _missed(row, draft)
            outcomes = {
                "draft": (len(missed), draft, *in_draft),
                "silent": (bool(missed) and not in_draft,),
                "unfound": (not in_wrong, row["wrong"]),
                "flagged": (bool(in_right), row["right"], *in_right),
            }
            if lists and not missed:
                print("right", row["kind"], row["source"], draft, *in_draft, sep=" | ")
            for name, (count, *shown) in outcomes.items():
                misses[name][row["kind"]] += count
                if lists and count and shown:
                    print(name, row["kind"], row["source"], *shown, sep=" | ")
    facts = sum(len(row["facts"].split(" ;; ")) for row in every)
    report(
        f"{path.name}: facts right in the drafts, of {facts}",
        100 - 100 * misses["draft"].total() / facts,
        "%",
        least=97,
    )
    report("  drafts with a wrong fact and no error", 100 * misses["silent"].total() / len(every), "%")
    report(f"  changed facts found, of {len(every)}", 100 - 100 * misses["unfound"].total() / len(every), "%", least=97)
    report("  right twins with an error", 100 * misses["flagged"].total() / len(every), "%", most=2)
    for name, kinds in misses.items():
        print("   ", name, dict((+kinds).most_common()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    with fresh_home():
        for file in options.files or sorted(CASES.glob("facts*.tsv")):
            measure(file, lists=options.list)
