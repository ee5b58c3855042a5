"""Applying a scheme: word by word for the window, and line by line for a corpus."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from workbench.errors import UserError
from workbench.language.letters import letters_of
from workbench.morphology.entries import LexiconEntry
from workbench.morphology.other_tokens import other_reading
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.morphology.schemes.parts import Parts, greedy_parts, has_steady_stem, parts_of, whole
from workbench.morphology.schemes.scheme import Core, Keyword, Scheme, SegmentedWord, Technique, Tokens
from workbench.morphology.schemes.tags import arabic_tag, english_tag, subject_tag
from workbench.text.buckwalter import to_arabic
from workbench.text.script import bare, letters_for_presentation_forms
from workbench.text.words import token_texts

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

_Item = TypeVar("_Item")
# What tells two readings' tokens apart. It is much quicker to hash than a whole reading.
READING_KEY = attrgetter("word", "prefix.bw", "stem.bw", "suffix.bw", "stem.lex", "features.num")
_FRAME_KEY = attrgetter("prefix.letters", "prefix.bw", "suffix.letters", "suffix.bw")
_BLANK = to_arabic("PVG")  # letters that no affix has
_ANY_STEM = LexiconEntry(_BLANK, "", _BLANK, _BLANK, f"{_BLANK}/NOUN", "", ())
_MOST_REMEMBERED = 500_000


def segment_words(words: Sequence[AnalysedWord], scheme: Scheme) -> list[SegmentedWord]:
    """One entry for each analysed word. MADA follows the best reading, and so the pins."""
    return [SegmentedWord({each: _tokens_by(each, word, scheme) for each in scheme.techniques}) for word in words]


def segment_lines(
    morphology: Morphology, lines: Iterable[str], scheme: Scheme, technique: Technique = Technique.MADA
) -> Iterator[str]:
    """Each line's tokens between spaces. This is the fast way through a corpus."""
    if technique not in scheme.techniques:
        raise UserError("{scheme} needs an analysis, which REGEX does not give. Use BAMA or MADA.", scheme=scheme.name)
    sentences = (token_texts(letters_for_presentation_forms(line)) for line in lines)
    if not scheme.needs_lexicon(technique):
        return _joined(sentences, str, lambda word: _greedy_tokens(word, scheme))
    if technique is Technique.BAMA:
        return _joined(sentences, str, lambda word: _first_tokens(morphology.readings(word), scheme))
    return _joined(morphology.best_readings(sentences), READING_KEY, _by_frames(scheme))


def tokens_of(reading: Reading, scheme: Scheme) -> Tokens:
    """The tokens of one reading. Numbers, punctuation and foreign words stay as they are."""
    if scheme.core is Core.WRITTEN or not reading.is_arabic:
        return _as_written(reading.word)
    return _tokens(parts_of(reading), scheme, reading)


def _by_frames(scheme: Scheme) -> Callable[[Reading], Tokens]:
    """`tokens_of`, which for most stems only has to fill the frame that their prefix and suffix make."""
    frames: dict[tuple[str, ...], list[str]] = {}
    has_frames = scheme.is_reversible

    def split(reading: Reading) -> Tokens:
        if not (has_frames and has_steady_stem(reading)):
            return tokens_of(reading, scheme)
        if (key := _FRAME_KEY(reading)) not in frames:
            frames[key] = " ".join(tokens_of(replace(reading, stem=_ANY_STEM), scheme)).split(_BLANK)
        return (reading.stem.letters.join(frames[key]),)

    return split


def _joined(
    sentences: Iterable[Sequence[_Item]], key: Callable[[_Item], object], split: Callable[[_Item], Tokens]
) -> Iterator[str]:
    known: dict[object, str] = {}
    for sentence in sentences:
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        texts = list(map(known.get, map(key, sentence)))
        for place, text in enumerate(texts):
            if text is None:
                texts[place] = known[key(sentence[place])] = " ".join(split(sentence[place]))
        yield " ".join(filter(None, texts))


def _tokens_by(technique: Technique, word: AnalysedWord, scheme: Scheme) -> Tokens:
    if technique is Technique.REGEX:
        return _greedy_tokens(word.text, scheme)
    return _first_tokens(word.readings, scheme) if technique is Technique.BAMA else tokens_of(word.best, scheme)


def _as_written(word: str) -> Tokens:
    return tuple(bare(word).split())


def _greedy_tokens(word: str, scheme: Scheme) -> Tokens:
    if scheme.core is Core.WRITTEN or other_reading(word):
        return _as_written(word)
    return _tokens(greedy_parts(letters_of(word)), scheme, None)


def _first_tokens(readings: Sequence[Reading], scheme: Scheme) -> Tokens:
    """BAMA takes the first of the sorted analyses, and leaves a word that it does not know whole."""
    if readings[0].is_guess and scheme.core is not Core.WRITTEN:
        return _tokens(whole(letters_of(readings[0].word)), scheme, None)
    return tokens_of(min(readings, key=_sorting), scheme)


def _sorting(reading: Reading) -> tuple[object, ...]:
    prefix, stem, suffix = reading.prefix, reading.stem, reading.suffix
    return not reading.is_exact, prefix.diac + stem.diac + suffix.diac, stem.lemma_id, prefix.bw, stem.bw, suffix.bw


def _tokens(parts: Parts, scheme: Scheme, reading: Reading | None) -> Tokens:
    keywords = scheme.keywords
    taken = parts.leading(scheme.proclitics)
    proclitics = parts.proclitics[:taken]
    if taken > 1 and Keyword.JOIN in keywords:
        proclitics = ("".join(proclitics),)
    pronoun = _pronoun(parts, scheme) if parts.pronoun else ()
    core = [(parts.bases if pronoun else parts.hosts)[taken]]
    if scheme.core is Core.MORPHEMES:
        core = [f"{proclitic}+" for proclitic in parts.proclitics[taken:]] + list(parts.morphemes)
        pronoun = pronoun or (f"+{parts.pronoun}",) * bool(parts.pronoun)
    if reading is not None:
        if scheme.core is Core.LEXEME:
            core = [letters_of(reading.lex)]
        if Keyword.ARABIC_TAG in keywords:
            core[-1] += f"_{arabic_tag(reading)}"
        if Keyword.ENGLISH_TAG in keywords:
            core[-1] += f"_{english_tag(reading)}"
        if Keyword.SUBJECT in keywords and reading.pos == "verb" and (subject := subject_tag(reading)):
            core.append(f"+S_{subject}")
    return (*[f"{proclitic}+" for proclitic in proclitics], *core, *pronoun)


def _pronoun(parts: Parts, scheme: Scheme) -> Tokens:
    """The pronoun's token, if the scheme splits it off. Without a tag it could be of either kind."""
    tag = parts.pronoun_tag
    kinds = {Keyword.POSSESSIVE if "POSS" in tag else Keyword.OBJECT} if tag else {Keyword.POSSESSIVE, Keyword.OBJECT}
    if kinds.isdisjoint(scheme.keywords):
        return ()
    person = tag.replace(":", "_").rpartition("_")[2]
    if Keyword.FEATURES in scheme.keywords and person[:1].isdigit():
        return (f"+{'P' if 'POSS' in tag else 'O'}_{person}",)
    return (f"+{parts.pronoun}",)
