"""From a segment's text to an engine's translation of it, whole and with its literals and numbers."""

from collections.abc import Sequence

import regex

from workbench.drafting.maskers import first_masked
from workbench.drafting.numbers import split_at_literals, with_plain_numbers
from workbench.drafting.retries import Retries
from workbench.language.english_words import in_sentence_case
from workbench.language.joints import with_joints_mended
from workbench.models.engine import Engine
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, is_right_to_left
from workbench.text.script import has_arabic
from workbench.text.sentences import sentence_spans
from workbench.text.words import word_texts

# Bullets, footnote marks, emoji and the like at either end: a model drops them, or invents words for them.
_ORNAMENT = r"\s\p{So}\p{Cf}\p{Emoji_Modifier}\ufe0f•◦▪‣*†‡"
_CORE = regex.compile(rf"(?s)(?:[{_ORNAMENT}]|[-*–—>#]+\s)*+(.*[^{_ORNAMENT}])")


def machine_translations(
    engine: Engine, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported
) -> list[str]:
    """Each text is translated sentence by sentence, and each different sentence once."""
    plain = {text: with_plain_numbers(text) if languages.source == ARABIC else text for text in texts}
    spans = {text: _spans_to_translate(text, languages) for text in plain.values()}
    sentences = list({text[start:end]: None for text in spans for start, end in spans[text]})
    given = list(map(in_sentence_case, sentences)) if languages.source == ENGLISH else sentences
    inputs = [first_masked(sentence, languages) for sentence in given]
    outputs = engine.translate([each.text for each in inputs], languages, progress)
    outputs = Retries(engine, languages, cancellable(progress))(inputs, outputs)
    translated = dict(zip(sentences, map(with_joints_mended, sentences, outputs), strict=True))

    def translation(text: str) -> str:
        for start, end in reversed(spans[text]):
            text = text[:start] + translated[text[start:end]] + text[end:]
        return text

    return [translation(plain[text]) for text in texts]


def n_best(
    engine: GuidedEngine,
    sources: Sequence[str],
    languages: LanguagePair,
    progress: Progress,
    decoding: Decoding = USUAL,
) -> list[list[Hypothesis]]:
    """Each source's best translations. With the usual decoding they come from the search that made its draft."""
    found = engine.hypotheses(
        [as_given(source, languages) for source in sources], languages, decoding, progress=progress
    )
    return [
        [Hypothesis(with_joints_mended(source, each.text), each.score) for each in own]
        for source, own in zip(sources, found, strict=True)
    ]


def as_given(source: str, languages: LanguagePair) -> str:
    """A source as an engine should see it."""
    return with_plain_numbers(in_sentence_case(source) if languages.source == ENGLISH else source)


def cancellable(progress: Progress) -> Progress:
    """The progress of the passes after the first: they can be cancelled, and do not send the bar back."""
    return lambda done, total: progress(1, 1)


def part_of(progress: Progress, start: int, size: int, whole: int) -> Progress:
    """The progress of `size` items of a `whole`, after the first `start`."""
    return lambda done, total: progress(start + size * done // max(1, total), whole)


def _spans_to_translate(text: str, languages: LanguagePair) -> list[tuple[int, int]]:
    spans = []
    for start, end in sentence_spans(text, languages.source):
        core = _CORE.match(text[start:end])
        if core and _is_in_the_source_language(core[1], languages):
            spans.append((start + core.start(1), start + core.end(1)))
    return spans


def _is_in_the_source_language(text: str, languages: LanguagePair) -> bool:
    """Told by the script of the words outside literals. Any other sentence is copied: a model would turn it round."""
    found = [word for part in split_at_literals(text)[::2] for word in word_texts(part) if word[0].isalpha()]
    if languages.source != ARABIC and (languages.target != ARABIC or is_right_to_left(languages.source)):
        return bool(found)
    own = [has_arabic(word) == (languages.source == ARABIC) for word in found]
    # Arabic is full of Latin names, while a sentence in Latin letters seldom quotes more than a word of Arabic.
    return any(own) and (own[0] or sum(own) > len(own) * (0.1 if languages.source == ARABIC else 0.4))
