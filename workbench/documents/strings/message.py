"""A message as the translator sees it: a passage, or one for each plural form of the target language."""

from collections.abc import Iterable, Mapping

from workbench.documents.document import Passage
from workbench.documents.gettext.plurals import PluralForm
from workbench.documents.strings.plurals import OTHER, SINGLE
from workbench.documents.strings.untranslatable import forbids_translating, is_prose
from workbench.documents.targets import readable, spaced_like
from workbench.text.markup.printf import directives
from workbench.text.markup.string_format import UNSTATED, StringFormat
from workbench.text.tagged import TaggedText


def passages_of(
    place: str, texts: Mapping[str, str], forms: Mapping[str, PluralForm], notes: Iterable[str], format_name: str = ""
) -> dict[str, Passage]:
    """By form. `texts` are the source's by form, and `forms` the target's, if the message is a plural."""
    general = texts.get(OTHER) or texts.get(SINGLE, "")
    if not general.strip():
        return {}
    notes = tuple(dict.fromkeys(filter(None, (" ".join(note.split()) for note in notes))))
    locked = any(map(forbids_translating, notes)) or not any(map(is_prose, texts.values()))
    # printf cannot skip an argument on every platform, so a count goes only where it is the only one.
    may_drop_count = bool(forms) and len(directives(general, UNSTATED)) <= 1
    stated = StringFormat(format_name, general if forms else "", may_drop_count=may_drop_count)
    places = {name: f"{place}, {form.place}" for name, form in forms.items()} or {SINGLE: place}
    return {
        name: Passage(
            TaggedText(texts[name] if texts.get(name, "").strip() else general),
            locked=locked,
            notes=notes,
            place=own_place,
            whole=True,
            variant=name,
            string_format=stated,
        )
        for name, own_place in places.items()
    }


def final_text(passage: Passage, target: TaggedText) -> str:
    """The target as the program is to get it. One that the file already has is left to the letter."""
    if target in (passage.source, passage.target):
        return target.text
    return spaced_like(passage.source, readable(target)).text.replace("\0", "")
