"""Tagged text on the clipboard: with its codes for the workbench, and as plain text for other programs."""

import json

import regex
from PySide6.QtCore import QMimeData

from workbench.text.script import letters_for_presentation_forms
from workbench.text.tagged import TaggedText

_TAGGED = "application/x-arabic-workbench-tagged-text"


def to_mime(tagged: TaggedText) -> QMimeData:
    mime = QMimeData()
    mime.setText(tagged.text)
    mime.setData(_TAGGED, json.dumps([tagged.text, tagged.codes_column]).encode())
    return mime


def from_mime(mime: QMimeData | None) -> TaggedText:
    if mime is None:
        return TaggedText()
    if mime.hasFormat(_TAGGED):
        return TaggedText.from_columns(*json.loads(bytes(mime.data(_TAGGED).data())))
    # Copying a whole line brings its line end along, which is no part of the sentence.
    text = regex.sub(r"\r\n?", "\n", mime.text()).strip("\n")
    return TaggedText(letters_for_presentation_forms(regex.sub(r"[\x00-\x08\x0b-\x1f]", "", text)))
