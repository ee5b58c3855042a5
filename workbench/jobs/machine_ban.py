"""Whether an agency's instructions forbid machine translation."""

from functools import cache

import regex

from workbench.shipped import resource_rows
from workbench.text.script import bare

_LIST_ITEM = regex.compile(r"\n\s*(?:[-*\N{BULLET}]|\d+[.)]) ")
_CLAUSE_END = regex.compile(r"[.!]\s(?!\p{Ll})|[;\n\N{ARABIC SEMICOLON}]|\bbut\b")
_NEAR = ".{0,120}?"


def forbids_machine(instructions: str) -> bool:
    # The items of a list go on from its heading, such as "Not allowed:".
    heading, clauses = "", []
    for part in _LIST_ITEM.split(bare(instructions)):
        own = _CLAUSE_END.split(f"{heading} {part}".rstrip())
        clauses += own
        if own[-1].endswith(":") or len(own) > 1:
            heading = own[-1][-100:] * own[-1].endswith(":")
    return any(map(_ban().search, clauses))


@cache
def _ban() -> regex.Pattern[str]:
    rows = resource_rows("machine_ban.tsv")

    def words(kind: str) -> str:
        return rf"\b(?:{'|'.join(pattern for own, pattern in rows if own == kind)})\b"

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
