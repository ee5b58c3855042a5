"""Carrying a noun's change of form to the adjectives and the demonstrative that agree with it."""

from collections.abc import Iterator, Sequence

from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.choices import Edit
from workbench.morphology.inflection.reinflection import reinflect, with_features
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_arabic

_LIKELY = 0.05
# The demonstratives have a short form and rare variants under one lemma; these are the usual ones.
_DEMONSTRATIVES = [
    dict(zip(("ms", "fs", "mdn", "fdn", "md", "fd", "p"), to_arabic(words).split(), strict=True))
    for words in ("h*A h*h h*An hAtAn h*yn hAtyn h&lA'", "*lk tlk *Ank tAnk *ynk tynk >wl}k")
]


def agreement_of(noun: Reading) -> dict[str, str]:
    """The gender and number that a noun asks for. A plural of things counts as feminine singular."""
    if noun.num == "p" and noun.rat != "r" and not _is_sound_plural(noun):
        return {"gen": "f", "num": "s"}
    return {name: getattr(noun, name) for name in ("gen", "num") if getattr(noun, name) not in ABSENT}


def in_its_state(words: Sequence[AnalysedWord], index: int) -> Reading:
    """A word's best reading, as a construct only if an owner follows. The ranker can only guess at that."""
    reading = words[index].best
    shows_state = reading.enc0 not in ABSENT or reading.form_num == "d" or _is_sound_plural(reading)
    is_owned = index + 1 < len(words) and _is_bare_noun(words[index + 1].best)
    if reading.stt != "c" or shows_state or is_owned:
        return reading
    # An indefinite accusative would have shown its alif.
    is_unmarked = reading.cas == "a" and not reading.suffix.letters
    return with_features(reading, {"stt": "i", "cas": "u" if is_unmarked else reading.cas})


def carried(morphology: Morphology, words: Sequence[AnalysedWord], index: int, form: Reading) -> list[Edit]:
    """The edits that keep other words in agreement when the noun at `index` becomes `form`, in the text's order."""
    noun = in_its_state(words, index)
    if not noun.pos.startswith("noun"):
        return []
    is_owned = noun.stt == form.stt == "c" and noun.enc0 in ABSENT
    article = {} if is_owned else {"prc0": ARTICLE if _is_definite(form) else "0"}
    agreement = agreement_of(form) if agreement_of(form) != agreement_of(noun) else {}
    edits = list(_demonstrative(morphology, words[index - 1], noun, form)) if index else []
    for word, adjective in _adjectives(words, index):
        if new := reinflect(morphology, with_features(adjective, {"cas": form.cas}), **agreement, **article):
            edits.append(Edit(word, new))
    return [edit for edit in edits if edit.form.spelling != edit.word.best.spelling]


def _is_sound_plural(noun: Reading) -> bool:
    """The masculine one, which only people take."""
    return (noun.form_gen, noun.form_num) == ("m", "p")


def _is_definite(noun: Reading) -> bool:
    return noun.prc0 == ARTICLE or noun.enc0 not in ABSENT or noun.pos == "noun_prop"


def _adjectives(words: Sequence[AnalysedWord], index: int) -> Iterator[tuple[AnalysedWord, Reading]]:
    """A construct's adjectives come after its owners, and count only if the nearest owner could not have them."""
    noun = owner = in_its_state(words, index)
    place = index + 1
    while owner.stt == "c" and owner.enc0 in ABSENT and place < len(words) and _is_bare_noun(words[place].best):
        owner, place = in_its_state(words, place), place + 1
    for word in words[place:]:
        likely = [reading for reading, score in zip(word.readings, word.scores, strict=True) if score >= _LIKELY]
        adjectives = [
            reading
            for reading in ([word.best] if word.is_pinned else [word.best, *likely])
            if reading.pos.startswith("adj") and reading.prc1 in ABSENT and reading.enc0 in ABSENT
            if (reading.prc0 == ARTICLE) == _is_definite(owner) and (reading.prc2 in ABSENT or word is not words[place])
        ]
        if owner is not noun and any(_agrees(each, owner) for each in adjectives):
            continue
        adjective = next((each for each in adjectives if _agrees(each, noun)), None)
        if adjective is None:
            return
        yield word, adjective


def _is_bare_noun(reading: Reading) -> bool:
    return reading.pos.startswith("noun") and reading.prc2 in ABSENT and reading.prc1 in ABSENT


def _agrees(adjective: Reading, noun: Reading) -> bool:
    own = {"gen": adjective.gen, "num": adjective.num}
    return agreement_of(noun).items() <= own.items() or own == {"gen": noun.gen, "num": noun.num}


def _demonstrative(morphology: Morphology, word: AnalysedWord, noun: Reading, form: Reading) -> Iterator[Edit]:
    if word.best.pos != "pron_dem" or not noun.prc0 == form.prc0 == ARTICLE or noun.prefix.letters != to_arabic("Al"):
        return
    agreement, stem = {"gen": "m", "num": "s"} | agreement_of(form), word.best.stem.letters
    key = "p" if agreement["num"] == "p" else agreement["gen"] + agreement["num"]
    for series in _DEMONSTRATIVES:
        if stem in series.values():
            spelling = word.best.prefix.letters + series.get(key + form.cas, series.get(key, stem))
            readings = morphology.readings(spelling)
            yield Edit(word, next((each for each in readings if each.pos == "pron_dem"), readings[0]))
