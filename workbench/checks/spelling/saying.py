"""Anna for inna after a verb of saying, which is the commonest hamza that a dictionary cannot judge."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.grammar.words import Word, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed, members

_LONGEST_SUBJECT = 5


def anna_for_inna(pair: Pair) -> Iterator[Finding]:
    words = words_of(pair)
    for at, word in enumerate(words):
        if word.letters not in listed("saying"):
            continue
        that = next((end for end in range(at + 1, at + _LONGEST_SUBJECT + 2) if not _is_of_subject(words.at(end))), at)
        # Before a verb it is an, as in "told him to go".
        if words.at(that).letters in members("anna") and (
            len(words[that].letters) > 2 or words.at(that + 1).verb < 0.1
        ):
            token = pair.target.tokens[that]
            if token.text == words[that].letters:
                fix = "\N{ARABIC LETTER ALEF WITH HAMZA BELOW}" + token.text[1:]
                yield Finding("After “{verb}” comes “{wanted}”.", token, {"verb": word.letters, "wanted": fix}, fix)


def _is_of_subject(word: Word) -> bool:
    is_nominal = word.is_noun if word.readings else word.letters.isalpha()
    return is_nominal and word.letters not in listed("preposition", "quantifier", "anna", "inna")
