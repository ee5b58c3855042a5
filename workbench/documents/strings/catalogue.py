"""A format of strings in one language. Its translation is a copy of it, with the target language's plural forms."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.encoding import encode
from workbench.documents.inline import spliced
from workbench.documents.strings.listing import Listing, Message
from workbench.documents.strings.message import final_text, passages_of
from workbench.documents.strings.plurals import CATEGORIES, SINGLE, counted_forms_of, forms_of, with_zero
from workbench.documents.strings.untranslatable import is_prose
from workbench.errors import UserError
from workbench.text.languages import ARABIC, LanguagePair, is_right_to_left
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

# Tools fill an untranslated key with its source. An abbreviation or a name like GitHub is rightly the same.
_ORDINARY_WORD = re.compile(r"(?<!\S)(?:[A-Z]?[a-z]{2,}|[\u0621-\u064a]{2,})\b")
_FORM_ENDING = re.compile(rf"_(?=(?:{'|'.join(CATEGORIES)})$)")


@dataclass(frozen=True)
class Catalogue:
    listing: Callable[[bytes, LanguagePair], Listing]
    encoded: Callable[[str, bytes], bytes] = encode
    existing: frozenset[str] = frozenset()
    """The client's own translations, which get no direction marks or spaces added."""

    def read(self, data: bytes, languages: LanguagePair) -> Document:
        listing = self.listing(data, languages)
        passages = tuple(passage for each in listing.messages for passage in _passages(each, languages).values())
        return Document(passages, _language(listing))

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        if not translations:
            return data
        listing, indexes = self.listing(data, languages), count()
        edits = list(listing.labels)
        for message in listing.messages:
            texts = {}
            for form, passage in _passages(message, languages).items():
                target = translations[index].target if (index := next(indexes)) in translations else passage.source
                texts[form] = target.text if target.text in self.existing else final_text(passage, target)
            edits += message.edits(listing.text, texts) if texts else ()
        return self.encoded(spliced(listing.text, sorted(edits)), data)

    def read_beside(self, data: bytes, translation: bytes, languages: LanguagePair) -> Document:
        """What `read` gives, with the text that each key and form has in a translation of the file."""
        listing, other = self.listing(data, languages), self.listing(translation, languages.reversed())
        if (language := _language(other) or languages.target) != languages.target:
            raise UserError("it is in {own}, and the job is for {languages}.", own=language, languages=languages)
        theirs = {
            (_full_key(message, form), seen): value.text
            for message, seen in _counted(other)
            for form, value in message.values.items()
        }
        passages, is_related = [], False
        for message, seen in _counted(listing):
            sources = {value.text for value in message.values.values()}
            for form, passage in _passages(message, languages).items():
                key = _full_key(message, form)
                text = theirs.get((key, seen), theirs.get((key, 1)))
                is_related |= text is not None
                if text and text.strip() and not (text in sources and _ORDINARY_WORD.search(text)):
                    passages.append(replace(passage, target=TaggedText(text), state=State.CONFIRMED))
                else:
                    passages.append(passage)
        if not is_related:
            raise UserError("it has none of the source's keys, so it is not its translation.")
        return Document(tuple(passages), _language(listing), targets_apart=True)


def _passages(message: Message, languages: LanguagePair) -> dict[str, Passage]:
    texts = {form: value.text for form, value in message.values.items()}
    place = f"Key: {message.key}"
    if SINGLE in texts:
        return passages_of(place, texts, {}, message.notes)
    if message.is_numbered:
        return passages_of(place, texts, counted_forms_of(languages.target), message.notes)
    forms = forms_of(languages.target, is_ordinal=message.is_ordinal)
    return passages_of(place, texts, with_zero(forms, texts, languages.source), message.notes)


def _counted(listing: Listing) -> Iterator[tuple[Message, int]]:
    """Each with how often its key has been seen, since a key may be repeated."""
    seen: Counter[tuple[str, bool]] = Counter()
    for message in listing.messages:
        key = message.key, SINGLE in message.values
        seen[key] += 1
        yield message, seen[key]


def _full_key(message: Message, form: str) -> str:
    """The same for `files_few` and `files.few` by themselves, as a half-made translation has them."""
    return f"{message.key}.{form}" if form else _FORM_ENDING.sub(".", message.key)


def _language(listing: Listing) -> str | None:
    """The one that the file states, unless it is a copy whose texts are still in another script.

    Messages are counted, not words, since placeholders are in Latin letters in any language.
    """
    texts = [value.text for message in listing.messages[:200] for value in message.values.values()]
    prose = [has_arabic(text) for text in texts if is_prose(text)]
    is_arabic = 2 * sum(prose) > len(prose)
    if listing.language and is_right_to_left(listing.language) == is_arabic:
        return listing.language
    return ARABIC if is_arabic else None
