"""The words that have another gender, and the clues to which gender their sentence wants.

No clue may give away the gender in which the word is written. Training and checking share this code.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from workbench.checks.grammar.phrases import heads
from workbench.checks.grammar.words import WordProfile, Words
from workbench.checks.vocabulary import listed, members
from workbench.language import usage
from workbench.language.letters import ALEF, ALEF_MAKSURA, TA_MARBUTA, YA

_TA = "\N{ARABIC LETTER TEH}"
_WEAK = ALEF + YA + ALEF_MAKSURA
_NEAR = (-5, -4, -3, -2, -1, 1, 2, 3, 4, 5)
_NEAREST = (-2, -1, 1, 2)
_HEADS = 5
_REACH = 25


class SiteRole(StrEnum):
    ADJECTIVE = "adjective"
    VERB = "verb"
    DEMONSTRATIVE = "demonstrative"
    RELATIVE = "relative"


class Site(NamedTuple):
    role: SiteRole
    is_feminine: bool
    lemma: str
    """A key for the word that is the same in either gender."""
    genders: tuple[str, str] = ("", "")
    """An adjective's masculine and feminine, without clitics."""


def site_of(word: WordProfile) -> Site | None:
    if site := _function_words().get(word.letters):
        return site
    if word.verb > 0.6:
        return _verb_site(word)
    is_particle = word.letters in listed("quantifier", "adverb") and word.letters not in members("also adjective")
    if word.nominal < 0.5 or word.preposition or is_particle:
        return None
    core = word.core[:-1] if word.has_tanwin_alif and word.core.endswith(ALEF) else word.core
    masculine = core.removesuffix(TA_MARBUTA)
    genders = _irregular().get(core, (masculine, masculine + TA_MARBUTA))
    seen = [usage.habits(form) for form in genders]
    has_both = all(each.after_definite for each in seen)
    stands_as_adjective = has_both and any(each.after_definite > 0.4 * each.definite for each in seen)
    if core in genders and (
        stands_as_adjective or word.letters in members("also adjective") or word.adjective_forms in ({"ms"}, {"fs"})
    ):
        return Site(SiteRole.ADJECTIVE, core == genders[1], genders[0], genders)
    return None


def _verb_site(word: WordProfile) -> Site | None:
    singulars = [verb for verb in word.verbs if verb.per == "3" and verb.form_num == "s"]
    if len({verb.form_gen for verb in singulars}) != 1:
        return None
    verb = singulars[0]
    return Site(SiteRole.VERB, verb.form_gen == "f", f"{verb.stem.letters.rstrip(_WEAK + _TA)} {verb.asp}")


def stands_to_agree(site: Site, words: Words, at: int) -> bool:
    before = words.at(at - 1)
    if site.role is SiteRole.DEMONSTRATIVE:
        return words.at(at + 1).has_article and words.at(at + 1).is_plain
    if words[at].letters in members("also adjective") and not _is_adjective_here(words, at):
        return False
    return site.role is SiteRole.VERB or (before.nominal > 0.15 or (not before.readings and before.letters.isalpha()))


def _is_adjective_here(words: Words, at: int) -> bool:
    """ "General" is spelled as "the year" is, and "other" as "the end of"."""
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    if not before.is_noun or before.is_definite != word.has_article or after.letters[:1].isdecimal():
        return False
    if word.has_article:
        return after.letters not in listed("which year") and not (
            after.letters and not after.is_boundary and not after.readings
        )
    is_free = after.is_boundary or not after.is_plain or after.letters in listed("preposition") or after.verb > 0.6
    return is_free and before.letters not in listed("preposition", "quantifier")


def clues(site: Site, words: Words, at: int, source: Sequence[str], counted: bool = False) -> Iterator[str]:
    """`source` is the English side's words. `counted` says that the statistics have seen this very sentence."""
    word, role = words[at], site.role[0]
    yield f"{role} is {site.lemma}"
    yield f"{role} has {word.has_article} {word.has_conjunction} {word.has_pronoun} {bool(word.preposition)}"
    for step in _NEAR:
        other = words.at(at + step)
        yield f"{role} {step} {other.shape}"
        yield f"{role} {step} takes {other.agreement}"
    for step in _NEAREST:
        yield f"{role} {step} word {words.at(at + step).core or words.at(at + step).letters}"
    if site.role is SiteRole.VERB:
        yield from _subject_clues(words, at, source)
    elif site.role is not SiteRole.DEMONSTRATIVE:
        yield from _head_clues(site, words, at, counted)


def _head_clues(site: Site, words: Words, at: int, counted: bool) -> Iterator[str]:
    role, phrase = site.role[0], heads(words, at - 1)
    yield f"{role} heads {' '.join(dict.fromkeys(head.agreement for head in phrase[:_HEADS]))}"
    for place, head in enumerate(phrase[:_HEADS]):
        yield f"{role} head {place} {head.agreement} {bool(head.adjective_forms)} {head.has_article}"
        if site.role is SiteRole.ADJECTIVE:
            seen = [usage.together(head.core, form) for form in site.genders]
            seen[site.is_feminine] -= counted and head is words[at - 1]
            yield f"seen {place} {' '.join(str(min(6, times.bit_length()) if times > 1 else 0) for times in seen)}"
    if site.role is SiteRole.ADJECTIVE:
        definite = sum(usage.habits(form).definite for form in site.genders)
        after = sum(usage.habits(form).after_definite for form in site.genders)
        yield f"adjectival {6 * after // (definite + 1)} {min(definite.bit_length() // 2, 5)} {site.lemma[-1] == YA}"
    yield f"{role} opener {_first_noun(words, max(words.clause_start(at), at - _REACH), at)}"


def _subject_clues(words: Words, at: int, source: Sequence[str]) -> Iterator[str]:
    start = max(words.clause_start(at), at - _REACH)
    verbs = [back for back in range(max(0, at - _REACH), at) if words[back].verb > 0.6]
    yield f"last verb {words[verbs[-1]].agreement if verbs else ''} {bool(verbs) and verbs[-1] >= start}"
    yield f"first noun {_first_noun(words, max(0, at - _REACH), at)}"
    inna = (back + 1 for back in range(at - 1, start - 1, -1) if words[back].letters in listed("inna"))
    yield f"clause noun {_first_noun(words, next(inna, start), at)} {not verbs or verbs[-1] < start}"
    yield f"noun after {_first_noun(words, at + 1, at + 8)}"
    yield f"heads before {' '.join(dict.fromkeys(head.agreement for head in heads(words, at - 1)[:_HEADS]))}"
    pronouns = listed("english pronoun", "english speaker").intersection(source)
    yield from (f"source {pronoun}" for pronoun in sorted(pronouns))
    yield f"source {bool(source)} {bool(pronouns)} {at < 2}"


def _first_noun(words: Words, start: int, end: int) -> str:
    """How the first noun that no preposition or other noun governs would have a word agree."""
    for at in range(start, min(end, len(words))):
        word, before = words[at], words.at(at - 1)
        is_governed = word.preposition or before.letters in listed("preposition") or (at > start and before.is_noun)
        if word.is_noun and not is_governed and word.letters not in listed("preposition", "adverb"):
            return word.agreement
    return ""


@cache
def _irregular() -> dict[str, tuple[str, str]]:
    pairs = (pair.split(">") for pair in members("irregular feminine"))
    return {form: (masculine, feminine) for masculine, feminine in pairs for form in (masculine, feminine)}


@cache
def _function_words() -> dict[str, Site]:
    return {
        word: Site(role, form == "fs", f"{word.removesuffix(member)} {place}")
        for role in (SiteRole.DEMONSTRATIVE, SiteRole.RELATIVE)
        for form in ("ms", "fs")
        for place, member in enumerate(members(f"{role} {form}"))
        for word in listed(f"{role} {form}", joined=role is SiteRole.DEMONSTRATIVE)
        if word.endswith(member)
    }
