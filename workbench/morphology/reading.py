"""One way to read a word, in CAMeL's feature names and values."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from operator import attrgetter
from typing import NamedTuple, cast

from workbench.language.letters import SHADDA, letters_of
from workbench.morphology.entries import Features, LexiconEntry
from workbench.morphology.morphemes import Morpheme, split_morphemes
from workbench.morphology.typed import as_typed
from workbench.morphology.vowels import disagreement, fully_vowelled, marks_of, suffix_after
from workbench.text.buckwalter import to_arabic

_DISTINCTIVE = attrgetter("pos", "gen", "num", "stt", "cas", "mod")
# Everything but case, state, mood and the function of a conjunction.
_KIND = attrgetter("lemma_id", "pos", "stem.diac", "prefix.letters", "prc1", "prc0", "enc0", "per", "gen", "num", "asp")
# CAMeL's spelling rules at the joints of a word, in its order.
_JOINTS = [
    (re.compile(to_arabic(pattern)), replacement)
    for pattern, replacement in [
        ("#[+]?([tvd*rzs$SDTZln])", rf"\1{SHADDA}"),
        ("#", ""),
        ("A[+]?a([pt])", to_arabic("A") + r"\1"),
        ("{", to_arabic("A")),
        ("[+]", ""),
        ("~+", SHADDA),
    ]
]


class Source(Enum):
    LEXICON = "lex"
    GUESS = "backoff"
    DIALECT = "dialect"
    """A dialect word that is explained through its Standard equivalent."""
    DIGIT = "digit"
    PUNCTUATION = "punc"
    FOREIGN = "foreign"


def _of(path: str) -> str:
    return cast(str, property(attrgetter(path)))


@dataclass(frozen=True, slots=True)
class Reading:
    """A prefix, a stem and a suffix that together spell `word`, the token as it was written."""

    word: str
    prefix: LexiconEntry
    stem: LexiconEntry
    suffix: LexiconEntry
    features: Features
    source: Source = Source.LEXICON
    is_revowelled: bool = False
    """Whether it takes the word's typed diacritics in place of its own."""

    lex = _of("stem.lex")
    lemma_id = _of("stem.lemma_id")
    """The lemma with its sense number, which tells homonyms apart."""
    root = _of("stem.root")
    """Radicals between full stops, with `#` for a weak one or hamza. Empty for a word that has no root."""
    pos = _of("features.pos")
    prc3 = _of("features.prc3")
    prc2 = _of("features.prc2")
    prc1 = _of("features.prc1")
    prc0 = _of("features.prc0")
    per = _of("features.per")
    asp = _of("features.asp")
    vox = _of("features.vox")
    mod = _of("features.mod")
    gen = _of("features.gen")
    num = _of("features.num")
    form_gen = _of("features.form_gen")
    form_num = _of("features.form_num")
    stt = _of("features.stt")
    cas = _of("features.cas")
    enc0 = _of("features.enc0")
    rat = _of("features.rat")

    def __reduce__(self) -> tuple[object, ...]:
        """Several times quicker to unpickle than a frozen dataclass, of which the window gets hundreds at a pause."""
        return Reading, (self.word, self.prefix, self.stem, self.suffix, self.features, self.source, self.is_revowelled)

    @property
    def is_guess(self) -> bool:
        return self.source is Source.GUESS

    @property
    def is_dialect(self) -> bool:
        return self.source is Source.DIALECT

    @property
    def is_arabic(self) -> bool:
        """Whether this is an Arabic word, rather than a number, a punctuation mark or a word in another script."""
        return self.source in (Source.LEXICON, Source.GUESS, Source.DIALECT)

    @property
    def id(self) -> str:
        """What a pin stores. It is the same in every run, and differs between any two readings of a word."""
        prefix, stem, suffix = self.prefix, self.stem, self.suffix
        vowelled, tags = prefix.diac + stem.diac + suffix.diac, prefix.bw + stem.bw + suffix.bw
        return f"{stem.lemma_id}|{vowelled}|{tags}|{','.join(_DISTINCTIVE(self.features))}"

    @property
    def kind(self) -> object:
        """What the readings of a word share that differ only in their ending."""
        return _KIND(self)

    @property
    def diac(self) -> str:
        if not self.is_arabic:
            return self.word
        is_verb, has_pronoun = self.pos == "verb", self.enc0[0] == "3"
        suffix = suffix_after(self.stem.diac, self.suffix.diac, has_case=not is_verb, has_pronoun=has_pronoun)
        joined = "+".join(part for part in (self.prefix.diac, self.stem.diac, suffix) if part)
        for pattern, replacement in _JOINTS:
            joined = pattern.sub(replacement, joined)
        return as_typed(self.word, joined) if self.is_revowelled else joined

    @property
    def vowelled(self) -> str:
        """`diac` as books print it: with a sun letter's shadda, the article's sukun and the fatha before alif."""
        if not self.is_arabic or self.is_dialect:
            return self.diac
        if self.is_revowelled:
            return as_typed(self.word, replace(self, is_revowelled=False).vowelled)
        has_article = self.prefix.bw.endswith("/DET")
        return fully_vowelled(self.diac, len(self.prefix.letters) * has_article)

    @property
    def typed_disagreement(self) -> float:
        """1 for each diacritic typed in the word that this reading contradicts, and less for each that it lacks."""
        return disagreement(marks_of(self.word), marks_of(self.vowelled))

    @property
    def spelling(self) -> str:
        """The word as the lexicon spells it, without diacritics."""
        return self.prefix.letters + self.stem.letters + self.suffix.letters

    @property
    def is_exact(self) -> bool:
        """Whether the word was written with the lexicon's hamza, ya and ta marbuta."""
        return not self.is_arabic or self.spelling == letters_of(self.word)

    @property
    def bw(self) -> str:
        return "+".join(part.bw for part in (self.prefix, self.stem, self.suffix) if part.bw)

    @property
    def gloss(self) -> str:
        """The gloss of the whole word, as CAMeL writes it."""
        return "+".join(part.gloss for part in (self.prefix, self.stem, self.suffix) if part.gloss)

    @property
    def senses(self) -> tuple[str, ...]:
        """The stem's English glosses, in plain words."""
        return senses_of(self.stem.gloss)

    @property
    def pattern(self) -> str:
        """The vowelled word with digits for its radicals; `stem.pattern` is the stem's alone."""
        return (self.prefix.diac + self.stem.pattern + self.suffix.diac).replace("#", "") if self.stem.pattern else ""

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        """In written order. Exactly one is the stem, and their spans cover `word`."""
        return split_morphemes(self.word, self.prefix, self.stem, self.suffix, ", ".join(self.senses))

    def as_camel(self) -> dict[str, str]:
        """The analysis as camel-tools would give it."""
        return {
            "diac": self.diac,
            "lex": self.lex,
            "gloss": self.gloss,
            "bw": self.bw,
            **self.features._asdict(),
            "root": self.root,
            "pattern": self.pattern,
            "stem": self.stem.diac,
            "stemgloss": self.stem.gloss,
            "source": self.source.value if self.is_exact or self.is_dialect else "spvar",
        }


class Place(NamedTuple):
    """What a word's place in its sentence asks of its ending, in CAMeL's values, whether or not a reading shows it."""

    case: str
    state: str
    is_after_preposition: bool = False
    is_between_names: bool = False


@dataclass(frozen=True, slots=True)
class AnalysedWord:
    """A token and its readings, best first; there is always one. The scores are probabilities."""

    text: str
    start: int
    end: int
    readings: tuple[Reading, ...]
    scores: tuple[float, ...]
    is_pinned: bool = False
    place: Place | None = None
    """None until the sentence has been parsed."""

    @property
    def best(self) -> Reading:
        return self.readings[0]


def index_at(words: Sequence[AnalysedWord], offset: int) -> int | None:
    """The place of the Arabic word at a caret, or else of the last one before it, or else of the first."""
    arabic = [index for index, word in enumerate(words) if word.best.is_arabic]
    return next((index for index in reversed(arabic) if words[index].start <= offset), arabic[0] if arabic else None)


def senses_of(gloss: str) -> tuple[str, ...]:
    return tuple(sense for sense in gloss.replace("_", " ").split(";") if sense)
