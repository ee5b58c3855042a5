"""Terms drawn from the references and given as lemmas: whether drafts use them, and in the reference's own form."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from benchmarks.harness import report
from workbench.aligner.word_evidence import is_function_word
from workbench.drafting.term_use import TermUse
from workbench.language.english_stems import bases, spelling
from workbench.language.letters import letters_of
from workbench.memory.terms.term import Term
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import AnalysedWord
from workbench.progress import unreported
from workbench.service.workspace import Workspace
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import fold
from workbench.text.words import Token, word_texts, words

_TERMS_IN_A_SENTENCE = 2


@dataclass(frozen=True)
class Link:
    """An English word, and the Arabic word whose gloss it is."""

    english: Token
    lemma: str
    arabic: AnalysedWord


def glossed_links(morphology: Morphology, english: str, arabic: str) -> list[Link]:
    """Of nouns, adjectives and verbs, where neither word has another partner."""
    found = [
        Link(token, sense, word)
        for word in morphology.analyse(arabic, english=english)
        if word.best.pos in ("noun", "adj", "verb") and not word.best.is_guess
        for token in words(english)
        if len(token.text) > 2 and not is_function_word(token.text, ENGLISH)
        for sense in [each for each in word.best.senses if spelling(each) in bases(token.text)][:1]
    ]
    uses = Counter(side for link in found for side in (link.english.start, -1 - link.arabic.start))
    return [link for link in found if uses[link.english.start] == uses[-1 - link.arabic.start] == 1]


def _candidates(morphology: Morphology, links: list[Link]) -> Iterator[tuple[str, str, list[Link]]]:
    """English and Arabic in their dictionary forms: each word, and each noun with its adjective or owner."""
    for link in links:
        yield link.lemma, letters_of(link.arabic.best.lex), [link]
    for head, next_ in pairwise(links):
        noun, second = head.arabic.best, next_.arabic.best
        adjoin = head.arabic.end + 1 == next_.arabic.start and next_.english.end + 1 == head.english.start
        if adjoin and noun.pos == "noun" and second.pos != "verb" and second.prefix.letters in ("", "ال"):
            gender = morphology.readings(letters_of(noun.lex))[0].gen
            agreeing = second.pos == "adj" and reinflect(morphology, second, prc0="0", num="s", gen=gender, cas="g")
            tail = agreeing.spelling if agreeing else second.spelling
            yield f"{next_.english.text.lower()} {head.lemma}", f"{letters_of(noun.lex)} {tail}", [head, next_]


def _inflected(word: AnalysedWord) -> str:
    """With its article, endings and pronoun, but not the conjunction or preposition that is written against it."""
    lead = [each.end for each in word.best.morphemes if each.role in (Role.CONJUNCTION, Role.PARTICLE)]
    rest = fold(word.text[max(lead, default=0) :])
    return "ال" + rest.removeprefix("ل") if word.best.prc0 == "Al_det" and not rest.startswith("ال") else rest


def _has_term(workspace: Workspace, draft: str, term: Term) -> bool:
    analysed = workspace.morphology.analyse(draft) if term.languages.target == ARABIC else []
    is_a_lemma = any(letters_of(word.best.lex) == term.target for word in analysed)
    return is_a_lemma or bool(workspace.termbases.locate(term.target, draft, term.languages.target))


def _has_form(morphology: Morphology, draft: str, links: list[Link], language: str) -> bool:
    if language == ARABIC:
        wanted, found = [_inflected(link.arabic) for link in links], list(map(_inflected, morphology.analyse(draft)))
    else:
        wanted, found = [link.english.text.lower() for link in reversed(links)], word_texts(draft.lower())
    return f" {' '.join(wanted)} " in f" {' '.join(found)} "


def measure(
    workspace: Workspace, name: str, pairs: Sequence[tuple[str, str]], drafts: Sequence[str], languages: LanguagePair
) -> list[str]:
    """`pairs` are (English, Arabic). Each sentence has a termbase of its own, since references disagree."""
    morphology, termbases, chance = workspace.morphology, workspace.termbases, random.Random(7)
    use, engine = TermUse(termbases, morphology, None, languages), workspace.engines.engine(languages)
    counts: Counter[tuple[str, str]] = Counter()
    revised = []
    for (english, arabic), draft in zip(pairs, drafts, strict=True):
        candidates = list(_candidates(morphology, glossed_links(morphology, english, arabic)))
        chosen: list[tuple[Term, list[Link]]] = []
        for source, target, links in chance.sample(candidates, len(candidates)):
            if len(chosen) < _TERMS_IN_A_SENTENCE and not any(link in own for link in links for _, own in chosen):
                chosen.append((Term(source, target, LanguagePair()).facing(languages), links))
        termbases.change(add=[term for term, _ in chosen])
        revised += use(engine, [english if languages.source == ENGLISH else arabic], [draft], unreported, [draft])
        termbases.change(remove=[term for term, _ in chosen])
        for term, links in chosen:
            had, has = (_has_term(workspace, text, term) for text in (draft, revised[-1]))
            was_right, is_right = (
                _has_form(morphology, text, links, languages.target) for text in (draft, revised[-1])
            )
            facts = {"terms": True, "had": had, "has": has, "was right": was_right, "is right": is_right}
            groups = ["all", *["lacked"] * (not had), *["nouns"] * (links[0].arabic.best.pos == "noun")]
            counts.update((group, fact) for group in groups for fact in facts if facts[fact])

    def share(group: str, fact: str) -> float:
        return 100 * counts[group, fact] / max(1, counts[group, "terms"])

    name = f"{name} {languages}"
    report(f"{name}: of {counts['all', 'terms']} terms, appear", share("all", "has"), "%", least=95)
    report(f"{name}:   without the termbase", share("all", "had"), "%")
    report(f"{name}: in the reference's inflection", share("all", "is right"), "%", least=80)
    report(f"{name}:   without the termbase", share("all", "was right"), "%")
    report(f"{name}:   of the {counts['lacked', 'terms']} that the engine lacked", share("lacked", "is right"), "%")
    report(f"{name}:   of the {counts['nouns', 'terms']} nouns and noun phrases", share("nouns", "is right"), "%")
    return revised
