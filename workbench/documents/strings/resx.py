"""RESX and RESW, the resources of .NET. Pictures, sizes and the designer's own entries are not strings."""

import re

from workbench.documents.strings.catalogue import Catalogue
from workbench.documents.strings.listing import Listing, Message
from workbench.documents.strings.plurals import SINGLE
from workbench.documents.strings.xml_source import XmlSource, comments_on, text_of
from workbench.documents.xml import Element
from workbench.text.languages import LanguagePair

_DESIGNER = ">>"
_SHOWN_PROPERTY = re.compile(r"Text|Items|ToolTip|Title|Caption|Description|Accessible|Help[SM]|Filter|Header|Error")


def _listing(data: bytes, languages: LanguagePair) -> Listing:
    source = XmlSource(data, "root")
    entries = source.root.findall("data")
    controls = {
        name[len(_DESIGNER) :].rpartition(".")[0] for e in entries if (name := e.get("name", ""))[:2] == _DESIGNER
    }
    messages = [
        Message(
            entry.get("name", ""), {SINGLE: source.value(value)}, [text_of(entry.find("comment")), *comments_on(entry)]
        )
        for entry in entries
        if _is_shown(entry, controls) and (value := entry.find("value")) is not None
    ]
    return Listing(source.text, messages)


def _is_shown(entry: Element, controls: set[str]) -> bool:
    """Whether the user sees it. A control's property such as `ImageKey` or `Mask` is a string too."""
    control, _, name = entry.get("name", "").rpartition(".")
    is_string = entry.get("type", "System.String").partition(",")[0] == "System.String" and not entry.get("mimetype")
    return (
        is_string
        and not control.startswith(_DESIGNER)
        and (control not in controls or bool(_SHOWN_PROPERTY.search(name)))
    )


RESOURCES = Catalogue(_listing)
