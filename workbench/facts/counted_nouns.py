"""Putting the noun after a number, and its adjectives, into the form that the number takes."""

from collections.abc import Sequence

from workbench.facts.scanning import Scan
from workbench.language.letters import ALEF
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import agreement_of, carried
from workbench.morphology.inflection.reinflection import reinflect, with_features
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.languages import ARABIC
from workbench.text.script import FATHATAN, bare

_LIKELY, _SURE = 0.05, 0.7


def noun_edits(words: Sequence[AnalysedWord], at: int, form: Reading, case: str, morphology: Morphology) -> list[Edit]:
    """The edits that put the noun into this form and make its adjectives agree. What is right already stays."""
    agreeing = carried(morphology, words, at, form) if form.spelling != words[at].best.spelling or case == "a" else []
    edits = [(each.word.start, each.word.end, _spelled(each.form)) for each in agreeing]
    if not agreeing and form.stt != "c" and form.num != "p":
        edits += _singular_adjective(words[at + 1 : at + 2], form, morphology)
    edits.append((words[at].start, words[at].end, _spelled(form)))
    written = {word.start: word.text for word in words[at:]}
    return [edit for edit in edits if _is_new(edit[2], written.get(edit[0], ""))]


def _is_new(new: str, old: str) -> bool:
    return bare(new) != bare(old) or (FATHATAN in new and FATHATAN not in old)


def counted_form(
    words: Sequence[AnalysedWord], at: int, number: str, case: str, morphology: Morphology
) -> Reading | None:
    """It is sure if the likely readings agree on its spelling, as those of a participle do."""
    features = {"cas": case, "stt": "c" if any(map(is_owner, words[at + 1 : at + 2])) else "i"}
    forms = [
        form
        for each, score in zip(words[at].readings, words[at].scores, strict=True)
        if each.pos in ("noun", "adj") and not (each.is_guess or each.prefix.letters or each.enc0 != "0")
        if (score >= _LIKELY or each.lex == words[at].best.lex)
        and (form := reinflect(morphology, with_features(each, features), num=number))
    ]
    lemmas = {form.lex for form in forms if form.spelling == forms[0].spelling}
    is_sure = (
        sum(s for each, s in zip(words[at].readings, words[at].scores, strict=True) if each.lex in lemmas) >= _SURE
    )
    return forms[0] if is_sure and any(form.pos == "noun" for form in forms) else None


def is_owner(word: AnalysedWord) -> bool:
    """The second noun of a construct. A participle is easily taken for one, and so is a word such as "before"."""
    is_noun = word.best.pos == "noun" and not word.best.prefix.letters and not bare(word.text).endswith(ALEF)
    return is_noun and not Scan(word.text, ARABIC).is_a(0, "adverb") and not _may_be_adjective(word)


def _may_be_adjective(word: AnalysedWord) -> bool:
    return any(each.pos == "adj" and score >= _LIKELY for each, score in zip(word.readings, word.scores, strict=True))


def _singular_adjective(words: Sequence[AnalysedWord], noun: Reading, morphology: Morphology) -> list[Edit]:
    """An engine makes it feminine, as for a plural, after a singular too."""
    return [
        (word.start, word.end, _spelled(form))
        for word in words
        if word.best.gen == "f" and not word.best.prefix.letters and _may_be_adjective(word)
        if word.best.pos in ("noun", "adj") and agreement_of(noun) != {"gen": "f", "num": "s"}
        if (
            form := reinflect(morphology, with_features(word.best, {"cas": noun.cas, "stt": "i"}), **agreement_of(noun))
        )
    ]


def _spelled(form: Reading) -> str:
    """An accusative's alif gets its tanween, without which it reads as a dual."""
    is_accusative = FATHATAN in form.diac and form.spelling.endswith(ALEF)
    return form.spelling[:-1] + FATHATAN + form.spelling[-1] if is_accusative else form.spelling
