"""Arabic written as it sounds: a nun for tanwin, the silent alif after a waw, and set phrases run together."""

from collections.abc import Iterator
from functools import cache

from workbench.checks.context import CheckContext
from workbench.checks.finding import Finding, Span
from workbench.checks.grammar.words import Words, word_of, words_of
from workbench.checks.pair import Pair, once_a_pair
from workbench.checks.spelling.names import spells_source_name
from workbench.checks.spelling.neighbours import is_in_lexicon
from workbench.checks.vocabulary import listed, members
from workbench.language.clitics import CONJUNCTIONS
from workbench.language.letters import ALEF, NUN, TA_MARBUTA, WAW
from workbench.language.usage import count
from workbench.text.script import FATHATAN

_TA = "\N{ARABIC LETTER TEH}"
_ODDS, _ODDS_AGAINST_A_VERB = 4, 100


@once_a_pair
def misspellings(pair: Pair) -> list[Finding]:
    findings = []
    for place, wanted in _respellings(pair):
        written = pair.target.text[place.start : place.end]
        if written not in pair.context.word_list and written not in pair.source.text:
            values = {"word": written, "wanted": wanted}
            findings.append(Finding("“{word}” is spelled “{wanted}”.", place, values, wanted, is_misspelling=True))
    return findings


def _respellings(pair: Pair) -> Iterator[tuple[Span, str]]:
    words, tokens = words_of(pair), pair.target.tokens
    for at, (word, token) in enumerate(zip(words, tokens, strict=True)):
        both = f"{word.letters} {words.at(at + 1).letters}"
        if both in _phrases() and listed("english creation").isdisjoint(pair.source.forms):
            yield Span(token.start, tokens[at + 1].end), _phrases()[both]
        elif wanted := _phrases().get(word.letters):
            yield Span(token.start, token.end), wanted
        # Whoever types the vowels means the letters.
        elif token.text == word.letters and len(word.letters) > 3:
            wanted = _with_tanwin(pair, words, at) or _with_alif(pair, words, at) or _without_alif(pair, words, at)
            if wanted and not spells_source_name(word.letters, source_names(pair)):
                yield Span(token.start, token.end), wanted


def source_names(pair: Pair) -> list[str]:
    return [word for word in pair.source.letters if word[0].isupper()]


def _with_tanwin(pair: Pair, words: Words, at: int) -> str | None:
    word = words[at]
    if not word.letters.endswith(NUN) or not (wanted := pair.context.ask(_adverb, word.letters)):
        return None
    if not is_in_lexicon(pair.context, word.letters):
        return wanted
    # It is also a verb in the feminine plural, which needs women to be about.
    is_verb_only = all(reading.pos == "verb" for reading in word.readings)
    has_subject = "they" in pair.source.forms or any(
        each.is_noun and "fp" in each.concords for each in words[max(0, at - 12) : at]
    )
    is_far_commoner = count(wanted.replace(FATHATAN, "")) > _ODDS_AGAINST_A_VERB * (count(word.letters) + 1)
    return wanted if is_verb_only and is_far_commoner and not has_subject else None


def _adverb(context: CheckContext, letters: str) -> str | None:
    """The accusative that these letters would spell if their nun were tanwin."""
    stem = letters[:-1]
    least = _ODDS * (count(letters) + 1)
    if stem.endswith(_TA) and count(feminine := stem[:-1] + TA_MARBUTA) > least:
        return feminine + FATHATAN if feminine in listed("adverb", "adverb in ta marbuta") else None
    is_accusative = count(stem + ALEF) > least and context.ask(word_of, stem + ALEF).has_tanwin_alif
    # A waw or a ya before the nun makes a plural.
    return stem + FATHATAN + ALEF if is_accusative and stem[-1] != WAW and count(letters) < 3 else None


def _with_alif(pair: Pair, words: Words, at: int) -> str | None:
    """A silent alif follows the waw of a plural verb."""
    letters = words[at].letters
    if not letters.endswith(WAW) or words[at].readings or count(letters) > count(letters + ALEF):
        return None
    plural = pair.context.ask(word_of, letters + ALEF)
    if plural.verb < 0.8 or is_in_lexicon(pair.context, letters):
        return None
    keeps_nun = all(verb.asp == "i" for verb in plural.verbs) and not plural.preposition
    return None if keeps_nun and not _may_be_governed(words, at) else letters + ALEF


def _without_alif(pair: Pair, words: Words, at: int) -> str | None:
    """None follows a waw that is the verb's own last letter, nor that of a noun's plural."""
    word = words[at]
    if not word.letters.endswith(WAW + ALEF) or count(word.letters[:-1]) < _ODDS * count(word.letters):
        return None
    shorter = pair.context.ask(word_of, word.letters[:-1])
    if not shorter.readings or word.nominals or shorter.is_name:
        return None
    if shorter.verb < 0.5:
        is_construct = shorter.readings[0].suffix.letters == WAW and not is_in_lexicon(pair.context, word.letters)
        return shorter.letters if is_construct else None
    if any(verb.asp != "i" for verb in word.verbs) and all(verb.per != "1" for verb in shorter.verbs):
        return None
    is_speaker = all(verb.per == "1" for verb in shorter.verbs)
    is_indicative = not word.preposition and not _may_be_governed(words, at)
    return shorter.letters if is_speaker or is_indicative else None


def _may_be_governed(words: Words, at: int) -> bool:
    """Whether a particle could have taken a plural verb's nun: its own, or that of an earlier verb."""
    particles = listed("jussive", "subjunctive", "may govern a mood")
    earlier = words[:at] if words[at].letters[0] in CONJUNCTIONS else [words.at(at - 1)]
    return any(word.letters in particles or (word.verb > 0.5 and word.letters[-1] == ALEF) for word in earlier)


@cache
def _phrases() -> dict[str, str]:
    pairs = [pair.split(">") for pair in members("by ear")]
    return {clitic + wrong: clitic + right for wrong, right in pairs for clitic in ("", *CONJUNCTIONS)}
