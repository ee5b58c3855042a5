"""A dialect word as a reading: its own clitics and stem, with the lemma and gloss of its Standard equivalent."""

from collections.abc import Sequence

from workbench.dialect.glossary import Kind
from workbench.dialect.grammar import DROPPED, Cut, Morph, pronoun_morph, role
from workbench.dialect.verbs import ASPECTS, PARTICIPLE, Verb, Verbs
from workbench.dialect.words import Sense
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import WITHOUT_CLITICS, Features, LexiconEntry, key_of
from workbench.morphology.morphemes import CLITICS, Role
from workbench.morphology.reading import AnalysedWord, Reading, Source
from workbench.morphology.tags import affix_features
from workbench.text.buckwalter import to_arabic, to_buckwalter

_OF = to_arabic("li")
_Meaning = tuple[str, str, Features]
"""A lemma, a gloss and features."""


def dialect_reading(word: str, said: str, sense: Sense, verbs: Verbs, morphology: Morphology) -> Reading:
    """`said` is the word without diacritics or stretched letters."""
    standard, cut = sense.standard, sense.cut
    if isinstance(standard, Verb):
        (lex, gloss, features), cut = _verb(standard, verbs), standard.cut
    elif standard == DROPPED:
        lex, gloss, features = said, "(action_in_progress)", Features("part")
    elif standard.startswith("+"):
        lex, gloss, features = _OF, "of;belonging_to", Features("prep")
        cut = Cut(after=(pronoun_morph(said[1 - len(standard) :], "POSS_PRON_"),) * (standard != "+"))
    else:
        lex, gloss, features = _words(standard, morphology, is_one=sense.kind is Kind.NOUN or any(cut))
    before = [each for each in ((sense.conjunction, "CONJ"), *cut.before) if each[0]]
    after = [each for each in cut.after if each[0]]
    start, end = sum(len(form) for form, _ in before), len(said) - sum(len(form) for form, _ in after)
    if start >= end:
        before, after, start, end = [], [], 0, len(said)
    prefix, letters, suffix = _affix(said[:start], before), said[start:end], _affix(said[end:], after)
    # CAMeL's features have room for one enclitic, which is the first pronoun.
    pronouns = [each for each in after if "PRON" in each[1] or "_DO" in each[1]]
    clitics = affix_features(_vowelled(before), before_stem=True) | affix_features(pronouns[:1], before_stem=False)
    features = features._replace(**{name: clitics.get(name, none) for name, none in WITHOUT_CLITICS.items()})
    tag = f"{features.asp.upper()}V" if features.asp in ASPECTS.values() else features.pos.upper()
    stem = LexiconEntry(key_of(letters), "", letters, letters, f"{letters}/{tag}", gloss, (), lex, lex)
    return Reading(word, prefix, stem, suffix, features, Source.DIALECT)


def _verb(verb: Verb, verbs: Verbs) -> _Meaning:
    cited = verbs.cited(verb.standard.split()[0])
    lex, gloss = (cited.lex, cited.stem.gloss) if cited else (verb.standard, "")
    if verb.tense == PARTICIPLE:
        return lex, gloss, Features("adj")
    person, gender, number = tuple(verb.person)
    return lex, gloss, Features("verb", per=person, gen=gender, num=number, asp=ASPECTS[verb.tense], vox="a")


def _words(standard: str, morphology: Morphology, *, is_one: bool) -> _Meaning:
    """`is_one` if all but the last Standard word stand for the dialect word's clitics."""
    words = standard.split()[-1 if is_one else 0 :]
    readings = list(map(_plainest, morphology.analyse(" ".join(words))))
    if not readings:
        return standard, "", Features("part")
    last = readings[-1]
    features = Features(last.pos, num=last.num if is_one else "na")
    if is_one or (len(readings) == 1 and not any(each.role in CLITICS for each in last.morphemes)):
        return last.lex, last.stem.gloss, features
    return " ".join(words), "_".join(filter(None, map(_word_for_word, readings))), features


def _plainest(word: AnalysedWord) -> Reading:
    """An adverb that is listed whole goes before a noun with affixes: الآن is "now", and not "the time"."""
    adverbs = (each for each in word.readings if each.pos == "adv" and each.stem.letters == word.text)
    return word.best if word.best.stem.letters == word.text else next(adverbs, word.best)


def _word_for_word(reading: Reading) -> str:
    meanings = (each.meaning for each in reading.morphemes if each.role is not Role.INFLECTION)
    return "_".join(meaning.partition(",")[0].replace(" ", "_") for meaning in meanings if meaning)


def _affix(letters: str, morphs: Sequence[Morph]) -> LexiconEntry:
    return LexiconEntry(key_of(letters), "", letters, letters, "+".join(map("/".join, morphs)), "", ())


def _vowelled(morphs: Sequence[Morph]) -> list[Morph]:
    """CAMeL's values name a clitic with its vowel, as in `bi_prog`."""
    return [(role("camel-name").get(form) or to_buckwalter(form), tag) for form, tag in morphs]
