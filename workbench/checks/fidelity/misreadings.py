"""What OCR was unsure of, where the sense of the sentence would not put it right."""

from collections.abc import Iterator, Sequence

from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.documents.pages.known import lexical_score
from workbench.facts.names.reading import names_in
from workbench.text.spans import overlaps_any
from workbench.text.uncertain import uncertain_in
from workbench.text.words import Token


def unverified(pair: Pair) -> Iterator[Finding]:
    """A misread number or name still makes sense, and an engine makes some of nonsense.

    Several words in a row are what a stamp leaves. One ordinary word among sure ones is only marked in the source.
    """
    text = pair.source.text
    words = uncertain_in(text, pair.uncertain)
    names = names_in(text, pair.source.language) if words else ()
    for run in {run.text: run for run in _runs(words, text)}.values():
        is_fact = any(map(str.isdecimal, run.text)) or overlaps_any(run, names)
        if is_fact or " " in run.text or run.text == text.strip() or lexical_score([run.text]) < 0:
            yield Finding(
                "“{word}” may be misread. Compare it with the page.", values={"word": run.text}, in_source=run
            )


def _runs(words: Sequence[Token], text: str) -> list[Token]:
    runs: list[Token] = []
    for word in words:
        start = runs.pop().start if runs and text[runs[-1].end : word.start].isspace() else word.start
        runs.append(Token(text[start : word.end], start, word.end))
    return runs
