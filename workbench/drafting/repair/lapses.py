"""What rules an option out, however well it reads. A change whose every option has a lapse is left in doubt."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from workbench.drafting.repair.bitext import SOME, SURE, Word
from workbench.drafting.repair.donors import Origin
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.grammar import ARTICLES, MODALS, garbled
from workbench.drafting.repair.names import names_among
from workbench.drafting.repair.options import MISFIT, Option, Site
from workbench.facts.names.comparing import lost_names
from workbench.facts.names.cues import ends_with
from workbench.facts.names.name import Bearer
from workbench.language.clitics import ARTICLE
from workbench.language.letters import letters_of
from workbench.language.opposites import opposed
from workbench.language.small_words import small_words
from workbench.language.stems import is_negation

_POINTERS = ("this", "that", "these", "those", "each", "any", "some", "such")


class Lapses(NamedTuple):
    """The gravest first, so that the better of two options has the lesser."""

    meaning: int
    """What it says that the source does not, or fails to say."""
    grammar: int
    wording: int
    """The translator's words that it loses."""
    terms: int

    @property
    def is_translation(self) -> bool:
        return not (self.meaning or self.grammar)


def lapses(evidence: Evidence, option: Option) -> Lapses:
    site, added = evidence.site, option.added
    removed = evidence.words[option.run.start : option.run.stop]
    is_negated = _is_negated(site, option, removed) or _says_the_opposite(site, option, removed)
    numbers = _numbers(added) - _numbers(removed) - _numbers(site.new)
    numbers += (_numbers(removed) - _numbers(added) - _numbers(site.old)) & _numbers(site.source.words)
    unsaid = _is_unsaid(evidence, option, removed) or _is_unheeded(evidence, option, removed)
    lost = _names_lost(evidence, option) + len(evidence.omitted(option)) + _is_cut_short(site, option, removed)
    return Lapses(
        _stale(evidence, option) + unsaid + is_negated + len(numbers) + lost,
        garbled(evidence, option, removed),
        _lost(evidence, option) + _is_shrunk(evidence, option) + _is_embellished(evidence, option, removed),
        _terms_lacking(evidence, option) + _terms_lost(evidence, option, removed) + _pads_a_term(evidence, option),
    )


def _is_negated(site: Site, option: Option, removed: Sequence[Word]) -> bool:
    """Whether a negative comes or goes that should not. An exception or an antonym may be said with one."""
    wanted = _negations(site.new) - _negations(site.old)
    excepts = _excepts(site.new) - _excepts(site.old)
    if excepts and not _may_except(option.added if excepts > 0 else removed):
        return True
    leeway = 0 if wanted else 2 if excepts else site.is_reversal
    return abs(_negations(option.added) - _negations(removed) - wanted) > leeway


def _excepts(words: Sequence[Word]) -> bool:
    forms = [letters_of(word.text).lower() for word in words]
    return not small_words("opening an exception").isdisjoint([*forms, *map("_".join, pairwise(forms))])


def _may_except(words: Sequence[Word]) -> bool:
    return _excepts(words) or any(word.form in small_words("saying an exception") for word in words)


def _says_the_opposite(site: Site, option: Option, removed: Sequence[Word]) -> bool:
    """An engine finds a sentence as likely with one antonym as with the other, so its silence is no evidence."""
    if not site.is_reversal:
        return False
    is_changed = any(not word.is_sign and not word.is_among(removed) for word in option.added)
    return not (is_changed or _negations(removed)) or bool(opposed(site.source.text, option.text))


def _terms_lacking(evidence: Evidence, option: Option) -> int:
    """How many of the translations that the termbase, or else this very unit, has for the new words are not there."""
    site, there = evidence.site, evidence.at_hand(option)
    wanted = [evidence.linker.target(term.target).words for _, term in site.terms]
    own = (each.translation for each in site.donors if each.origin is Origin.STORED and evidence.new)
    wanted = wanted or [[word for word in words if evidence.support.get(word, 0) >= SOME] for words in own]
    return sum(not all(word.is_among(there) for word in words if word.is_content) for words in wanted)


def _terms_lost(evidence: Evidence, option: Option, removed: Sequence[Word]) -> int:
    """The words of the source's other terms that it takes away. Those of the words that have changed are to go."""
    wanted = [word for term in evidence.site.other_terms for word in evidence.linker.target(term.target).words]
    return sum(
        word.is_content and at not in evidence.stale and word.is_among(wanted) and not word.is_among(option.added)
        for at, word in zip(option.run, removed, strict=True)
    )


def _pads_a_term(evidence: Evidence, option: Option) -> bool:
    """Whether it says more than the term that is all of the change, as a heading "Warnings and cautions" would."""
    site = evidence.site
    if [run for run, _ in site.terms] != [site.change.new]:
        return False
    kept = [evidence.words[at] for at in option.run if at not in evidence.stale]
    wanted = [*evidence.linker.target(site.terms[0][1].target).words, *kept]
    return any(word.is_content and not word.is_among(wanted) for word in option.added)


def _names_lost(evidence: Evidence, option: Option) -> int:
    site, languages = evidence.site, evidence.linker.languages
    names = names_among(site.source, site.change.new, languages.source) if not site.terms else []
    return sum(name in names for name in lost_names(site.source.text, option.text, languages)) if names else 0


def _is_cut_short(site: Site, option: Option, removed: Sequence[Word]) -> bool:
    """A word in another form, or no longer denied, still needs all the words that translated it."""

    def count(words: Sequence[Word]) -> int:
        return sum(word.is_content and not is_negation(word.form) for word in words)

    changed = [*site.old, *site.new]
    is_denial = bool(_negations(changed)) and not count(changed)
    return (site.is_inflection or is_denial) and count(option.added) < count(removed)


def _stale(evidence: Evidence, option: Option) -> int:
    """The words left that surely translate what is gone. A name with one letter more is another."""
    site = evidence.site
    key = attrgetter("form" if names_among(site.source, site.change.new, evidence.linker.languages.source) else "stem")
    # Two abbreviations may share an initial.
    again = {key(word) for word in option.added if len(word.text) > 1}
    return sum(
        sureness >= SURE and (at not in option.run or key(evidence.words[at]) in again)
        for at, sureness in evidence.stale.items()
    )


def _lost(evidence: Evidence, option: Option) -> int:
    """The translator's words that are gone, though they may translate what stays.

    One that is not known to do so may go if it no longer fits, or if the memory has the phrase without it.
    """
    skeletons = {word.skeleton for word in option.added}

    def may_go(at: int) -> bool:
        if _is_a_firms_title(evidence, at):
            return False
        is_idle = at not in evidence.bound and bool(evidence.site.falls) and evidence.is_amid_stale(at)
        return evidence.needed[at] < SURE and (evidence.falls[at] > MISFIT / 2 or option.is_attested or is_idle)

    needed = [evidence.words[at] for at in option.run if at in evidence.needed and not may_go(at)]
    return sum(word.skeleton not in skeletons and not word.is_among(option.added) for word in needed)


def _is_shrunk(evidence: Evidence, option: Option) -> bool:
    """Whether it takes away the translations of other words, and puts in too few to say those and the new ones too."""
    stored = evidence.site.stored
    gone = {stored.owners[at][1] for at in option.run if at in evidence.bound and evidence.words[at].is_content}
    kept = {owner for at, (_, owner) in stored.owners.items() if at not in option.run}
    return len(gone - kept) > max(0, sum(word.is_content for word in option.added) - bool(evidence.new))


def _is_a_firms_title(evidence: Evidence, at: int) -> bool:
    """Arabic says "company" before a firm's name, though English does not. One firm for another keeps the word."""
    site = evidence.site
    names = names_among(site.source, site.change.new, evidence.linker.languages.source)
    is_firm = any(name.bearer is Bearer.BODY and not name.entities for name in names)
    return is_firm and bool(ends_with([letters_of(evidence.words[at].text)], 1, "company"))


def _is_embellished(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """Whether words come or go where the source has only other numbers or signs, or the same words in another order."""
    site = evidence.site
    if not site.strays and sorted(word.form for word in site.old) == sorted(word.form for word in site.new):
        return bool(option.run or option.added) and max(site.falls, default=MISFIT) < MISFIT
    if any(word.text[0].isalpha() for word in (*site.old, *site.new)) or not site.old:
        return False
    sides = [(option.added, removed), *[(removed, option.added)] * bool(_numbers(site.old) and _numbers(site.new))]
    return any(word.text[0].isalpha() and not word.is_among(other) for own, other in sides for word in own)


def _is_unsaid(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """Whether a new content word is left without a translation."""
    site, forms = evidence.site, {word.form for word in removed}
    if any(word.is_content and word.form not in forms for word in option.added):
        return False
    is_synonym = bool(site.falls) and max(site.falls) < MISFIT and evidence.may_be_synonym
    return not is_synonym and min(evidence.coverage(option), default=1) < SOME


def _is_unheeded(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """Whether nothing new is said, though the change matters, as "may" for "shall" does."""
    site = evidence.site
    was, now = ({MODALS[word.form] for word in side if word.form in MODALS} for side in (site.old, site.new))
    if was and now and was != now:
        return not removed or all(word.is_among(evidence.words) for word in option.added)
    if any(not word.is_among(removed) for word in option.added) or (site.falls and (option.run or option.added)):
        return False
    if len(site.old) == len(site.new) == 1 and site.old[0].form in ARTICLES and site.new[0].form in _POINTERS:
        return True
    old, new = (
        Counter(word.form.removeprefix(ARTICLE) for word in side if not word.is_sign) for side in (site.old, site.new)
    )
    if site.falls:
        return old != new and max(site.falls[:-1]) > 2 * MISFIT
    return not option.is_attested and any(
        form not in ARTICLES for form in (new - old if option.run else (old - new) + (new - old))
    )


def _negations(words: Sequence[Word]) -> int:
    return sum(is_negation(word.form) for word in words)


def _numbers(words: Sequence[Word]) -> Counter[str]:
    return Counter(word.form for word in words if word.form[0].isdigit())
