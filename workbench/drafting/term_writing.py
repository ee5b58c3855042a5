"""From what a source says of a listed phrase to the edits that write it into a draft, in either language."""

from collections.abc import Sequence

from workbench.drafting.english_fitting import into_english
from workbench.drafting.substitution import replacing
from workbench.drafting.term_fitting import Usage, into_arabic
from workbench.drafting.term_forms import english_head, is_english_plural
from workbench.language.clitics import ARTICLE, PREPOSITIONS, joined
from workbench.language.english_classes import WordClass, tagged
from workbench.language.english_roles import Role, role_of
from workbench.language.letters import SHADDA, TA_MARBUTA, letters_of
from workbench.language.splicing import Edit, are_apart
from workbench.memory.terms.belonging import Sentence
from workbench.memory.terms.entries import Entry
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import agreement_with, shape_of
from workbench.morphology.reading import AnalysedWord
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.spans import Span
from workbench.text.words import word_texts, words

_CLASSES = {"verb": WordClass.VERB, "adj": WordClass.ADJECTIVE}


def usage_of(sentence: Sentence, span: Span, entry: Entry) -> Usage:
    """How the source uses the entry's words at this span."""
    morphology, source, languages = sentence.morphology, sentence.source, sentence.languages
    is_plural, role = None, Role()
    if languages.source == ENGLISH:
        found, listed = english_head(source[slice(*span)]), english_head(entry.source)
        is_plural = is_english_plural(found) and not is_english_plural(listed) and entry.word_class is WordClass.NOUN
        role = role_of(source, *span)
    elif languages.source == ARABIC:
        analysed = sentence.arabic
        if inside := [at for at, word in enumerate(analysed) if span[0] <= word.start < span[1]]:
            shape, phrase = (
                shape_of(analysed, inside[0], inside[-1]),
                NounPhrase(morphology, entry.source, entry.target),
            )
            is_as_listed = letters_of(analysed[inside[0]].text).endswith(
                letters_of(entry.source.split()[0]).removeprefix(ARTICLE)
            )
            is_plural = shape.number != "s" and phrase.head.num == "s" and not is_as_listed
            role = Role(is_definite=shape.is_definite)
    return Usage(entry.source, entry.word_class, is_plural, entry.is_defined, role)


def substitution(
    morphology: Morphology,
    draft: str,
    analysed: Sequence[AnalysedWord],
    span: Span,
    listed: str,
    usage: Usage,
    languages: LanguagePair,
) -> list[Edit]:
    """The edit that writes the phrase at the span, and then those that agree with it. None if no form is sure to fit.

    `analysed` are the words of an Arabic draft.
    """
    if languages.target == ARABIC:
        edits = into_arabic(morphology, draft, analysed, span, listed, usage)
    elif languages.target == ENGLISH:
        edits = into_english(draft, span, listed, usage)
    else:
        edits = [replacing(draft, span, listed, languages.target)]
    if edits and listed.endswith(".") and draft.startswith(".", edits[0][1]):
        # The full stop of "Ltd." ends the sentence too.
        edits[0] = edits[0][0], edits[0][1] + 1, edits[0][2]
    return edits


def keeps_gender(morphology: Morphology, analysed: Sequence[AnalysedWord], span: Span, entry: Entry) -> bool:
    """Whether an Arabic draft's noun at the span has the term's gender, so that no other word need change."""
    old = next((word.best for word in analysed if word.start >= span[0]), None)
    if old is None or entry.word_class is not WordClass.NOUN:
        return True
    new = NounPhrase(morphology, entry.target, entry.source).head
    return agreement_with(old)[0] == agreement_with(new)[0] or (old.num == "p" and old.gen == new.gen == "f")


def together(text: str, substitutions: Sequence[Sequence[Edit]]) -> list[Edit]:
    """The edits of several substitutions in one text. Each phrase's own goes before any that only agrees."""
    kept: list[Edit] = []
    made = []
    for edits in substitutions:
        if all(are_apart(edits[0], each) for each in kept):
            kept.append(edits[0])
            made.append(edits)
    for edit in (edit for edits in made for edit in edits[1:]):
        at = next((at for at, each in enumerate(kept) if not are_apart(edit, each)), None)
        if at is None:
            kept.append(edit)
        elif (
            kept[at][0] == edit[0]
            and edit[2] == joined(edit[2][:1], text[edit[0] : edit[1]])
            and edit[2][:1] in PREPOSITIONS
        ):
            # One phrase gives its owner a preposition, and the owner is being replaced too.
            kept[at] = *kept[at][:2], joined(edit[2][0], kept[at][2])
    return kept


def class_at(text: str, analysed: Sequence[AnalysedWord], start: int) -> WordClass:
    """That of the word at an offset. `analysed` are the words of an Arabic text."""
    if analysed:
        classes = [_CLASSES.get(word.best.pos) for word in analysed if word.start == start]
    else:
        classes = [word.word_class for word in tagged(text) if word.start == start]
    return next(filter(None, classes), WordClass.NOUN)


def in_place_of(
    morphology: Morphology,
    text: str,
    analysed: Sequence[AnalysedWord],
    span: Span,
    lemma: str,
    meaning: str,
    languages: LanguagePair,
) -> str:
    """A dictionary's word in the form of the words at the span, or as it is if it can take none."""
    usage = Usage(meaning, class_at(text, analysed, span[0]), keeps_shape=True)
    # Only the word itself is offered, so its neighbours must not lend it an article or a demonstrative.
    alone = [word for word in analysed if word.end > span[0] or word.best.pos != "pron_dem"]
    edits = substitution(morphology, text, alone, span, lemma, usage, languages)
    return edits[0][2].split(" ", edits[0][0] < span[0])[-1] if edits else lemma


def as_listed(draft: str, span: Span, entry: Entry) -> list[Edit]:
    """The edits that give a term which is already there a defined term's capitals, or the shadda of its listing."""
    edits = []
    found = [word for word in words(draft) if span[0] <= word.start < span[1]]
    for word, listed in zip(found, word_texts(entry.target), strict=False):
        if has_arabic(listed):
            stem = listed.removeprefix(ARTICLE).removesuffix(TA_MARBUTA)
            # The vowel beside a shadda tells the licensor from the licensee. A last one is a case ending.
            at = word.text.rfind(letters_of(stem)) if SHADDA in stem and stem[-1] in letters_of(stem) + SHADDA else -1
            edits += [(word.start + at, word.start + at + len(letters_of(stem)), stem)] * (at >= 0)
        elif entry.is_defined and listed[0].isupper() and word.text[0] == listed[0].lower():
            edits.append((word.start, word.start + 1, listed[0]))
    return edits
