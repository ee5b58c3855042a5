"""A source and its draft, word against word: what links, glosses and tags say of each."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from workbench.aligner.word_evidence import Matrix, is_content_word, is_function_word
from workbench.aligner.word_links import Alignment
from workbench.language.clitics import after_article
from workbench.language.english_classes import tagged
from workbench.language.english_stems import bases, family
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ENGLISH, LanguagePair
from workbench.text.script import has_arabic

GLOSSED = 0.5
"""Lexical evidence above this is a gloss or a like spelling, and no mere clitic."""
SURE = 0.9
"""The strength of a link that needs no other witness."""
_STEM_LETTERS = 5


@dataclass(frozen=True)
class LinkedDraft:
    """`lexical` is the evidence of spelling and glosses for each pair of the alignment's tokens."""

    draft: str
    alignment: Alignment
    lexical: Matrix
    languages: LanguagePair
    morphology: Morphology

    def is_content(self, given: int) -> bool:
        word = self.alignment.source[given].text
        if has_arabic(word):
            return self.morphology.readings(word)[0].pos.startswith(("noun", "adj", "verb"))
        return word[0].isalnum() and not is_function_word(word, self.languages.source)

    def is_placed(self, given: int) -> bool:
        """Whether a word of the source is linked surely, or to one that the lexicon knows as its translation."""
        links = [link for link in self.alignment.links if link[0] == given]
        return any(self.lexical[link] > GLOSSED or self.alignment.links[link] >= SURE for link in links)

    def is_akin(self, given: int, at: int) -> bool:
        """Whether two words have a gloss's stem in common, as "pay" has with the verbal noun for "payment"."""
        ours, theirs = self._stems
        return self.lexical[given, at] > GLOSSED or not ours[given].isdisjoint(theirs[at])

    @cached_property
    def _stems(self) -> list[list[set[str]]]:
        def stems(word: str) -> set[str]:
            if has_arabic(word):
                readings = self.morphology.readings(self.morphology.readings(word)[0].stem.letters or word)
                english = [each for reading in readings[:12] for sense in reading.senses for each in sense.split()]
            else:
                english = list(bases(word))
            return {family(each.lower())[:_STEM_LETTERS] for each in english if not is_function_word(each, ENGLISH)}

        return [[stems(word.text) for word in side] for side in (self.alignment.source, self.alignment.target)]

    @cached_property
    def verbs(self) -> set[int]:
        """The draft's words that are verbs, other than participles that qualify a noun."""
        words = self.alignment.target
        if self.languages.target != ENGLISH:
            return {
                at
                for at, word in enumerate(words)
                if has_arabic(word.text) and all(each.pos == "verb" for each in self.morphology.readings(word.text))
            }
        tags = [*(word.tag for word in tagged(self.draft)), ""]
        return {
            at
            for at in range(len(words))
            if tags[at][0] == "V" and tags[at] != "VVG" and not (tags[at] == "VVN" and tags[at + 1][:1] == "N")
        }

    def lemmas(self, word: str) -> Collection[str]:
        if not has_arabic(word):
            return bases(word)
        return self.morphology.lemmas(word)[:2] or [after_article(letters_of(word)) or letters_of(word)]

    def roots(self, word: str) -> Collection[str]:
        return [root for root in self.morphology.roots(word)[:1] if root] if has_arabic(word) else ()

    def has_content(self, word: str) -> bool:
        return is_content_word(word, self.languages.target, self.morphology)
