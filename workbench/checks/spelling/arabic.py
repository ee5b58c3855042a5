"""Arabic words with the wrong hamza, ta marbuta or ya, and words that nothing knows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.checks.context import CheckContext
from workbench.checks.finding import Finding
from workbench.checks.grammar.subjects import is_in_source
from workbench.checks.grammar.words import WordProfile, word_of, words_of
from workbench.checks.pair import Pair
from workbench.checks.spelling.by_ear import misspellings
from workbench.checks.spelling.derivation import is_derived
from workbench.checks.spelling.familiar import is_familiar
from workbench.checks.spelling.names import is_transliteration, spells_source_name
from workbench.checks.spelling.neighbours import LONGEST_WORD, is_in_lexicon, reseated, spellings
from workbench.checks.spelling.technical import has_rare_word, is_arabic_term
from workbench.checks.vocabulary import listed, members
from workbench.language import usage
from workbench.language.clitics import PROCLITICS, after_article, without_proclitics
from workbench.language.joints import with_joints_mended
from workbench.language.letters import ALEF, TA_MARBUTA, YA, letters_of
from workbench.text.buckwalter import to_arabic
from workbench.text.script import DIACRITICS
from workbench.text.words import Token

_LETTERS = re.compile("[\u0621-\u064a]{2,}")
# How many times commoner another spelling must be. Against a word that the lexicon lacks: its own spelling of it, or
# one further off. Against a word that it has: if no reading of it is likely, or if it takes a pronoun.
_ODDS, _ODDS_AGAINST_UNLISTED = 2, 8
_ODDS_AGAINST_UNLIKELY, _ODDS_AGAINST_PRONOUN = 12, 100
_HA, _HAMZA_ABOVE = map(to_arabic, "h>")
_DELIBERATE = to_arabic("<|p")
_FOURTH_FORM = re.compile(f"{to_arabic('<')}..{ALEF}.")
_HOLLOW_PASSIVE = re.compile(f"(.+){YA}(.{to_arabic('t')})")
_CLEAR_LEAD = 8
_COMMON = 3
_LONGEST_SUBJECT = 5


@dataclass(frozen=True, slots=True)
class _Verdict:
    is_known: bool
    better: tuple[str, ...] = ()
    """The spellings that were more likely meant, likeliest first."""
    is_certain: bool = False


_RIGHT = _Verdict(is_known=True)


def orthography(pair: Pair) -> Iterator[Finding]:
    for token, letters, verdict in _doubtful(pair):
        is_rare = usage.count(verdict.better[0]) < 200 if verdict.better else False
        if not verdict.better or (is_rare and spells_source_name(letters, pair.source.letters)):
            continue
        if letters in listed("needs source") and _may_be_ali_or_me(pair, letters):
            continue
        wanted = verdict.better[0]
        if _may_be_verbal_noun(pair, letters, wanted) or (verdict.is_known and _may_be_his(pair, letters, wanted)):
            continue
        is_certain = verdict.is_certain and not _may_be_another_word(pair, letters, wanted)
        fix = _with_marks_of(token.text, wanted) if is_certain else None
        values = {"word": token.text, "wanted": " / ".join(verdict.better[: 1 if verdict.is_certain else 2])}
        yield Finding("“{word}” is spelled “{wanted}”.", token, values, fix, is_misspelling=True)


def unknown_words(pair: Pair) -> Iterator[Finding]:
    for token, letters, verdict in _doubtful(pair):
        # No name has a ta marbuta inside it.
        is_name = TA_MARBUTA not in letters[:-1] and is_transliteration(letters, pair.source.letters)
        if verdict.is_known or verdict.better or is_name:
            continue
        if not is_arabic_term(pair, letters) and not is_familiar(pair, letters):
            yield Finding("“{word}” is not a known word.", token, {"word": token.text}, is_misspelling=True)


def anna_for_inna(pair: Pair) -> Iterator[Finding]:
    """Anna for inna after a verb of saying is the commonest hamza that a dictionary cannot judge."""
    words = words_of(pair)
    for at, word in enumerate(words):
        if word.letters not in listed("saying"):
            continue
        that = next((end for end in range(at + 1, at + _LONGEST_SUBJECT + 2) if not _is_of_subject(words.at(end))), at)
        particle = words.at(that).letters
        # Before a verb it is an, as in "told him to go".
        if particle in members("anna") and (len(particle) > 2 or words.at(that + 1).verb < 0.1):
            token = pair.target.tokens[that]
            if token.text == particle:
                fix = "\N{ARABIC LETTER ALEF WITH HAMZA BELOW}" + token.text[1:]
                yield Finding("After “{verb}” comes “{wanted}”.", token, {"verb": word.letters, "wanted": fix}, fix)


def _is_of_subject(word: WordProfile) -> bool:
    is_nominal = word.is_noun if word.readings else word.letters.isalpha()
    return is_nominal and word.letters not in listed("preposition", "quantifier", "anna", "inna")


def _doubtful(pair: Pair) -> Iterator[tuple[Token, str, _Verdict]]:
    context, target = pair.context, pair.target
    by_ear = {finding.start for finding in misspellings(pair)}
    for at, token in enumerate(target.tokens):
        verdict = context.ask(_judged, token.text)
        if verdict is _RIGHT and (feminine := _feminine_for_pronoun(pair, at)):
            verdict = _Verdict(is_known=True, better=(feminine,))
        if verdict is not _RIGHT and token.start not in by_ear:
            letters = letters_of(token.text)
            # A code inside a word may stand for some of its letters, and a source word is not the translator's.
            is_whole = not any(token.start < at < token.end for at, _ in target.tagged.codes)
            is_own = any(rest in context.word_list for rest in without_proclitics(letters))
            if is_whole and not is_own and token.text not in pair.source.letters:
                yield token, letters, verdict


def _feminine_for_pronoun(pair: Pair, at: int) -> str | None:
    """Straight after a feminine noun, an adjective's final ha is a ta marbuta, though it could be read as "his"."""
    words = words_of(pair)
    letters, noun = words[at].letters, words.at(at - 1)
    if not letters.endswith(_HA) or not noun.is_noun or "ms" in noun.concords or not words[at].is_plain:
        return None
    feminine = letters[:-1] + TA_MARBUTA
    is_likelier = usage.count(feminine) > _ODDS_AGAINST_UNLIKELY * (usage.count(letters) + 0.5)
    is_owned = not listed("english owner").isdisjoint(pair.source.forms)
    return feminine if is_likelier and not is_owned and pair.context.ask(word_of, feminine).adjective_forms else None


def _may_be_verbal_noun(pair: Pair, letters: str, rival: str) -> bool:
    """A rare verbal noun of the pattern if'al differs from a common plural only in its hamza."""
    if not _FOURTH_FORM.fullmatch(after_article(letters) or letters) or _HAMZA_ABOVE not in rival:
        return False
    return has_rare_word(pair) and not is_in_source(pair, pair.context.ask(word_of, rival))


def _may_be_his(pair: Pair, letters: str, rival: str) -> bool:
    """ "His debtor" has the letters of "city". The source then has an owner, and no city."""
    has_owner = any(form in listed("english owner") or form.endswith("'s") for form in pair.source.forms)
    is_pronoun = letters.endswith(_HA) and rival.endswith(TA_MARBUTA)
    return is_pronoun and has_owner and not is_in_source(pair, pair.context.ask(word_of, rival))


def _may_be_another_word(pair: Pair, letters: str, rival: str) -> bool:
    """A word that the lexicon lacks may be right, unless its rival is in use or translates a word of the source.

    Slips leave a hamza or a ta marbuta out. Who writes one that the rival has not may well have meant it.
    """
    if is_in_source(pair, pair.context.ask(word_of, rival)):
        return False
    is_unused = not any(map(usage.count, without_proclitics(rival)))
    is_marked = len(letters) == len(rival) and any(
        own != other and own in _DELIBERATE and other != ALEF for own, other in zip(letters, rival, strict=False)
    )
    return is_unused or (is_marked and pair.is_bilingual)


def _is_hollow_passive(context: CheckContext, letters: str) -> bool:
    """A lexicon may lack the passive of a verb whose middle alif becomes a ya. It only looks like a noun's slip."""
    found = _HOLLOW_PASSIVE.fullmatch(letters)
    return found is not None and context.ask(word_of, found[1] + ALEF + found[2]).verb > 0.9


def _may_be_ali_or_me(pair: Pair, letters: str) -> bool:
    """The prepositions "on" and "to" with a dotted ya are the name Ali, "on me" and "to me"."""
    is_speaker = not listed("english speaker").isdisjoint(pair.source.forms)
    return not pair.is_bilingual or is_speaker or spells_source_name(letters, pair.source.letters)


def _judged(context: CheckContext, text: str) -> _Verdict:
    letters = letters_of(text)
    if not _LETTERS.fullmatch(letters) or letters in PROCLITICS or letters in listed("accepted", "latin letter"):
        return _RIGHT
    if len(letters) > LONGEST_WORD:
        return _Verdict(is_known=False)
    known = spellings(context, letters)
    is_listed, times = letters in known, usage.count(letters)
    if not is_listed and _is_hollow_passive(context, letters):
        return _RIGHT
    if is_listed:
        rivals = {word for word in known if text == letters and _outweighs(context, word, letters)}
    else:
        rivals = {word for word in known if _is_commoner(word, letters)}
        others = (word for word in reseated(letters) if usage.count(word) > _ODDS_AGAINST_UNLISTED * times)
        rivals |= {word for word in others if is_in_lexicon(context, word) or usage.count(word) > 20 * (times + 0.5)}
    if rivals:
        # An alif maqsura before a pronoun may stand for an alif as well as for a ya.
        if (joined := with_joints_mended("", letters)) != letters and is_in_lexicon(context, joined):
            rivals.add(joined)
        best, *rest = sorted(rivals, key=lambda word: (-usage.count(word), word))
        is_certain = all(usage.count(best) > _CLEAR_LEAD * (usage.count(other) + 0.5) for other in rest)
        return _Verdict(is_listed, (best, *rest), is_certain and not is_listed)
    return _RIGHT if is_listed or times or is_derived(context, letters) else _Verdict(is_known=False)


def _outweighs(context: CheckContext, rival: str, letters: str) -> bool:
    """Whether a spelling that the lexicon has is so unlikely that the rival must have been meant."""
    odds = usage.count(rival) / (usage.count(letters) + 0.5)
    if odds < _ODDS_AGAINST_UNLIKELY:
        return False
    word = context.ask(word_of, letters)
    # A final ha would be a pronoun.
    is_marbuta = word.is_noun and rival.endswith(TA_MARBUTA) and odds > _ODDS_AGAINST_PRONOUN
    return not word.readings or is_marbuta or letters in listed("needs source")


def _is_commoner(rival: str, letters: str) -> bool:
    """Whether a rival spelling is commoner: as it stands or, for a rare word, under any clitics that the two share."""
    # Nobody writes a ta marbuta for a pronoun: the lexicon only lacks the feminine.
    if letters.endswith(TA_MARBUTA) and not usage.count(rival):
        return False
    if usage.count(letters) >= _COMMON:
        return usage.count(rival) >= _ODDS * usage.count(letters)
    cuts = [
        len(letters) - len(rest) for rest in without_proclitics(letters) if letters[: -len(rest)] == rival[: -len(rest)]
    ]
    ours, theirs = (sum(usage.count(word[cut:]) for cut in cuts) for word in (letters, rival))
    return theirs >= _ODDS * ours


def _with_marks_of(written: str, letters: str) -> str:
    """Other letters under a word's diacritics, where they are as many."""
    if len(letters) != len(letters_of(written)):
        return letters
    remaining = iter(letters)
    return "".join(sign if sign in DIACRITICS or not letters_of(sign) else next(remaining) for sign in written)
