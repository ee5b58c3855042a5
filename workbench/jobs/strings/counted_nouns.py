"""Putting the noun after a count, and its adjectives, into the form that the count takes."""

from collections.abc import Sequence

from workbench.jobs.strings.counts import Count, is_oblique_after, listed
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import agreement_of, carried
from workbench.morphology.inflection.reinflection import reinflect, with_features
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.script import FATHATAN, bare, fold
from workbench.text.tagged import TaggedText

_ENDINGS = {"few": ("p", "g"), "many": ("s", "a"), "two": ("d", "g")}
_SINGULAR = ("s", "g")
_LIKELY, _SURE = 0.05, 0.7


def inflected(draft: TaggedText, count: Count, morphology: Morphology) -> TaggedText:
    """The draft as it is, where the noun or its form is in doubt."""
    words = morphology.analyse(draft.text)
    at = next((at for at, word in enumerate(words[:-1], 1) if word.text == count.example), 0)
    if not at:
        return draft
    if edits := _without_partitive(words, at):
        plain = _edited(draft, edits)
        counted = inflected(plain, count, morphology)
        return counted if counted != plain or count.form == "few" else draft
    number, case = _ENDINGS.get(count.form, _SINGULAR)
    if count.form == "two":
        before = draft.text[: words[at - 1].start]
        case = "g" if (is_oblique_after(before) if before.strip() else count.is_oblique) else "n"
    form = _form(words, at, number, case, morphology)
    if form is None:
        return draft
    noun, goes = words[at], _goes(draft, count, words, at, form)
    agreeing = carried(morphology, words, at, form) if form.spelling != noun.best.spelling or case == "a" else []
    edits = [(each.word.start, each.word.end, _spelled(each.form)) for each in agreeing]
    if not agreeing and form.stt != "c" and count.form != "few":
        edits += _singular_adjective(words[at + 1 : at + 2], form, morphology)
    one = f" {listed(f'one {form.gen}')[0]}" if goes and count.form == "one" else ""
    if one or form.spelling != noun.best.spelling or case == "a":
        edits.append((noun.start, noun.end, _spelled(form) + one))
    return _edited(draft, [*edits, (words[at - 1].start, noun.start, "")] if goes else edits)


def _without_partitive(words: Sequence[AnalysedWord], at: int) -> list[Edit]:
    """An engine writes "300 of the files" for "300 files", so as to do without the counted form."""
    rest = words[at + 1 :]
    if fold(words[at].text) not in listed("of") or not rest or not rest[0].text.startswith(ARTICLE):
        return []
    edits = [(words[at].start, rest[0].start + len(ARTICLE), "")]
    for word in rest[1:]:
        if not word.text.startswith(ARTICLE):
            break
        if not word.best.pos.startswith("adj"):
            return []
        edits.append((word.start, word.start + len(ARTICLE), ""))
    return edits


def _form(words: Sequence[AnalysedWord], at: int, number: str, case: str, morphology: Morphology) -> Reading | None:
    """It is sure if the likely readings agree on its spelling, as those of a participle do."""
    features = {"cas": case, "stt": "c" if any(map(_is_owner, words[at + 1 : at + 2])) else "i"}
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


def _is_owner(word: AnalysedWord) -> bool:
    """The second noun of a construct. A participle is easily taken for one, and so is a word such as "before"."""
    is_noun = word.best.pos == "noun" and not word.best.prefix.letters and not bare(word.text).endswith(ALEF)
    return is_noun and fold(word.text) not in listed("adverb") and not _may_be_adjective(word)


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


def _goes(draft: TaggedText, count: Count, words: Sequence[AnalysedWord], at: int, form: Reading) -> bool:
    """Not where the number has tags of its own or a clitic leans on it, nor where "one" would part a construct."""
    is_tagged = any(words[at - 1].start < offset <= words[at].start for offset, _ in draft.codes)
    before = bare(words[at - 2].text) if at > 1 else ""
    leans = before == ARTICLE or (len(before) == 1 and before.isalpha())
    is_said = count.form == "two" or (count.form == "one" and form.stt != "c" and form.gen in ("m", "f"))
    return count.may_go and is_said and not is_tagged and not leans


def _edited(draft: TaggedText, edits: list[Edit]) -> TaggedText:
    for edit in sorted(edits, reverse=True):
        draft = draft.replace(*edit)
    return draft


def _spelled(form: Reading) -> str:
    """An accusative's alif gets its tanween, without which it reads as a dual."""
    is_accusative = FATHATAN in form.diac and form.spelling.endswith(ALEF)
    return form.spelling[:-1] + FATHATAN + form.spelling[-1] if is_accusative else form.spelling
