"""A draft as its client wants it: in the client's style, and with the client's spellings of names."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.facts.dates import with_gregorian_dates
from workbench.facts.names.name import Name
from workbench.language.splicing import Edit
from workbench.memory.client_names import ClientNames
from workbench.text.style import Hijri, Style, in_style, styled
from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class Styling:
    style: Style
    names: ClientNames

    def __call__(self, source: str, draft: TaggedText, afresh: Iterable[Name] = ()) -> TaggedText:
        """The names in `afresh` lose any spelling that the client no longer has."""
        draft = _edited(draft, gregorian_dates(draft.text, self.names.languages.target, self.style, source))
        if afresh:
            draft = self._respelled(source, draft, afresh)
        # A name that the client spells in its own way is an exception to the style.
        return self._respelled(source, in_style(draft, self.names.languages, self.style, source))

    def _respelled(self, source: str, draft: TaggedText, afresh: Iterable[Name] = ()) -> TaggedText:
        return _edited(draft, (edit for _, edit in self.names.respellings(source, draft.text, afresh)))


def gregorian_dates(text: str, language: str, style: Style, source: str) -> list[Edit]:
    """The dates that the style adds after a text's Hijri ones, each written in that style."""
    added = with_gregorian_dates(text, language) if style.hijri is Hijri.WITH_GREGORIAN else []
    return [(start, end, styled(TaggedText(date), style, language, source).text) for start, end, date in added]


def _edited(draft: TaggedText, edits: Iterable[Edit]) -> TaggedText:
    for edit in sorted(edits, reverse=True):
        draft = draft.replace(*edit)
    return draft
