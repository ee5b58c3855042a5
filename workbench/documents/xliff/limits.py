"""The limits of length that XLIFF states. One in pixels depends on a font that the file does not give."""

from collections.abc import Iterator

from workbench.documents.room import Limit, Unit
from workbench.documents.xml import Element, whole_number

_SLR = "{urn:oasis:names:tc:xliff:sizerestriction:2.0}"
_MEMOQ = "{MQXliff}maxlengthchars"
_SIZE_UNITS = {"char": Unit.CHARACTERS, "glyph": Unit.CHARACTERS, "col": Unit.CHARACTERS, "byte": Unit.BYTES}
_PROFILES = {
    "xliff:codepoints": Unit.CHARACTERS,
    "xliff:utf8": Unit.BYTES,
    "xliff:utf16": Unit.UTF16,
    "xliff:utf32": Unit.UTF32,
}


def of_version1(unit: Element) -> Iterator[Limit]:
    """A group's attributes are the defaults of its units."""
    stated = dict(unit.items())
    for group in unit.iterancestors("{*}group"):
        stated = dict(group.items()) | stated
    for name, kind in (
        ("maxwidth", _SIZE_UNITS.get(stated.get("size-unit", ""))),
        ("maxbytes", Unit.BYTES),
        (_MEMOQ, Unit.CHARACTERS),
    ):
        if kind and (most := whole_number(stated.get(name, ""))):
            yield Limit(most, kind)


class Restrictions:
    """Those of a file of XLIFF 2, which count only under a profile that it names."""

    def __init__(self, file: Element) -> None:
        names = {"sizeRestriction": "generalProfile", "storageRestriction": "storageProfile"}
        self._units = {
            _SLR + restriction: _PROFILES[named]
            for profiles in file.iterchildren(_SLR + "profiles")
            for restriction, profile in names.items()
            if (named := profiles.get(profile, "")) in _PROFILES
        }

    def of(self, unit: Element) -> Iterator[Limit]:
        """A restriction is `[least,]most`. A group's is on all its units together, and so on each."""
        for name, kind in self._units.items():
            stated = (each.get(name, "").rpartition(",")[2].strip() for each in (unit, *unit.iterancestors()))
            if most := min(filter(None, map(whole_number, stated)), default=0):
                yield Limit(most, kind)
