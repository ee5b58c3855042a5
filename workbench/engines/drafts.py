"""From a segment to the draft that the translator sees, whichever engine translates its words."""

from collections.abc import Sequence

import regex

from workbench.engines.code_placement import enclosed_phrases, place_codes
from workbench.engines.engine import Engine
from workbench.engines.shielding import translate_shielded
from workbench.progress import Progress, unreported
from workbench.text.direction import unscrambled
from workbench.text.languages import LanguagePair, is_right_to_left
from workbench.text.literals import literals
from workbench.text.sentences import sentence_spans
from workbench.text.tagged import TaggedText

_LETTER = regex.compile(r"\p{L}")
# Bullets, emoji and the like at either end: a model drops them, or invents words for them.
_ORNAMENT = r"\s\p{So}\p{Cf}\p{Emoji_Modifier}\ufe0f•◦▪‣"
_CORE = regex.compile(rf"(?s)(?:[{_ORNAMENT}]|[-*–—>#]+\s)*+(.*[^{_ORNAMENT}])")


def machine_drafts(
    engine: Engine, sources: Sequence[TaggedText], languages: LanguagePair, progress: Progress = unreported
) -> list[TaggedText]:
    """A draft of each source, with its codes and literals, and direction marks where a token needs them."""
    phrases = [dict.fromkeys(enclosed_phrases(source)) for source in sources]
    texts = {text: None for source, own in zip(sources, phrases, strict=True) for text in (source.text, *own)}
    spans = {text: _spans_to_translate(text, languages.source) for text in texts}
    sentences = list({text[start:end]: None for text in spans for start, end in spans[text]})
    outputs = translate_shielded(lambda batch: engine.translate(batch, languages, progress), sentences)
    translated = dict(zip(sentences, outputs, strict=True))

    def translation(text: str) -> str:
        for start, end in reversed(spans[text]):
            text = text[:start] + translated[text[start:end]] + text[end:]
        return text

    drafts = [
        place_codes(source, translation(source.text), {phrase: translation(phrase) for phrase in own})
        if source.codes
        else TaggedText(translation(source.text))
        for source, own in zip(sources, phrases, strict=True)
    ]
    return [unscrambled(draft) for draft in drafts] if is_right_to_left(languages.target) else drafts


def _spans_to_translate(text: str, language: str) -> list[tuple[int, int]]:
    spans = []
    for start, end in sentence_spans(text, language):
        core = _CORE.match(text[start:end])
        if core and _has_words(core[1]):
            spans.append((start + core.start(1), start + core.end(1)))
    return spans


def _has_words(text: str) -> bool:
    """Whether any letter stands outside the literals."""
    edges = [0, *(edge for literal in literals(text) for edge in (literal.start, literal.end)), len(text)]
    return any(_LETTER.search(text, start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))
