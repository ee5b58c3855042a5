"""What a program reads in a string though it is no tag: backslash escapes, entities and a heading's hashes."""

from collections.abc import Iterator

import regex

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.text.script import LRM, RLM

# The `\n` of `C:\new` is no escape.
_ESCAPE = regex.compile(r"(?<!(?:\b[A-Za-z]:|\\)(?:\\[\w.-]+)*)(?:\\[nrt])")
_ENTITY = regex.compile(r"&(#?\w{2,30});")
_HEADING = regex.compile(r"#{2,6} (?=\S)|# (?=[\p{Lu}\p{Arabic}])")


def lost_or_damaged(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source.text, pair.target.text
    wanted = _ESCAPE.findall(source) if "\\" in source else []
    lost = [each for each in dict.fromkeys(wanted) if target.count(each) < wanted.count(each)]
    if (heading := _HEADING.match(source)) and not target.lstrip(LRM + RLM).startswith(heading[0]):
        lost.append(heading[0])
    for each in lost:
        yield Finding("{wanted} is missing.", values={"wanted": each.strip()}, offers=(each,))
    # A translation may do without an entity, but what is left of one is shown as it stands.
    for name in dict.fromkeys(_ENTITY.findall(source)):
        whole, own = f"&{name};", regex.escape(name)
        remains = regex.compile(rf"& ?{own}(?![A-Za-z0-9])(?: ?[;\N{{ARABIC SEMICOLON}}])?|(?<![\w#]){own};")
        for found in remains.finditer(target):
            if found[0] != whole and found[0] not in remains.findall(source):
                values = {"found": found[0], "wanted": whole}
                yield Finding("{found} should be {wanted}.", Span(*found.span()), values, whole)
