"""The analysis of a long document against a large memory, beside searching the memory for each of its lines."""

import json

from benchmarks.alignment import bitext
from benchmarks.harness import fresh_home, report, run
from workbench.documents.new_csv import new_csv

UNITS = 100_000
LINES = 2_000

if __name__ == "__main__":
    pairs = bitext("open-bitext.tsv.xz", "aquifer_study_notes", "aquifer_translation_notes", "aquifer_questions")
    with fresh_home() as home:
        (home.root / "memory.csv").write_bytes(new_csv([("en", "ar"), *pairs[:UNITS]]))
        run("memory", "import", home.root / "memory.csv")
        document = home.root / "document.txt"
        document.write_text("\n".join(english for english, _ in pairs[UNITS - LINES // 4 :][:LINES]), "utf-8")
        quoted, searched = run("quote", document, "--json"), run("memory", "search", document, "--json")
    words = json.loads(quoted.output.splitlines()[-1])["words"]
    report(f"analysis of {words:,} words against {UNITS:,} units: processor time", quoted.cpu_seconds, "s")
    report("  beside `memory search` of its lines", quoted.cpu_seconds / searched.cpu_seconds, "times", most=1)
