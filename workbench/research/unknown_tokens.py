"""Translations of a token that the phrase table lacks, by out-of-vocabulary handling."""

from collections.abc import Sequence

from workbench.assist.out_of_vocabulary import OutOfVocabulary
from workbench.learning.phrases.hints import SMALL_WORDS
from workbench.learning.phrases.learned import Learned
from workbench.learning.phrases.tokenising import is_clitic
from workbench.statistics.corpus import Tokens
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic

_MOST_GUESSES = 4


class Guesser:
    def __init__(self, learned: Learned) -> None:
        self._learned = learned
        self._handling = OutOfVocabulary(learned.method.morphology, self._translations, self._knows)
        self._guessed: dict[tuple[str, str], Sequence[Tokens]] = {}

    def guesses(self, token: str, word: str) -> Sequence[Tokens]:
        """The best first. `word` is the word that the token is part of, as it was written."""
        if (token, word) not in self._guessed:
            self._guessed[token, word] = self._guess(token, word)
        return self._guessed[token, word]

    def _guess(self, token: str, word: str) -> Sequence[Tokens]:
        languages = self._learned.method.languages
        if (token in SMALL_WORDS and languages.source == ARABIC) or (token != word and is_clitic(token)):
            return [SMALL_WORDS.get(token, ())[:1] if languages.target == ENGLISH else ()]
        if token != word:
            word = token.partition("_")[0] if has_arabic(token) else word[: len(token)]
        # A mark, a number, an acronym, a code or a word in the other script stands as it is.
        is_a_word = word.isalpha() and word[1:] == word[1:].lower() and has_arabic(word) == (languages.source == ARABIC)
        if not is_a_word or not languages.is_arabic_and_english:
            return [(word,)]
        texts = [each.text for each in self._handling.suggestions(word)[:_MOST_GUESSES]]
        if languages.target == ARABIC:
            return self._learned.target_tokens(texts) or [(word,)]
        return [tuple(text.split()) for text in texts] or [(word,)]

    def _knows(self, word: str) -> bool:
        table, token = self._learned.table, word.lower()
        return any(token in part.corpus.source.corpus.vocabulary for part in table.parts) and bool(
            table.options((token,))
        )

    def _translations(self, words: Sequence[str]) -> list[list[str]]:
        options = (self._learned.table.options((word.lower(),))[:2] for word in words)
        write = self._learned.text_of if self._learned.method.languages.target == ARABIC else " ".join
        return [[write(option.target) for option in each] for each in options]
