"""Gettext PO and POT: a passage for each message, and for each plural form of the target language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.encoding import decode_declared, line_end
from workbench.documents.gettext.entries import PoEntry, parse
from workbench.documents.gettext.plurals import ARABIC_RULE, ENGLISH_RULE, RULE, plural_forms
from workbench.documents.targets import readable, spaced_like
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, guess_language, primary_language
from workbench.text.markup.string_format import PLAIN, StringFormat
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

_CHARSET = re.compile(rb'Content-Type:[^"\\]{0,40}charset=([A-Za-z0-9_-]+)', re.IGNORECASE)
_UTF8 = "text/plain; charset=UTF-8"


def read(data: bytes, languages: LanguagePair) -> Document:
    catalogue = _Catalogue(data, languages)
    passages = tuple(passage for entry in catalogue.messages for passage in catalogue.passages(entry))
    source = catalogue.source_language or (ENGLISH if catalogue.named_language else None)
    return Document(passages, source, catalogue.named_language)


def write(
    data: bytes, translations: Mapping[int, Translation], languages: LanguagePair, *, own_rule: bool = False
) -> bytes:
    """`own_rule` says that the passages are the plural forms of the language that the header names."""
    if not translations:
        return data
    catalogue = _Catalogue(data, languages, own_rule)
    indexes = count()
    for entry in catalogue.messages:
        forms = [(passage, translations.get(next(indexes))) for passage in catalogue.passages(entry)]
        _translate(entry, forms, catalogue.newline)
    catalogue.complete_header()
    # Gettext refuses a byte order mark.
    return "".join(map(str, catalogue.entries)).encode()


class _Catalogue:
    def __init__(self, data: bytes, languages: LanguagePair, own_rule: bool = False) -> None:
        text = decode_declared(data, _CHARSET)
        self.newline = line_end(text)
        self.entries = parse(text)
        self.messages = [entry for entry in self.entries if entry.strings.get("msgid")]
        self._uses = Counter(entry.strings["msgid"] for entry in self.messages)
        self._header = next((entry for entry in self.entries if entry.is_header), PoEntry())
        self._header_text = self._header.strings.get("msgstr", "")
        written_in = guess_language(" ".join(entry.strings["msgid"] for entry in self.messages[:200]))
        self.source_language = self._language("X-Source-Language") or (ARABIC if written_in == ARABIC else None)
        # A catalogue labelled with its own source language serves as a template.
        own = self.source_language or written_in
        self.named_language = None if self._language("Language") == own else self._language("Language")
        self._target = self.named_language or (languages.source if languages.target == own else languages.target)
        # The translator may work into another language than the header names.
        self._label = languages.target if self.named_language and languages.target != own else None
        finished = (entry for entry in self.messages if entry.strings.get("msgstr") and "fuzzy" not in entry.flags)
        translated = "" if self.named_language else "".join(entry.strings["msgstr"] for entry in finished)
        if self._target == ARABIC and translated and not has_arabic(translated):
            self._target = ""  # It is in some other language, which it does not name.
        if self._label == ARABIC != self._target and not own_rule:
            self._become_arabic()
        self._rule = self._plural_rule()
        self._forms = plural_forms(self._rule, arabic=self._target == ARABIC)

    def passages(self, entry: PoEntry) -> Iterator[Passage]:
        strings, remarks = entry.strings, entry.remarks()
        notes = [f"Context: {strings['msgctxt']}"] if strings.get("msgctxt") else []
        notes += [" ".join(remarks["."])] if "." in remarks else []
        notes += remarks.get(" ", [])
        state = State.DRAFT if "," in remarks and "fuzzy" in entry.flags else State.CONFIRMED
        if entry.is_plural:
            slots = [
                ("msgid" if form.is_singular else "msgid_plural", f"msgstr[{number}]", form.place, form.name)
                for number, form in enumerate(self._forms)
            ]
        else:
            slots = [("msgid", "msgstr", remarks[":"][0].partition(" ")[0] if ":" in remarks else "", "")]
        # A context that tells namesakes apart is there because they may need different translations.
        sense = strings.get("msgctxt", "") if self._uses[strings["msgid"]] > 1 else ""
        stated = StringFormat(
            _format_name(entry.flags if "," in remarks else []), strings.get("msgid_plural", ""), True
        )
        for source, keyword, place, form in slots:
            target = strings.get(keyword, "")
            if target.isspace() and not strings[source].isspace():
                target = ""
            yield Passage(
                TaggedText(strings[source]),
                TaggedText(target),
                state if target else State.NEW,
                notes=tuple(notes),
                place=place,
                whole=True,
                variant=f"{sense} {form}".strip(),
                string_format=stated,
            )

    def complete_header(self) -> None:
        """Says what the file now is: UTF-8, in the target language, with the plural forms that were offered."""
        before = self._header_text
        if "utf-8" not in self._field("Content-Type").lower():
            self._set_field("Content-Type", _UTF8)
        if self._target and not self.named_language:
            self._set_field("Language", self._target)
        elif self._label not in (None, self.named_language):
            self._set_field("Language", str(self._label))
        needs_rule = self._target == ARABIC or any(entry.is_plural for entry in self.messages)
        if needs_rule and self._rule != self._field("Plural-Forms"):
            self._set_field("Plural-Forms", self._rule)
        if self._header_text == before:
            return
        self._header.set_targets([self._header_text], self.newline)
        # Some compilers skip a whole catalogue whose header is fuzzy, as a template's is.
        self._header.set_fuzzy(False, self.newline)
        if not self._header.source_lines:
            self._header.source_lines = f'msgid ""{self.newline}'
            self._header.target_lines += self.newline
            self.entries.insert(0, self._header)

    def _become_arabic(self) -> None:
        """Another language's plural forms are not Arabic's, so their translations have no place."""
        self._target = ARABIC
        for entry in self.messages:
            forms = {key: text for key, text in entry.strings.items() if key.startswith("msgstr")}
            if entry.is_plural and any(forms.values()) and not has_arabic("".join(forms.values())):
                entry.strings |= dict.fromkeys(forms, "")
                entry.set_targets([""] * len(forms), self.newline)

    def _plural_rule(self) -> str:
        """The file's own rule, except that Arabic gets its six forms unless plurals are translated in fewer."""
        own = RULE.search(self._field("Plural-Forms"))
        plurals = (entry.strings.items() for entry in self.messages if entry.is_plural)
        filled = {key for strings in plurals for key, text in strings if text and key.startswith("msgstr")}
        if own and (filled or self._target != ARABIC or own[1] == "6"):
            return own.string
        return ARABIC_RULE if self._target == ARABIC or len(filled) > 2 else ENGLISH_RULE

    def _field(self, name: str) -> str:
        found = re.search(rf"(?im)^{name}:(.*)", self._header_text)
        return found[1].strip() if found else ""

    def _set_field(self, name: str, value: str) -> None:
        text, found = re.subn(rf"(?im)^{name}:.*", lambda _: f"{name}: {value}", self._header_text)
        self._header_text = text if found else f"{text.rstrip()}\n{name}: {value}\n".lstrip()

    def _language(self, name: str) -> str | None:
        return primary_language(re.split("[@.]", self._field(name))[0])


def _format_name(flags: list[str]) -> str:
    """The format that the flags state. A Python string may have two, of which printf's is the stricter."""
    names = [flag.removeprefix("possible-").removesuffix("-format") for flag in flags if flag.endswith("-format")]
    stated = sorted((name for name in names if not name.startswith("no-")), key=lambda name: "brace" in name)
    return stated[0] if stated else PLAIN if names else ""


def _translate(entry: PoEntry, forms: list[tuple[Passage, Translation | None]], newline: str) -> None:
    targets = [_target(passage, translation) for passage, translation in forms]
    written = [text for key, text in entry.strings.items() if key.startswith("msgstr")]
    # A template has two empty forms, whatever the language.
    lacks_forms = len(written) != len(forms) and not any(written)
    if lacks_forms or targets != [passage.target.text for passage, _ in forms]:
        entry.set_targets(targets, newline)
    translations = [translation for _, translation in forms if translation]
    if translations:
        confirmed = all(targets) and all((translation or passage).state.is_confirmed for passage, translation in forms)
        entry.set_fuzzy(any(targets) and not confirmed, newline)
    signed = (": ".join(filter(None, (each.author, comment))) for each in translations for comment in each.comments)
    for comment in dict.fromkeys(signed):
        entry.add_comment(comment, newline)


def _target(passage: Passage, translation: Translation | None) -> str:
    if translation is None or translation.target == passage.target:
        return passage.target.text
    text = spaced_like(passage.source, readable(translation.bilingual_target)).text.replace("\0", "")
    # msgfmt refuses a target that begins or ends with a line break unless its source does, and the reverse.
    source = passage.source.text
    lead, tail = source[: len(source) - len(source.lstrip("\n"))], source[len(source.rstrip("\n")) :]
    return lead + text.strip("\n") + tail if text.strip("\n") else text
