"""Every rule. A new one is a function of a `Pair` that yields findings, and a line here."""

from workbench.checks.fidelity import (
    bounds,
    brands,
    completeness,
    copies,
    facts,
    labels,
    legal,
    misreadings,
    names,
    negation,
    opposites,
    parties,
    quotations,
    terms,
    unvouched,
)
from workbench.checks.finding import Kind
from workbench.checks.grammar import adjectives, endings, numerals, pronouns, verbs
from workbench.checks.grammar.corrected_trees import as_corrected
from workbench.checks.grammar.sites import SiteRole
from workbench.checks.markup import branches, placeholders, tags
from workbench.checks.rule import Rule
from workbench.checks.spelling import arabic, by_ear, dialect, english, slips
from workbench.checks.typography import direction, punctuation, room, style
from workbench.text.languages import ARABIC, ENGLISH

_ADJECTIVES = as_corrected(adjectives.disagreements, SiteRole.ADJECTIVE)
_DEMONSTRATIVES = as_corrected(pronouns.demonstratives, SiteRole.DEMONSTRATIVE)
_RELATIVES = as_corrected(pronouns.relatives, SiteRole.RELATIVE)
_VERBS = as_corrected(verbs.disagreements, SiteRole.VERB)

RULES = (
    Rule("number", "Numbers", Kind.FACT, facts.numbers),
    Rule("unit", "Currencies and units", Kind.FACT, facts.units),
    Rule("date", "Dates and times", Kind.FACT, facts.dates),
    Rule("symbol", "Signs and emoji", Kind.FACT, facts.symbols),
    Rule("unplaced", "Facts that a draft could not place", Kind.FACT, facts.unplaced),
    Rule("name", "Names", Kind.FACT, names.changed),
    Rule("code", "Tags", Kind.FACT, tags.codes),
    Rule("placeholder", "Placeholders", Kind.FACT, placeholders.placeholders),
    Rule("plural", "Syntax of plurals and selects", Kind.FACT, branches.syntax),
    Rule("plural-forms", "Arabic plural forms", Kind.GRAMMAR, branches.forms, ARABIC),
    Rule("address", "Addresses and paths", Kind.FACT, copies.addresses),
    Rule("parties", "Swapped parties", Kind.FACT, parties.swapped),
    Rule("brand", "Brands and codes", Kind.FIDELITY, brands.lost),
    Rule("legal", "Parties to a lawsuit, and legal forms", Kind.FIDELITY, legal.lost, ENGLISH),
    Rule("misread", "Words that may be misread", Kind.FIDELITY, misreadings.unverified),
    Rule("negation", "Negation", Kind.FIDELITY, negation.lost_or_added),
    Rule("opposite", "Opposites", Kind.FIDELITY, opposites.reversed_sense),
    Rule("bound", "Limits on numbers", Kind.FIDELITY, bounds.lost_or_added),
    Rule("omission", "Omissions", Kind.FIDELITY, completeness.omission),
    Rule("untranslated", "Untranslated words", Kind.FIDELITY, completeness.untranslated),
    Rule(unvouched.RULE, "Doubtful words in a machine's draft", Kind.FIDELITY, unvouched.unvouched),
    Rule("quran", "Quotations of the Qur'an", Kind.FIDELITY, quotations.left_to_the_translator),
    Rule("term", "Terms", Kind.FIDELITY, terms.missing_or_forbidden),
    Rule("name-spelling", "Spellings of names", Kind.FIDELITY, names.spelled_otherwise),
    Rule("label", "Names of buttons and menus", Kind.FIDELITY, labels.renamed, ARABIC),
    Rule("consistency", "One source, two translations", Kind.FIDELITY, completeness.inconsistency),
    Rule("orthography", "Hamza, ta marbuta and ya", Kind.SPELLING, arabic.orthography, ARABIC),
    Rule("by-ear", "Words spelled as they sound", Kind.SPELLING, by_ear.misspellings, ARABIC),
    Rule("inna", "Inna after a verb of saying", Kind.SPELLING, arabic.anna_for_inna, ARABIC),
    Rule("unknown-word", "Unknown words", Kind.SPELLING, arabic.unknown_words, ARABIC),
    Rule("dialect", "Dialect words", Kind.SPELLING, dialect.dialect_words, ARABIC),
    Rule("look-alike", "Persian letters and glyphs", Kind.SPELLING, slips.look_alikes, ARABIC),
    Rule("detached-waw", "Detached waw", Kind.SPELLING, slips.detached_waw, ARABIC),
    Rule("kashida", "Stray kashida", Kind.SPELLING, slips.stray_kashida, ARABIC),
    Rule("english-spelling", "English spelling", Kind.SPELLING, english.misspellings, ENGLISH),
    Rule("doubled-word", "Doubled words", Kind.SPELLING, slips.doubled_words),
    Rule("adjective-agreement", "Noun and adjective", Kind.GRAMMAR, _ADJECTIVES, ARABIC),
    Rule("demonstrative-agreement", "Demonstratives", Kind.GRAMMAR, _DEMONSTRATIVES, ARABIC),
    Rule("relative-agreement", "Relative pronouns", Kind.GRAMMAR, _RELATIVES, ARABIC),
    Rule("verb-agreement", "Verb and subject", Kind.GRAMMAR, _VERBS, ARABIC),
    Rule("numeral-agreement", "Numerals and counted nouns", Kind.GRAMMAR, numerals.disagreements, ARABIC),
    Rule("case", "Case", Kind.GRAMMAR, endings.case, ARABIC),
    Rule("mood", "Mood", Kind.GRAMMAR, endings.mood, ARABIC),
    Rule("punctuation", "Punctuation", Kind.TYPOGRAPHY, punctuation.marks),
    Rule("end-punctuation", "Final punctuation", Kind.TYPOGRAPHY, punctuation.ending),
    Rule("spacing", "Spacing", Kind.TYPOGRAPHY, punctuation.spacing),
    Rule("brackets", "Brackets and quotation marks", Kind.TYPOGRAPHY, punctuation.brackets),
    Rule("digits", "Mixed digits", Kind.TYPOGRAPHY, direction.mixed_digits),
    Rule("direction-controls", "Direction controls", Kind.TYPOGRAPHY, direction.unbalanced_controls),
    Rule("scrambled", "Scrambled tokens", Kind.TYPOGRAPHY, direction.scrambled, ARABIC),
    Rule("length", "Limits of length", Kind.TYPOGRAPHY, room.too_long),
    Rule("overflow", "Text that overflows its box", Kind.TYPOGRAPHY, room.overflowing),
    Rule("style", "The client's style", Kind.TYPOGRAPHY, style.departures_from_style),
)

RULES_BY_NAME = {rule.name: rule for rule in RULES}
