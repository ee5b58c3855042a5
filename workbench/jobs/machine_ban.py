"""Which files are an agency's instructions, and whether they forbid machine translation."""

from functools import cache

import regex

from workbench.shipped import resource_rows
from workbench.text.script import bare

_LIST_ITEM = regex.compile(r"\n[^\S\n]*(?:[-*\N{BULLET}]|\d+[.)]) ")
_CLAUSE_END = regex.compile(r"[.!]\s(?!\p{Ll})|[;\n\N{ARABIC SEMICOLON}]|\bbut\b")
_NEAR = ".{0,120}?"


def is_a_brief(path: str) -> bool:
    """Whether a file of a package is named as instructions, and is one that can be read for them."""
    return bool(_brief().search(path))


def forbids_machine(instructions: str) -> bool:
    # The items of a list go on from its heading, such as "Not allowed:".
    heading, clauses = "", []
    for part in _LIST_ITEM.split(bare(instructions)):
        own = _CLAUSE_END.split(f"{heading} {part}".rstrip())
        clauses += own
        if own[-1].endswith(":") or len(own) > 1:
            heading = own[-1][-100:] * own[-1].endswith(":")
    return any(map(_ban().search, clauses))


def _any_of(kind: str) -> str:
    return f"(?:{'|'.join(pattern for own, pattern in resource_rows('machine_ban.tsv') if own == kind)})"


@cache
def _brief() -> regex.Pattern[str]:
    return regex.compile(rf"{_any_of('brief')}[^/]*\.(?:txt|docx)$", regex.IGNORECASE)


@cache
def _ban() -> regex.Pattern[str]:
    def words(kind: str) -> str:
        return rf"\b{_any_of(kind)}\b"

    machine = f"(?<!{words('raw')} ){words('machine')}"
    forms = (
        rf"{words('no')}[- ](?:any |all )?{machine}",
        rf"{words('not')}(?: \w+){{0,6}} {words('use')}{_NEAR}{machine}",
        rf"{words('ban')}{_NEAR}{machine}",
        rf"{machine}{_NEAR}{words('ban')}",
        rf"{machine}(?:-|(?: \w+)?[:?] ?| is ){words('none')}(?! need)",
        words("human"),
    )
    return regex.compile("|".join(forms), regex.IGNORECASE)
