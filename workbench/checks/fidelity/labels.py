"""A button or a menu that a sentence calls otherwise than the client's memory does, so that nobody would find it."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.language.clitics import ARTICLE, after_article, without_proclitics
from workbench.language.label_mentions import mentions, possible_mentions
from workbench.language.stems import forms
from workbench.text.languages import ENGLISH
from workbench.text.tagged import TaggedText


def renamed(pair: Pair) -> Iterator[Finding]:
    source, context = pair.source, pair.context
    if source.language != ENGLISH or not (spans := possible_mentions(source.tagged)):
        return
    texts = [source.text[start:end] for start, end in spans]
    matches = context.memories.exact(context.client, [(TaggedText(text), "") for text in texts], pair.languages)
    known = {text: match.suggestion.text for text, match in zip(texts, matches, strict=True) if match}
    for start, end in mentions(source.tagged, known):
        label, wanted = source.text[start:end], known[source.text[start:end]]
        # Where a program is not translated, its manual keeps the English.
        if label not in pair.target.text and not _has(pair.target.text, wanted):
            yield Finding(
                "By itself, “{label}” is translated as “{wanted}”.",
                values={"label": label, "wanted": wanted},
                in_source=Span(start, end),
                offers=(wanted,),
            )


def _has(target: str, label: str) -> bool:
    """Whether the target has the label's words in their order. A sentence may add clitics and the article."""
    wanted, words = [word.removeprefix(ARTICLE) for word in forms(label)], forms(target)
    cores = [{after_article(word), *without_proclitics(word)} for word in words]
    return any(
        all(word in own for word, own in zip(wanted, cores[at:], strict=False))
        for at in range(len(words) - len(wanted) + 1)
    )
