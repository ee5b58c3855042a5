"""From a segment's text to an engine's translation of it, whole and with its literals and numbers."""

from collections.abc import Iterator, Sequence

import regex

from workbench.drafting.maskers import first_masked, lacking
from workbench.drafting.masking import Masked
from workbench.drafting.plain import as_given, split_at_literals, with_plain_numbers
from workbench.drafting.retries import Retries
from workbench.facts.idioms import with_senses_mended
from workbench.facts.restating import with_facts_mended
from workbench.language.joints import with_joints_mended
from workbench.language.list_items import ended_alike
from workbench.language.splicing import edited
from workbench.models.engine import Engine, ReadingEngine
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, LanguagePair, is_right_to_left
from workbench.text.script import has_arabic
from workbench.text.sentences import sentence_spans
from workbench.text.words import word_texts

# Bullets, footnote marks, emoji and the like at either end: a model drops them, or invents words for them.
_ORNAMENT = r"\s\p{So}\p{Cf}\p{Emoji_Modifier}\ufe0f•◦▪‣*†‡"
_CORE = regex.compile(rf"(?s)(?:[{_ORNAMENT}]|[-*–—>#]+\s)*+(.*[^{_ORNAMENT}])")
_ITEM = regex.compile(r"(?<!\S)(?=\S*[\d%{])\S+")
_PAUSE, _SPACE = regex.compile(r"[,;\u060c\u061b] "), regex.compile(r" ")
_BEFORE_LATIN = regex.compile(r"(?<!\S)[\p{Arabic}\p{M}]{1,4}(?=\p{Latin})")
_MOST_ITEMS, _ITEMS_A_PART, _REACH = 16, 6, 30


def machine_translations(
    engine: Engine, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported
) -> list[str]:
    """Each text is translated sentence by sentence, and each different sentence once."""
    spans = {text: _spans_to_translate(text, languages) for text in texts}
    sentences = list({text[start:end]: None for text in spans for start, end in spans[text]})
    reader = engine if isinstance(engine, ReadingEngine) else None
    inputs = [Masked(each) if reader else first_masked(as_given(each, languages), languages) for each in sentences]
    outputs = engine.translate([each.text for each in inputs], languages, progress)
    outputs = Retries(reader.for_retries() if reader else engine, languages, cancellable(progress))(inputs, outputs)
    translated = {each: _tidied(each, output, languages) for each, output in zip(sentences, outputs, strict=True)}

    def translation(text: str) -> str:
        edits = [(start, end, _as_a_part(text, end, translated[text[start:end]])) for start, end in spans[text]]
        return with_plain_numbers(edited(text, edits)) if languages.source == ARABIC else edited(text, edits)

    return list(map(translation, texts))


def n_best(
    engine: GuidedEngine,
    sources: Sequence[str],
    languages: LanguagePair,
    progress: Progress,
    decoding: Decoding = USUAL,
) -> list[list[Hypothesis]]:
    """Each source's best translations, less those that keep fewer of its facts than another does."""
    inputs = [first_masked(as_given(source, languages), languages) for source in sources]
    found = engine.hypotheses([each.text for each in inputs], languages, decoding, progress=progress)
    return [_truest(*each, languages) for each in zip(inputs, found, strict=True)]


def _truest(masked: Masked, found: Sequence[Hypothesis], languages: LanguagePair) -> list[Hypothesis]:
    judged = []
    for hypothesis in found:
        text, lost = masked.restored(hypothesis.text)
        text = _tidied(masked.source, with_facts_mended(masked.source, text, languages), languages)
        judged.append((lost + len(lacking(masked.source, languages, text)), Hypothesis(text, hypothesis.score)))
    fewest = min((faults for faults, _ in judged), default=0)
    return [hypothesis for faults, hypothesis in judged if faults == fewest]


def _tidied(source: str, output: str, languages: LanguagePair) -> str:
    return ended_alike(source, with_joints_mended(source, with_senses_mended(source, output)), languages)


def cancellable(progress: Progress) -> Progress:
    """The progress of the passes after the first: they can be cancelled, and do not send the bar back."""
    return lambda done, total: progress(1, 1)


def part_of(progress: Progress, start: int, size: int, whole: int) -> Progress:
    """The progress of `size` items of a `whole`, after the first `start`."""
    return lambda done, total: progress(start + size * done // max(1, total), whole)


def _spans_to_translate(text: str, languages: LanguagePair) -> list[tuple[int, int]]:
    spans = []
    for start, end in (part for span in sentence_spans(text, languages.source) for part in _parts(text, *span)):
        core = _CORE.match(text[start:end])
        if core and _is_in_the_source_language(core[1], languages):
            spans.append((start + core.start(1), start + core.end(1)))
    return spans


def _parts(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A model loses count in a long list of numbers or placeholders, so such a sentence goes in parts."""
    items = [item.end() for item in _ITEM.finditer(text, start, end)]
    for last in items[_ITEMS_A_PART - 1 : -2 : _ITEMS_A_PART] if len(items) > _MOST_ITEMS else ():
        cut = _PAUSE.search(text, last - 1, last + _REACH) or _SPACE.search(text, last, end)
        if cut and start < cut.start() and cut.end() < end:
            yield start, cut.start()
            start = cut.end()
    yield start, end


def _as_a_part(text: str, end: int, output: str) -> str:
    """A model closes any input with a full stop. A sentence that was typed against the next gets its space."""
    if text[end : end + 1].isalpha() and not text[end - 1].isalnum():
        return output + " "
    return output.removesuffix(".") if _PAUSE.match(text, end) else output


def _is_in_the_source_language(text: str, languages: LanguagePair) -> bool:
    """Told by the script of the words outside literals. Any other sentence is copied: a model would turn it round."""
    if text.count(" ") > 1:
        # A clitic or a stray letter before a Latin word does not make a sentence Arabic.
        text = _BEFORE_LATIN.sub("", text)
    found = [word for part in split_at_literals(text)[::2] for word in word_texts(part) if word[0].isalpha()]
    if languages.source != ARABIC and (languages.target != ARABIC or is_right_to_left(languages.source)):
        return bool(found)
    own = [has_arabic(word) == (languages.source == ARABIC) for word in found]
    # Arabic is full of Latin names, while a sentence in Latin letters seldom quotes more than a word of Arabic.
    return any(own) and (own[0] or sum(own) > len(own) * (0.1 if languages.source == ARABIC else 0.4))
