"""Which files are an agency's instructions, and whether they forbid machine translation."""

from functools import cache

import regex

from workbench.shipped import resource_rows
from workbench.text.script import bare

_LIST_ITEM = regex.compile(r"\n[^\S\n]*(?:[-*\N{BULLET}]|\d+[.)]) ")
_CLAUSE_END = regex.compile(r"[.!]\s(?!\p{Ll})|[;\n\N{ARABIC SEMICOLON}]|\bbut\b")
_MACHINE = r"(?<!{raw} ){machine}(?![- ]?{other})"
_BAN = "|".join(
    (
        "{no}[- ](?:any |all )?" + _MACHINE,
        r"{not}(?: \w+){0,6} {use}.{0,120}?" + _MACHINE,
        "{ban}.{0,120}?" + _MACHINE,
        _MACHINE + ".{0,120}?{ban}",
        _MACHINE + r"(?:-|(?: \w+)?[:?] ?| is ){none}(?! need)",
        "{human}",
    )
)
_MENTION = "(?!{subject})" + _MACHINE + "|{tool}.{0,20}{subject}|{subject}.{0,20}{tool}|{manual}|{editing}"
_UNDENIED = r"(?<!(?:{not}|{limit})(?: \w+){0,6} )"
_PERMISSION = "|".join(
    (
        _UNDENIED + r"{allowed}(?: (?!and )\w+){0,3} {machine}",
        "{machine}[^,]{0,40}?" + _UNDENIED + "{allowed}",
        _UNDENIED + "{editing}",
        "{raw} {machine}|{machine}.{0,20}{raw}",
    )
)


def is_a_brief(path: str) -> bool:
    """Whether a file of a package is named as instructions, and is one that can be read for them."""
    return bool(_brief().search(path))


def forbids_machine(instructions: str) -> bool:
    """They do if they say so, or if they speak of it and nowhere allow it.

    A ban has more wordings than a permission, and to miss one breaks a contract.
    """
    clauses = [_pattern("{lifted}").sub("allowed", clause) for clause in _clauses(instructions)]
    if any(map(_pattern(_BAN).search, clauses)):
        return True
    return any(map(_pattern(_MENTION).search, clauses)) and not any(map(_pattern(_PERMISSION).search, clauses))


def _clauses(instructions: str) -> list[str]:
    # The items of a list go on from its heading, such as "Not allowed:".
    heading, clauses = "", []
    for part in _LIST_ITEM.split(bare(instructions)):
        own = _CLAUSE_END.split(f"{heading} {part}".rstrip())
        clauses += own
        if own[-1].endswith(":") or len(own) > 1:
            heading = own[-1][-100:] * own[-1].endswith(":")
    return clauses


def _any_of(kind: str) -> str:
    return f"(?:{'|'.join(pattern for own, pattern in resource_rows('machine_ban.tsv') if own == kind)})"


@cache
def _brief() -> regex.Pattern[str]:
    return regex.compile(rf"{_any_of('brief')}[^/]*\.(?:txt|docx)$", regex.IGNORECASE)


@cache
def _pattern(form: str) -> regex.Pattern[str]:
    """Each `{kind}` in the form stands for any of the words of that kind."""
    return regex.compile(regex.sub(r"\{([a-z]+)\}", lambda kind: rf"\b{_any_of(kind[1])}\b", form), regex.IGNORECASE)
