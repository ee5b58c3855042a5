"""Other words for one place in a translation, and other translations of the whole sentence."""

import math
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from workbench.drafting.faults import faults
from workbench.drafting.plain import as_given
from workbench.language.english_stems import bases
from workbench.language.joints import with_joints_mended
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis, begun_word
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import bare, fold, has_arabic
from workbench.text.words import Token, token_texts, tokens, words

_MOST_WORDS, _MOST_SENTENCES, _MOST_SENSES = 9, 5, 3
# Below this a word must also be in the lexicon and in the target's script, as the model's long shots are often scraps.
_LIKELY = 0.02
_NEGLIGIBLE = -11.0
_TURNING_POINTS, _TURNS = 3, 2
_WORTH_OF_VARIETY = 2


@dataclass(frozen=True)
class Alternative:
    word: str
    probability: float
    gloss: str
    """In English for an Arabic word, and in Arabic for an English one."""


def word_alternatives(
    engine: GuidedEngine, morphology: Morphology, languages: LanguagePair, source: str, target: str, word: Token
) -> list[Alternative]:
    """What else the model would write in the word's place, likeliest first."""
    before = target[: word.start - len(begun_word(target[: word.start]))]
    found: dict[str, Alternative] = {}
    for other in engine.next_words(as_given(source, languages), before, languages, _MOST_WORDS + 4):
        text, chance = with_joints_mended(source, other.text[words(other.text)[0].start :]), math.exp(other.score)
        is_arabic = languages.target == ARABIC
        is_sound = morphology.is_known(text) and len(text) > 1 if is_arabic else not has_arabic(text)
        # Models have learned from text that leaves out hamza, and nobody wants a misspelling offered.
        is_misspelt = is_arabic and is_sound and not morphology.is_known(text, exactly=True)
        is_other = bare(text) != bare(word.text) and not is_misspelt
        if is_other and other.score > _NEGLIGIBLE and (is_sound or chance > _LIKELY):
            found.setdefault(text, Alternative(text, chance, _gloss(morphology, text, languages.target, source)))
    return list(found.values())[:_MOST_WORDS]


def sentence_alternatives(engine: GuidedEngine, languages: LanguagePair, source: str, target: str = "") -> list[str]:
    """Good translations that differ from the target and from each other.

    A beam's hypotheses differ in a word or two, so the model is also made to take other turnings: at the first
    word, which decides an Arabic sentence's order, and where it hesitated most. For a large model the starter proposes
    the turnings.
    """
    plain, proposer = as_given(source, languages), engine.smaller(languages)
    (candidates,) = engine.hypotheses([plain], languages, Decoding(beam=6))
    best = candidates[0].text
    (score,) = engine.score([(plain, best)], languages)
    hesitations = [token for _, token in sorted(zip(score.tokens, tokens(best), strict=True), key=lambda each: each[0])]
    starts = dict.fromkeys([0, *(token.start for token in hesitations if best[token.start - 1] == " ")])
    prefixes = [
        prefix
        for start in list(starts)[:_TURNING_POINTS]
        for word in proposer.next_words(plain, best[:start], languages, _TURNS + 1)
        if not best.startswith(prefix := best[:start] + word.text)
    ]
    decoding = USUAL if proposer is engine else Decoding(beam=1)
    turned = engine.hypotheses([plain] * len(prefixes), languages, decoding, prefixes=prefixes)
    least = faults(plain, best, languages)
    mended = [with_joints_mended(source, each.text) for each in (*candidates, *(found[0] for found in turned))]
    # Another spelling of hamza is no other translation.
    texts = {fold(text): text for text in reversed(mended)}
    sound = [
        text for key, text in texts.items() if key not in ("", fold(target)) and faults(plain, text, languages) <= least
    ]
    scores = engine.score([(plain, text) for text in sound], languages)
    return _varied([Hypothesis(text, each.mean) for text, each in zip(sound, scores, strict=True)], target)


def _varied(candidates: list[Hypothesis], target: str) -> list[str]:
    chosen = [target] if target else []

    def marginal_relevance(candidate: Hypothesis) -> float:
        distances = (Indel.normalized_distance(token_texts(candidate.text), token_texts(text)) for text in chosen)
        return candidate.score + _WORTH_OF_VARIETY * min(distances, default=0)

    for _ in range(min(_MOST_SENTENCES, len(candidates))):
        chosen.append(max((each for each in candidates if each.text not in chosen), key=marginal_relevance).text)
    return chosen[bool(target) :]


def _gloss(morphology: Morphology, word: str, language: str, source: str) -> str:
    if language == ARABIC and morphology.is_known(word):
        # Of homographs such as "school" and "teacher", the one that the source speaks of.
        readings, meant = morphology.readings(word), set(token_texts(source.casefold()))
        reading = next((reading for reading in readings if meant.intersection(reading.senses)), readings[0])
        return ", ".join(reading.senses[:_MOST_SENSES])
    if language == ENGLISH:
        stems = [word, *sorted(bases(word))]
        lemmas = next(filter(None, map(morphology.glossed, stems)), [])
        return "، ".join(list(dict.fromkeys(lemma.lex for lemma in lemmas))[:_MOST_SENSES])
    return ""
