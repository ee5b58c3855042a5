import csv

from hypothesis import given
from hypothesis import strategies as st

from workbench.checks.finding import Finding, Span
from workbench.checks.table import RULES
from workbench.checks.unfinished import carried
from workbench.shipped import RESOURCES
from workbench.text.script import DIACRITICS, DIRECTION_MARKS, KASHIDA
from workbench.text.tagged import TaggedText

PIECES = 'في|هذا|الشركة|الجديد|قال|لم|ثلاث|كتب|و|الى|the|not|million|1|٢|,000|%s|<b>|C++|²|😀|ﻻ|ﷺ| | | |.|,|،|؟|(|"|\n'
TEXTS = st.lists(st.sampled_from([*PIECES.split("|"), KASHIDA, *DIACRITICS[:2], *DIRECTION_MARKS]), max_size=14).map(
    "".join
)
RULE_BY_REASON = {
    "number changed": "number",
    "numeral's gender": "numeral-agreement",
    "11 to 99 take a singular": "numeral-agreement",
    "Latin comma and question mark": "punctuation",
    "a stray kashida": "kashida",
    "hamza and ta marbuta": "orthography",
    "adjective's gender": "adjective-agreement",
    "demonstrative's gender": "demonstrative-agreement",
    "plural verb before its subject": "verb-agreement",
    "verb's gender": "verb-agreement",
    "case shown in letters": "case",
    "negation lost": "negation",
    "ordinary word left in English": "untranslated",
    "shows as ++C": "scrambled",
    "groups show reversed": "scrambled",
    "placeholder damaged": "placeholder",
    "word doubled": "doubled-word",
}


def test_each_shared_case_is_right_for_its_own_reason(found, shared):
    lines = (shared / "cases" / "checks.tsv").read_text("utf-8").splitlines()[1:]
    for source, target, flagged, reason in csv.reader(lines, delimiter="\t"):
        rules = {rule for rule, _, _ in found(source, target)}
        assert rules == ({RULE_BY_REASON[reason]} if flagged == "1" else set()), target


@given(TEXTS, TEXTS, st.sampled_from(["ar", "en"]))
def test_any_text_gives_findings_that_lie_inside_it_and_fixes_that_change_it(checkers, source, target, into):
    for finding in checkers[into].check(TaggedText(source), TaggedText(target)):
        assert 0 <= finding.start <= finding.end <= len(target)
        assert finding.fix != target[finding.start : finding.end]
        assert finding.message


@given(st.text("ab ", max_size=12), st.text("ab ", max_size=12), st.integers(0, 11), st.integers(1, 4))
def test_a_finding_carried_over_an_edit_marks_the_same_letters(old, new, start, length):
    place = Span(start, start + length)
    if place.end <= len(old):
        for finding in carried([Finding("", place)], old, new):
            assert new[finding.start : finding.end] == old[place.start : place.end]


def test_every_rule_is_documented():
    page = (RESOURCES.parent / "docs" / "checks.md").read_text("utf-8")
    assert [rule.name for rule in RULES if f"`{rule.name}`" not in page] == []
