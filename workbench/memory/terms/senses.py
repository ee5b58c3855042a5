"""Which of its senses a word has, told by the set phrases and cues round it and by how it was translated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from workbench.language.clitics import ARTICLE, CONJUNCTIONS, without_proclitics
from workbench.language.english_stems import bases, spelling
from workbench.language.letters import ALEF, TA_MARBUTA, letters_of
from workbench.language.stems import forms, searchable, stem_and_skeleton
from workbench.morphology.analysis import Morphology
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic

_SET_PHRASE, _NEAR, _FAR = 5, 2, 1.25
_REACH, _ARABIC_REACH = 2, 4
_PERSONS = to_arabic("yt")
_TA, _HA = "\N{ARABIC LETTER TEH}", searchable(TA_MARBUTA)


@dataclass(frozen=True)
class Sense:
    translations: frozenset[str]
    cues: frozenset[str]
    phrases: tuple[tuple[list[str], str, list[str]], ...]
    """The words before, the word itself with `~` for its own letters, and the words after."""

    def support(self, before: Sequence[str], word: str, after: Sequence[str], english: Iterable[str]) -> float:
        """`before` and `after` are the `forms` round the word, and `english` the words of whichever side is English."""
        in_phrase = any(
            (not opening or " ".join(before).endswith(" ".join(opening)))
            and (not opening or before[-len(opening)] in (opening[0], *_with_clitics(opening[0])))
            and list(after[: len(closing)]) == closing
            and _is_written_as(word, own)
            for opening, own, closing in self.phrases
        )
        near = self.cues.intersection(map(_stem, [*before[-_REACH:], *after[:_REACH]]))
        far = self.cues.intersection(map(_stem, [*english, *after[:_ARABIC_REACH]])) - near
        return _SET_PHRASE * in_phrase + _NEAR * len(near) + _FAR * len(far)

    def is_translated_by(self, word: str) -> bool:
        return not self.translations.isdisjoint(_spellings(word))


def senses_of(morphology: Morphology, word: str, is_verb: bool) -> list[Sense]:
    """Those of a listed word that has several, its sense in contracts first."""
    if has_arabic(word):
        own = searchable(word)
        keys = [own, own.removeprefix(ARTICLE), *(searchable(letters_of(each)) for each in morphology.lemmas(word)[:1])]
    else:
        keys = [spelling(word), *sorted(bases(word))]
    return next(filter(None, (_table().get((key, is_verb)) for key in keys)), [])


def rivals(morphology: Morphology, word: str, translation: str, is_verb: bool) -> tuple[Sense | None, list[Sense]]:
    """A term's own sense, by its translation, and the others of its word.

    A translation that the table lacks is taken for the sense in contracts. Outside the table, the senses of an Arabic
    word are the lexicon's homographs.
    """
    senses, words = senses_of(morphology, word, is_verb), forms(translation)
    usual = senses[0] if senses else None
    if not senses and has_arabic(word):
        glosses: dict[str, set[str]] = {}
        for reading in morphology.readings(word):
            if reading.is_exact and not reading.is_guess and reading.prc1 == reading.enc0 == "0":
                glosses.setdefault(reading.lemma_id, set()).update(map(spelling, reading.senses))
        senses = [Sense(frozenset(own), frozenset(), ()) for own in glosses.values()]
        usual = Sense(frozenset(map(spelling, words)), frozenset(), ()) if len(senses) > 1 else None
    own = next((sense for sense in senses if any(map(sense.is_translated_by, words))), usual)
    return own, [sense for sense in senses if own and sense is not own]


def _stem(form: str) -> str:
    return stem_and_skeleton(form)[0]


def _spellings(word: str) -> set[str]:
    form = searchable(word)
    if not has_arabic(form):
        return set(bases(word))
    # Without an ending or a pronoun, before which ta marbuta is written as ta.
    stems = {
        own[: len(own) - cut] for own in without_proclitics(form) for cut in range(4) if len(own) - cut > 2 or not cut
    }
    # A verb is listed in the past.
    stems |= {stem[1:] for stem in stems if stem[0] in _PERSONS and len(stem) > 3}
    return (
        stems
        | {stem[:-1] + _HA for stem in stems if stem.endswith(_TA)}
        | {stem[:-2] + _HA for stem in stems if stem.endswith(ALEF + _TA)}
    )


def _with_clitics(word: str) -> list[str]:
    return [conjunction + word for conjunction in CONJUNCTIONS]


def _is_written_as(word: str, own: str) -> bool:
    """A set phrase may fix the word's clitics, or its plural."""
    opening, _, ending = own.partition("~")
    if has_arabic(word):
        return not opening or (
            word.lstrip(CONJUNCTIONS).startswith(opening) and (ARTICLE in word[:4]) == (ARTICLE in opening)
        )
    return not ending or word.endswith(ending)


@cache
def _table() -> dict[tuple[str, bool], list[Sense]]:
    table: dict[tuple[str, bool], list[Sense]] = {}
    for listed, translations, cues in resource_rows("terms/senses.tsv"):
        word, _, mark = listed.partition("/")
        phrases = []
        for parts in (searchable(cue).split("_") for cue in cues.split() if "~" in cue):
            at = next(at for at, part in enumerate(parts) if "~" in part)
            phrases.append((parts[:at], parts[at], parts[at + 1 :]))
        sense = Sense(
            frozenset(searchable(each) if has_arabic(each) else spelling(each) for each in translations.split()),
            frozenset(_stem(searchable(cue.partition("_")[0])) for cue in cues.split() if "~" not in cue),
            tuple(phrases),
        )
        table.setdefault((searchable(word) if has_arabic(word) else spelling(word), bool(mark)), []).append(sense)
    return table
