"""The syntax of plurals and selects, and whether Arabic has all its forms."""

import re
from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.language.splicing import edited
from workbench.text.markup.branches import (
    INTERVALS,
    ORDINAL,
    PIPES,
    PLURAL,
    PLURAL_FORMS,
    SELECT,
    BrokenSyntaxError,
    Choice,
    choices_in,
    parsed,
    parts_of,
    piped,
)
from workbench.text.script import without_marks

# The head of a choice and a branch's selector, however they were translated or punctuated.
_ANY_HEAD = re.compile(r"\{\s*[^\s{},\u060c]+\s*[,\u060c]\s*[^{},\u060c]+?\s*[,\u060c](?=[^{}]*\{)")
_ANY_SELECTOR = re.compile(r"\s*([^\s{}][^{}]*?)\s*\{")


def syntax(pair: Pair) -> Iterator[Finding]:
    if not pair.has_branches or not pair.source.text:
        return
    text, wanted = pair.target.text, list(choices_in(parts_of(pair.source.text)))
    if wanted and not wanted[0].is_icu:
        yield from _pipes(pair, wanted[0])
        return
    try:
        found = [choice for choice in choices_in(parsed(text)) if choice.is_icu]
    except BrokenSyntaxError as broken:
        span = Span(broken.offset, broken.offset + 1)
        yield _mended(pair, wanted) or Finding("A brace or a keyword of this plural or select is wrong here.", span)
        return
    if lost := [choice for choice in wanted if choice.argument not in {each.argument for each in found}]:
        if mended := _mended(pair, wanted):
            yield mended
        # One wording may do for all ordinals.
        elif lost := [choice for choice in lost if choice.kind != ORDINAL]:
            yield Finding("{wanted} is missing.", values={"wanted": _head(pair.source.text, lost[0])})
    for choice in found if not lost else ():
        yield from _choice(pair, choice, next((each for each in wanted if each.argument == choice.argument), None))


def forms(pair: Pair) -> Iterator[Finding]:
    """A program falls back on `other`, so nothing breaks, but the noun is in the wrong form."""
    text = pair.target.text
    for choice in choices_in(parts_of(text)):
        had = _selectors(choice)
        lacking = [
            form for at, form in enumerate(PLURAL_FORMS[1:], 1) if form not in had and (at > 2 or f"={at}" not in had)
        ]
        other = choice.branch()
        is_sound = choice.kind == PLURAL and "other" in had and all(map(_is_plural_selector, had))
        if is_sound and lacking and "#" in text[other.start : other.body.end]:
            copies = "".join(f"{form} {{{text[other.body.start : other.body.end]}}} " for form in lacking)
            yield Finding(
                "Arabic also needs these plural forms: {forms}.",
                Span(other.start, other.start + len("other")),
                {"forms": ", ".join(lacking)},
                offers=(f"{copies}other",),
            )


def _choice(pair: Pair, choice: Choice, model: Choice | None) -> Iterator[Finding]:
    head, had = Span(choice.start, choice.head_end), _selectors(choice)
    written = _head(pair.target.text, choice)
    if model is None:
        if not re.search(rf"\{{\s*{re.escape(choice.argument)}\s*[,}}]", pair.source.text):
            yield Finding("{found} is not in the source.", head, {"found": written})
    elif (wanted := _head(pair.source.text, model)).replace(" ", "") != written.replace(" ", ""):
        yield Finding("{found} should be {wanted}.", head, {"found": written, "wanted": wanted}, wanted)
    known = _selectors(model) if model else had
    lost = [name for name in (known if choice.kind == SELECT else ["other"]) if name not in had]
    strays = [
        branch
        for at, branch in enumerate(choice.branches)
        if branch.selector in had[:at]
        or not (branch.selector in known if choice.kind == SELECT else _is_plural_selector(branch.selector))
    ]
    for branch in strays:
        span, values = Span(branch.start, branch.start + len(branch.selector)), {"found": branch.selector}
        fix = lost[0] if len(lost) == len(strays) == 1 else None
        offers = (
            () if fix else tuple(each for each in (lost if choice.kind == SELECT else PLURAL_FORMS) if each not in had)
        )
        yield Finding("“{found}” cannot name a branch here.", span, values, fix, offers=offers)
    for name in () if strays else lost:
        yield Finding("The branch “{name}” is missing.", head, {"name": name})


def _pipes(pair: Pair, model: Choice) -> Iterator[Finding]:
    choice = piped(pair.target.text)
    if model.kind == PIPES:
        if choice is None or (choice.kind == PIPES and len(choice.branches) not in (len(model.branches), 2, 6)):
            yield Finding("The forms of this plural are parted by |. Arabic has six, and English two.")
    elif choice is None or choice.kind != INTERVALS:
        if choice is None or len(choice.branches) != len(PLURAL_FORMS):
            yield Finding("{wanted} is missing.", values={"wanted": model.branches[-1].selector})
    else:
        for at, branch in enumerate(choice.branches):
            if branch.start == branch.body.start and all(each.selector[0] in "{[]" for each in model.branches):
                wanted = model.branches[min(at, len(model.branches) - 1)].selector
                yield Finding("{wanted} is missing.", Span(branch.start, branch.body.end), {"wanted": wanted})


def _mended(pair: Pair, wanted: list[Choice]) -> Finding | None:
    """The target with the source's keywords, if it has the source's branches under other names."""
    text = pair.target.text
    heads, edits = list(_ANY_HEAD.finditer(text)), []
    for head, choice in zip(heads, wanted, strict=False):
        edits.append((head.start(), head.end(), _head(pair.source.text, choice)))
        selectors = list(_selector_spans(text, head.end()))
        names = {len(PLURAL_FORMS): list(PLURAL_FORMS), len(choice.branches): _selectors(choice)}.get(len(selectors))
        for (start, end), name in zip(selectors, names or (), strict=False):
            own = without_marks(text[start:end])
            edits.append((start, end, own if own.isascii() and " " not in own else name))
    if len(heads) != len(wanted):
        return None
    fixed = edited(text, edits)
    fixed += "}" * (fixed.count("{") - fixed.count("}") == 1 and fixed.endswith("}"))
    if fixed == text or len(parts_of(fixed)) == 1:
        return None
    whole = Span(0, len(text))
    return Finding("The keywords, commas and braces of a plural or select must stay as they are.", whole, fix=fixed)


def _selector_spans(text: str, at: int) -> Iterator[tuple[int, int]]:
    while selector := _ANY_SELECTOR.match(text, at):
        yield selector.span(1)
        at, depth = selector.end(), 1
        while depth and at < len(text):
            depth, at = depth + {"{": 1, "}": -1}.get(text[at], 0), at + 1


def _is_plural_selector(selector: str) -> bool:
    return selector in PLURAL_FORMS or selector.startswith("=")


def _selectors(choice: Choice) -> list[str]:
    return [branch.selector for branch in choice.branches]


def _head(text: str, choice: Choice) -> str:
    return text[choice.start : choice.head_end]
