"""The names of people and places in a repair: where the old ones stand, and how the new ones are written."""

from collections.abc import Iterator

from workbench.drafting.repair.bitext import Bitext, Sentence, linked_whole
from workbench.facts.names.comparing import renderings
from workbench.facts.names.cues import listed
from workbench.facts.names.firms import legal_form_spans, trade_and_form
from workbench.facts.names.name import Bearer, Name
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import spellings, written
from workbench.language.clitics import after_article
from workbench.language.letters import letters_of
from workbench.language.small_words import small_words
from workbench.text.languages import LanguagePair
from workbench.text.spans import overlap

_COMPANY = ("company", "co", "corporation", "corp")
_BEFORE_A_NAME = 4


def with_names_linked(bitext: Bitext, languages: LanguagePair) -> Bitext:
    """With each name and each company's legal form linked to its rendering, and to nothing else."""
    source, target, links = bitext.source, bitext.target, dict(bitext.links)
    for each in renderings(source.text, target.text, languages):
        if each.is_right and not each.span and each.name.bearer is Bearer.BODY:
            here = source.run((each.name.start, each.name.end))
            if reworded := _from_its_head(bitext, here):
                links = linked_whole(links, here, reworded)
        if not (each.is_right and each.span):
            continue
        parts = [
            ((part.start, part.end), span) for part, span in zip(each.name.parts, each.parts, strict=False) if span
        ]
        for ours, theirs in parts or [((each.name.start, each.name.end), each.span)]:
            here, there = source.run(ours), target.run(theirs)
            # A postcode before a town is no part of its name.
            there = range(next((at for at in there if target.forms[at][0].isalpha()), there.start), there.stop)
            if len(here) != len(there) or not all(any((i, j) in links for j in there) for i in here) or parts:
                links = linked_whole(links, here, there)
    given, written_as = ([side.run(span) for span in legal_form_spans(side.text)] for side in (source, target))
    for here, there in zip(given, written_as, strict=True) if len(given) == len(written_as) else ():
        links = linked_whole(links, here, there)
    return _with_titles_unlinked(Bitext(source, target, links), languages)


def _from_its_head(bitext: Bitext, here: range) -> range | None:
    """A body's name in the translator's own words. Arabic opens it with a noun such as "agency", which may be any."""
    if not (there := bitext.translation(here)):
        return None
    for at in range(there.start, max(-1, there.start - _BEFORE_A_NAME), -1):
        if not bitext.is_free(at, here):
            break
        if after_article(letters_of(bitext.target.words[at].text)) in small_words("ar body"):
            return range(at, there.stop)
    return None


def _with_titles_unlinked(bitext: Bitext, languages: LanguagePair) -> Bitext:
    """Arabic says "company" before a firm's name, where English may have no word for it."""
    source, target, links = bitext.source, bitext.target, bitext.links
    titles = {at for at, word in enumerate(target.words) if letters_of(word.text).endswith(listed("company")[0])}
    named = {at for name in names_in(source.text, languages.source) for at in source.run((name.start, name.end))}
    # A firm's name may open with a word that is translated, such as "Gulf".
    named |= {at - 1 for at in named if at and source.words[at - 1].text.istitle()}
    named -= {at for at, form in enumerate(source.forms) if form in _COMPANY}
    return Bitext(source, target, {at: own for at, own in links.items() if at[0] not in named or at[1] not in titles})


def names_among(source: Sentence, run: range, language: str) -> list[Name]:
    start, end = source.span(run)
    return [name for name in names_in(source.text, language) if run and overlap(name, (start, end))]


def written_names(source: Sentence, run: range, language: str) -> Iterator[str]:
    """The name that the run is, or the parts of a person's name that it is, in the other script."""
    start, end = source.span(run)
    if (start, end) in legal_form_spans(source.text) and (form := trade_and_form(source.text, start)):
        yield form[1]
    for name in names_among(source, run, language):
        own = source.run((name.start, name.end))
        if any(source.words[at].is_content for at in run if at not in own):
            continue
        if start <= name.start and name.end <= end:
            yield written(name)
        elif parts := [part.text for part in name.parts if overlap(part, (start, end))]:
            yield " ".join(next(spellings(part), part) for part in parts)
