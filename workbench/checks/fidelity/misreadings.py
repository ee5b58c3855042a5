"""Numbers and names that OCR was unsure of. Unlike a word, a misread one still makes sense."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.facts.names.reading import names_in
from workbench.text.uncertain import uncertain_in


def unverified(pair: Pair) -> Iterator[Finding]:
    words = uncertain_in(pair.source.text, pair.uncertain)
    names = names_in(pair.source.text, pair.source.language) if words else ()
    for word in {word.text: word for word in words}.values():
        if any(map(str.isdecimal, word.text)) or any(each.start < word.end and word.start < each.end for each in names):
            yield Finding(
                "“{word}” may be misread. Compare it with the page.", values={"word": word.text}, in_source=word
            )
