"""Keeping pivot tables working once the cells that they sum up are translated.

Excel finds a field by its heading when it refreshes a pivot table, and drops from the table one that it cannot find.
"""

import re
from collections.abc import Iterable, Mapping

from workbench.documents.office import cells
from workbench.documents.office.package import Package, Part, R, S
from workbench.documents.xml import Element

_FIELD = re.compile(r"'((?:[^']|'')*+)'|([^\W\d]\w*+)(?!\()")
_LONGEST_NAME = 255


def follow_in_pivots(package: Package, renamed: Mapping[str, str]) -> None:
    """`renamed` holds the new text of cells by their old text."""
    texts = {old.casefold(): new for old, new in renamed.items()}
    fields: dict[Part, dict[str, str]] = {}
    for cache in package.main.related("pivotCacheDefinition") if texts else ():
        source = cache.root.find(f"{S}cacheSource/{S}worksheetSource")
        # The cells of another workbook, or of a database, are not translated.
        if source is not None and R + "id" not in source.attrib:
            fields[cache] = _follow_in_cache(cache, texts)
    for _, sheet in cells.worksheets(package) if fields else ():
        for table in sheet.related("pivotTable"):
            for cache in filter(fields.__contains__, table.related("pivotCacheDefinition")):
                taken = [field.get("name", "") for field in cache.root.iter(S + "cacheField")]
                _rename(table, table.root.iter(S + "dataField", S + "pivotField"), "name", texts, taken)
    for slicer in package.main.related("slicerCache", "timelineCache") if fields else ():
        for names in fields.values():
            _rename(slicer, [slicer.root], "sourceName", names)


def _follow_in_cache(cache: Part, texts: Mapping[str, str]) -> dict[str, str]:
    """Returns the fields' new names."""
    fields = list(cache.root.iter(S + "cacheField"))
    names = _rename(cache, fields, "name", texts)

    def followed(found: re.Match[str]) -> str:
        name = names.get((found[2] or found[1].replace("''", "'")).casefold())
        return "'{}'".format(name.replace("'", "''")) if name else found[0]

    for field in fields:
        _rename(cache, field.iterfind(f"{S}sharedItems/{S}s"), "v", texts)
        if formula := field.get("formula"):
            field.set("formula", _FIELD.sub(followed, formula))
    if cache.changed:
        # The stored records are still in the source language.
        cache.root.set("refreshOnLoad", "1")
    return names


def _rename(
    part: Part, elements: Iterable[Element], attribute: str, texts: Mapping[str, str], others: Iterable[str] = ()
) -> dict[str, str]:
    """Excel calls a file damaged if two of these are alike, so the second is numbered, as Excel numbers a heading."""
    olds = {each: cells.unescaped(each.get(attribute, "")).casefold() for each in elements}
    taken = {*map(str.casefold, others), *(old for old in olds.values() if old not in texts)}
    names = {}
    for element, old in olds.items():
        if old in texts:
            name, number = texts[old][:_LONGEST_NAME], 1
            while name.casefold() in taken:
                number += 1
                name = f"{texts[old][: _LONGEST_NAME - 7]}{number}"
            taken.add(name.casefold())
            names[old] = name
            element.set(attribute, cells.escaped(name))
            part.changed = True
    return names
