"""The user's own words as stems of a lexicon."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from workbench.errors import UserError
from workbench.language.letters import letters_of
from workbench.morphology.analogy import stems_like, vowelled_like
from workbench.morphology.english import passive_gloss
from workbench.morphology.entries import OWN, LexiconEntry, key_of, lex_of, pos_in, with_values
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.own_words import LONGEST_GLOSS, LONGEST_WORD, Change, OwnWord
from workbench.morphology.ranking import Ranker
from workbench.morphology.reading import Reading
from workbench.morphology.typed import contradicted
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS

_WORD = re.compile(f"(?:[\u0621-\u063a\u0641-\u064a\u0671][{DIACRITICS}]{{0,3}})+")
_LEMMA_ID = re.compile(r"([^_-]+)(-\S+?)?_\d+")
_SENSE = "_99"
_A_NAME = to_arabic("jwn")
_CASE_ENDING = re.compile(to_arabic("[aiuoNK](?=~?$)"))
_INFLECTING = ("noun", "adj", "verb", "adv")


def settled(ranker: Ranker, given: OwnWord) -> OwnWord:
    """An entry as it is stored, with its lemmas as the lexicon names them. Raises `UserError` if it cannot be used."""
    word, given = given.word.strip(), replace(given, gloss="; ".join(given.senses))
    if len(given.gloss) > LONGEST_GLOSS:
        raise UserError("A gloss has at most {limit} characters.", limit=LONGEST_GLOSS)
    if given.change is Change.GLOSS:
        if not given.senses:
            raise UserError("Give the meaning of {word}.", word=word)
        return replace(given, word=_lemma(ranker, word).lemma_id, like="")
    word = _headword(word)
    if given.change is Change.NAME:
        return replace(given, word=word, like="")
    if not given.like.strip():
        raise UserError("Give a word that inflects like {word}.", word=word)
    model = _lemma(ranker, given.like.strip(), _INFLECTING)
    entry = replace(given, word=vowelled_like(word, model.lex), like=model.lemma_id)
    stems, forms = ranker.standard.stems(model.lemma_id), list(_stems(ranker.standard, entry))
    is_read = any(letters_of(entry.word).startswith(stem.letters) for stem in forms)
    if not is_read or (pos_in(model) == "verb" and len(forms) < len(stems)):
        raise UserError(
            "{word} cannot inflect like {model}. Give a word of the same pattern, with the same weak letters.",
            word=word,
            model=model.lex,
        )
    return entry


def with_own_words(lexicon: Lexicon, words: Iterable[OwnWord]) -> Lexicon:
    """An entry whose lemma this lexicon lacks is passed over."""
    added: list[LexiconEntry] = []
    glosses = {}
    for entry in words:
        if entry.change is Change.GLOSS:
            glosses[entry.word] = _gloss(entry)
        else:
            added += _stems(lexicon, entry)
    return lexicon.extended(added, glosses)


def is_named(entry: OwnWord, lemma: str) -> bool:
    """Whether a `lemma_id` or a dictionary form is that of the user's word."""
    return lemma.strip() in (_lemma_id(entry), entry.word, letters_of(entry.word))


def _lemma_id(entry: OwnWord) -> str:
    return entry.word + _SENSE + "9" * (entry.change is Change.NAME)


def _headword(typed: str) -> str:
    """With the shadda before its vowel, as lexicons have it, and without a case ending."""
    word = "".join(sign if sign in DIACRITICS else letters_of(sign) for sign in unicodedata.normalize("NFC", typed))
    if not _WORD.fullmatch(word) or not 1 < len(letters_of(word)) <= LONGEST_WORD:
        raise UserError("“{word}” is not one Arabic word.", word=typed[: 2 * LONGEST_WORD])
    ordered = re.sub("([aiuFNK])~", r"~\1", to_buckwalter(word))
    return _CASE_ENDING.sub("", to_arabic(re.sub("^A(?=[iu])", "{", ordered).replace("aA", "A")))


def _lemma(ranker: Ranker, word: str, classes: tuple[str, ...] = ("",)) -> LexiconEntry:
    """A stem of the lemma that a `lemma_id` names, or of the likeliest one that is spelled as a word is."""
    named = _LEMMA_ID.fullmatch(word)
    if named and (stems := ranker.standard.stems(word)):
        return stems[0]
    headword = _headword(named[1] if named else word)

    def fits(reading: Reading) -> bool:
        is_so_spelled = letters_of(reading.lex) == letters_of(headword) and not contradicted(headword, reading.lex)
        return is_so_spelled and not reading.is_guess and reading.pos.startswith(classes)

    if found := next(filter(fits, ranker.readings(letters_of(headword))), None):
        return found.stem
    raise UserError("The lexicon has no dictionary form {word}.", word=headword)


def _stems(lexicon: Lexicon, entry: OwnWord) -> Iterator[LexiconEntry]:
    if entry.change is Change.NAME:
        names = (stem for stem, _ in lexicon.matches(_A_NAME) if pos_in(stem) == "noun_prop")
        yield from (_own(model, entry, entry.word, model.category) for model in list(names)[:1])
        return
    # Lexicons number the senses of a lemma each in its own way.
    models = lexicon.stems(entry.like) or lexicon.stems(lex_of(entry.like))
    pairs = [(model.diac, model.category) for model in models]
    for model, new in zip(models, stems_like(entry.word, lex_of(entry.like), pairs, lexicon.categories), strict=True):
        if new:
            yield _own(model, entry, *new)


def _own(model: LexiconEntry, entry: OwnWord, diac: str, category: str) -> LexiconEntry:
    letters, gloss = letters_of(diac), _gloss(entry)
    is_passive = ("vox", "p") in model.values
    root = _root(model, entry.word)
    return LexiconEntry(
        key_of(letters),
        category,
        diac,
        letters,
        f"{diac}/{model.bw.rpartition('/')[2]}",
        passive_gloss(gloss) if is_passive else gloss,
        with_values(model.values, OWN),
        _lemma_id(entry),
        entry.word,
        root,
        model.pattern if root else "",
    )


def _root(model: LexiconEntry, word: str) -> str:
    """The model's root with the new word's radicals, if the two have one pattern."""
    radicals = stems_like(word, model.lex, [(model.root.replace(".", ""), "PV")], ())[0] if model.root else None
    return ".".join(radicals[0]) if radicals else ""


def _gloss(entry: OwnWord) -> str:
    return ";".join(sense.replace(" ", "_") for sense in entry.senses)
