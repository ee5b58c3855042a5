"""Running every QA check on a translation."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from workbench.checks.context import CheckContext
from workbench.checks.fidelity.unvouched import with_one_warning
from workbench.checks.finding import Finding, Kind
from workbench.checks.markup.wordings import flat_pairs
from workbench.checks.pair import Pair, Side
from workbench.checks.rule import Rule
from workbench.checks.spelling.names import is_source_name
from workbench.checks.spelling.neighbours import suggestions
from workbench.checks.table import RULES
from workbench.documents.room import Fit
from workbench.language import english_words
from workbench.morphology.pins import Pins
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.markup.string_format import UNSTATED, StringFormat
from workbench.text.script import bare, has_arabic
from workbench.text.tagged import TaggedText

_OF_THE_WHOLE = ("plural", "plural-forms", "code", "consistency", "length", "overflow")
"""The rules that read a plural or a select as it is written, and not sentence by sentence."""


class Checker:
    """A checker serves any thread. It remembers what it learns of each word: make another when resources change."""

    def __init__(
        self,
        context: CheckContext,
        languages: LanguagePair,
        off: Collection[str] = (),
        standard: Callable[[TaggedText], TaggedText] = lambda source: source,
    ) -> None:
        """`standard` gives the Standard version of an Arabic source, which is the one that the rules can read."""
        self._standard = standard
        self.context = context
        self.languages = languages
        self.rules = [rule for rule in RULES if rule.language in (None, languages.target) and rule.name not in off]

    def check(
        self,
        source: TaggedText,
        target: TaggedText,
        rivals: Sequence[TaggedText] = (),
        pins: Pins | None = None,
        variant: str = "",
        stated: StringFormat = UNSTATED,
        fit: Fit | None = None,
        uncertain: Sequence[str] = (),
        draft: TaggedText | None = None,
    ) -> list[Finding]:
        """The errors first, and each sort in reading order with the placeless last. The arguments are a `Pair`'s."""
        read = self._standard(source) if self.languages.source == ARABIC else source
        sides = Side(read, self.languages.source), Side(target, self.languages.target)
        pins = pins if read == source else None
        pair = Pair(*sides, self.context, rivals, pins, variant, stated, fit=fit, uncertain=uncertain, draft=draft)
        findings = with_one_warning(
            self._in_branches(pair) if target.text.strip() and pair.has_branches else self._found(pair, self.rules)
        )
        if read != source:
            findings = [replace(finding, in_source=None) for finding in findings]
        return sorted(findings, key=lambda finding: (not finding.is_error, not finding.end, finding.start))

    def _in_branches(self, pair: Pair) -> list[Finding]:
        """Words outside the branches are in every sentence, and what is found in them is said once."""
        findings = self._found(pair, [rule for rule in self.rules if rule.name in _OF_THE_WHOLE])
        if any(finding.rule == "plural" for finding in findings):
            return findings
        rules = [rule for rule in self.rules if rule.name not in _OF_THE_WHOLE or rule.name == "code"]
        placed = (flat.placed(finding) for flat in flat_pairs(pair) for finding in self._found(flat.pair, rules))
        return findings + list({(each.rule, each.place, each.message): each for each in placed}.values())

    def _found(self, pair: Pair, rules: Sequence[Rule]) -> list[Finding]:
        rules = [rule for rule in rules if pair.target.text.strip() or rule.name == "omission"]
        if pair.may_say_the_count and not any(map(str.isdigit, pair.source.prose)):
            rules = [rule for rule in rules if rule.name != "number"]
        if pair.variant.endswith("zero"):
            rules = [rule for rule in rules if rule.name != "negation"]
        findings = [replace(finding, rule=rule.name, kind=rule.kind) for rule in rules for finding in rule.check(pair)]
        # That a word is unknown is worth saying only if no rule can say more about its spelling.
        explained = {each.start for each in findings if each.kind is Kind.SPELLING and each.rule != "unknown-word"}
        findings = [each for each in findings if each.rule != "unknown-word" or each.start not in explained]
        return [each for each in findings if not _is_about_a_name(each, pair)]

    def suggestions(self, word: str) -> list[str]:
        """What a misspelt word may have been meant to be, likeliest first."""
        return self.context.ask(suggestions, word) if has_arabic(word) else english_words.suggestions(word)


def _is_about_a_name(finding: Finding, pair: Pair) -> bool:
    """A foreign name is often spelled like some verb, adjective, plural or dialect word."""
    is_reading = finding.kind is Kind.GRAMMAR or finding.rule == "dialect"
    return is_reading and is_source_name(bare(finding.text_in(pair.target.tagged)), pair.source.letters)
