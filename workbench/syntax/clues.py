"""What the parser sees of a word. Training and parsing share this code.

Many clues come from the letters alone, and none names a lexicon's entry, so another lexicon changes few of them.
"""

import re
from functools import lru_cache

from workbench.language.letters import letters_of
from workbench.morphology.reading import Source
from workbench.morphology.tags import person_features
from workbench.morphology.vowels import has_vowels, marks_of
from workbench.syntax.words import Word, plain_form
from workbench.text.buckwalter import to_buckwalter

LEXICAL = ("form", "lemma")
"""The kinds of clue that name the word itself."""

_RADICAL = re.compile("[^AYwytmnp><'&}|]")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_CASE_VOWELS = {"u": "u", "N": "u", "a": "a", "F": "a", "i": "i", "K": "i"}


@lru_cache(1024)
def clues_of(word: Word) -> tuple[str, ...]:
    reading, form = word.reading, to_buckwalter(plain_form(word))
    if clitic := word.clitic:
        if clitic.start and clitic.end == len(reading.word):
            person = "".join(person_features(clitic.tag.replace("_DO:", "_PRON_")).values())
            return "enclitic", f"enclitic {form}", f"pronoun {person}", f"attached to {reading.pos[:4]}"
        return "proclitic", f"proclitic {form}", f"proclitic {form} before {reading.pos[:4]}"
    if reading.source is Source.DIGIT:
        return "number", "number year" if _YEAR.fullmatch(form) else f"number {min(len(form), 4)} {form.isdecimal()}"
    if not reading.is_arabic:
        return (reading.pos, f"mark {form}") if reading.source is Source.PUNCTUATION else (reading.pos,)
    has_article, kind = reading.prc0 == "Al_det", reading.pos.partition("_")[0]
    core = form[2:] if has_article else form
    clues = [
        f"form {core}",
        f"lemma {to_buckwalter(letters_of(reading.lex))} {kind == 'verb'}",
        f"class {reading.pos} {reading.is_guess}",
        f"article {has_article} {kind} {word.end < len(reading.word)}",
        f"agrees {reading.gen} {reading.num}",
        f"inflection {reading.form_gen} {reading.form_num} {kind}",
        f"shape {_RADICAL.sub('C', core[:8])}",
        f"ends {core[-2:]}",
        f"means {reading.stem.gloss.partition(';')[0].partition('_')[0].lower()}",
    ]
    if kind == "verb":
        clues += [f"verb {reading.asp} {reading.vox} {reading.per}", f"intransitive {'_intr' in reading.stem.category}"]
    else:
        clues.append(f"person {reading.rat == 'r'} {reading.stem.gloss[:1].isupper()}")
        clues += [typed_clue(vowel) for vowel in _typed_ending(word)]
    return tuple(clues)


def typed_clue(vowel: str) -> str:
    return f"typed {vowel}"


def _typed_ending(word: Word) -> str:
    if word.reading.cas == "na" or not has_vowels(word.form):
        return ""
    *_, (_, before), (_, last) = ((False, ""), (False, ""), *marks_of(word.form))
    return "a" if before == "F" else _CASE_VOWELS.get(last, "")
