"""Brings `resources/translations/ar.ts` up to date with the source, and compiles it.

    python -m training.interface_strings

Translate what it leaves unfinished in Qt Linguist, and run it again. Qt's own `lupdate` cannot be used: it does not
find the messages of `UserError`, which are raised where Qt is not imported.
"""

import ast
import subprocess
import sys
from pathlib import Path

from lxml import etree

import workbench
from workbench.gui.wording import CONTEXT
from workbench.shipped import RESOURCES

CATALOGUE = RESOURCES / "translations" / "ar.ts"
# Each call whose text is translated, with the place of that text among its arguments.
_ERRORS = "UserError", "WhichColumns", "Dropped", "Refused", "DamagedPage"
_TRANSLATED_CALLS = {"tr": 0, **dict.fromkeys(_ERRORS, 0), "Phrase": 0, "Finding": 0, "Rule": 1}


def source_strings() -> list[str]:
    """The literal text of each call that is translated, sorted."""
    strings: set[str] = set()
    for path in sorted(Path(workbench.__file__).parent.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call) and node.args)
        for call in calls:
            place = _TRANSLATED_CALLS.get(getattr(call.func, "id", ""), len(call.args))
            for text in call.args[place : place + 1]:
                for choice in (text.body, text.orelse) if isinstance(text, ast.IfExp) else (text,):
                    if isinstance(choice, ast.Constant) and isinstance(choice.value, str):
                        strings.add(choice.value)
    return sorted(strings)


def translations() -> dict[str, str]:
    messages = etree.parse(CATALOGUE).iter("message") if CATALOGUE.exists() else []
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def save(known: dict[str, str]) -> None:
    root = etree.Element("TS", version="2.1", language="ar", sourcelanguage="en")
    root.append(etree.Comment(" Model-translated, and not reviewed by a native speaker. "))
    context = etree.SubElement(root, "context")
    etree.SubElement(context, "name").text = CONTEXT
    for source in source_strings():
        message = etree.SubElement(context, "message")
        etree.SubElement(message, "source").text = source
        etree.SubElement(message, "translation", {} if known.get(source) else {"type": "unfinished"}).text = known.get(
            source
        )
    CATALOGUE.write_bytes(
        etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True, doctype="<!DOCTYPE TS>")
    )
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), CATALOGUE], check=True)


if __name__ == "__main__":
    save(translations())
