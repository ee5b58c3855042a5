"""The faults that release 0.1.0 missed, and its false alarms."""

from workbench.text.tagged import TaggedText


def test_each_is_found_or_left_alone(checkers, shared):
    rows = [line.split("\t") for line in (shared / "cases/drafts.tsv").read_text(encoding="utf-8").splitlines()]
    cases = [(pair, wanted) for kind, _, pair, wanted, _ in rows if kind.startswith("check-") and "→" in pair]
    assert cases
    for pair, wanted in cases:
        findings = checkers["ar"].check(*map(TaggedText, pair.split("→")))
        assert bool(findings) == (wanted != "no finding"), pair
        assert wanted.startswith(("a finding", "no finding")) or findings[0].fix == wanted
