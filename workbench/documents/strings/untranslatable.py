"""Values that a program reads rather than shows. They open locked, since only the translator can be sure."""

import re
from collections.abc import Collection

from workbench.errors import UserError
from workbench.language.splicing import edited
from workbench.text.markup.scanning import marks

_SETTING = re.compile(
    r"""(?x)(?: [a-z][a-z+]*://\S+ | (?:www\.|mailto:)\S+ | [\w.+-]+@[\w-]+\.[\w.-]+   # an address
      | \.{0,2}/[\w./@%{}-]+ | [\w./-]+\.(?:png|jpe?g|gif|svg|webp|ico|css|js|json|html?|xml|ya?ml|ttf|mp[34]|ogg)
      | [a-z][a-z0-9]*(?:_[a-z0-9]+)+ | [a-z]{2,}(?:\.\w{2,})+ | :[a-z_]+              # a name in the program
      | \#[0-9A-Fa-f]{3,8} | true | false | null | ltr | rtl | [~^v]?[0-9]+\.[0-9.]+[\w.+-]*
    )""",
    re.ASCII,
)
_FORBIDDING = re.compile(
    r"(?i)^\W*(?:do not|don.t) (?:translate|locali[sz]e)(?: this(?: string)?)?(?:$|[.!;\]]| -)|\bNOI18N\b|\{Locked\}"
)
_OPENING_WORD = re.compile(r"(?:[A-Z][a-z]{2,}|[\u0621-\u064a]+)(?: |\Z)")
_SENTENCE = re.compile(r"[^\W\da-z_]|\S+ \S")


def is_prose(text: str) -> bool:
    """Whether it has a letter outside its placeholders, and is no address, file name or identifier."""
    if _OPENING_WORD.match(text):  # Most do, and finding the markup takes longer than reading the file.
        return True
    if _SETTING.fullmatch(text.strip()):
        return False
    return any(map(str.isalpha, edited(text, [(mark.start, mark.end, "") for mark in marks(text)])))


def forbids_translating(comment: str) -> bool:
    """Whether it forbids translating the whole message: "Do not translate the brand name" does not."""
    return _FORBIDDING.search(comment) is not None


def refuse_settings(values: Collection[str | None]) -> None:
    """JSON, YAML and properties hold settings and data as often as messages. None is a number or a switch."""
    texts = [value for value in values if value is not None and is_prose(value)]
    blank = sum(value == "" for value in values)
    if len(values) - blank - len(texts) > sum(bool(_SENTENCE.match(text)) for text in texts):
        raise settings_error()


def settings_error() -> UserError:
    return UserError("this file holds settings or data, not strings to translate. Ask for its texts as XLIFF.")
