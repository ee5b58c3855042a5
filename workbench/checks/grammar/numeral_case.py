"""The case of numbers in words. The tens and the duals show it, wherever in a compound they stand."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.grammar.words import Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed
from workbench.facts.number_words import HUNDRED, NumberWord, number_word
from workbench.language.letters import ALEF, NUN, WAW, YA


def nominatives_after_prepositions(pair: Pair) -> Iterator[tuple[int, Finding]]:
    """Each with the index of its token."""
    words, forms = words_of(pair), pair.target.forms
    is_governed = False
    for at, (word, token) in enumerate(zip(words, pair.target.tokens, strict=True)):
        if not (found := number_word(forms[at])):
            is_governed = False
            continue
        number, reading = found
        clitics = forms[at].removesuffix(reading.rest)
        if not is_governed:
            is_governed = _is_governed(words, at, clitics, is_ordinal=number.is_ordinal)
        if is_governed and (oblique := _oblique(word.letters, number)):
            fix = oblique if token.text == word.letters else None
            yield at, Finding("“{word}” is nominative, but needs the genitive here.", token, {"word": token.text}, fix)


def _is_governed(words: Words, at: int, clitics: str, *, is_ordinal: bool) -> bool:
    before = words.at(at - 1)
    if clitics.removeprefix(WAW)[:1] in listed("joined preposition"):
        return True
    if clitics.startswith(WAW):
        return False
    if before.letters in listed("sure preposition", "preposition of a number"):
        return True
    is_genitive = before.preposition or words.at(at - 2).letters in listed("sure preposition")
    # An ordinal has the case of the noun before it, and a cardinal is the second part of "for a period of".
    is_its_noun = before.has_article if is_ordinal else before.core in listed("noun of amount")
    return bool(is_genitive and is_its_noun and before.is_noun)


def _oblique(letters: str, number: NumberWord) -> str | None:
    is_dual = not number.is_ordinal and (number.times == 2 or number.value in (2, 2 * HUNDRED))
    if letters.endswith(ALEF + NUN) if is_dual else letters.endswith(WAW + NUN) and number.value < HUNDRED:
        return letters[:-2] + YA + NUN
    return letters[:-1] + YA if is_dual and letters.endswith(ALEF) else None
