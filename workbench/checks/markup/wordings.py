"""A plural or select as the sentences that it can give, so that every rule reads each beside its own source."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.text.markup.branches import (
    INTERVALS,
    ORDINAL,
    PLURAL_FORMS,
    SELECT,
    Branch,
    Choice,
    Parts,
    Stretch,
    interval_bounds,
    number_signs,
    parts_of,
    piped,
)
from workbench.text.spans import Place
from workbench.text.tagged import TaggedText

_SAMPLES = dict(zip(PLURAL_FORMS, (0, 1, 2, 3, 11, 100), strict=True))
_Path = Mapping[str, Branch]
"""The branch that is taken for each argument."""


@dataclass(frozen=True)
class _Flat:
    text: str
    offsets: list[int]
    """Where each character stands in the whole message."""

    def place(self, place: Place) -> Span:
        return Span(self.offsets[place.start], self.offsets[place.end - 1] + 1) if place.end else Span(0, 0)


@dataclass(frozen=True)
class FlatPair:
    pair: Pair
    _source: _Flat
    _target: _Flat

    def placed(self, finding: Finding) -> Finding:
        """With its places in the whole messages. A fix that would cover syntax is dropped."""
        end = min(finding.end, len(self._target.text))
        place = self._target.place(Span(min(finding.start, max(0, end - 1)), end))
        is_whole = place.end - place.start == finding.end - finding.start
        in_source = finding.in_source and self._source.place(finding.in_source)
        finding = replace(finding, place=place, in_source=in_source, fix=finding.fix if is_whole else None)
        if finding.offers != (self.pair.count,) or not self.pair.count:
            return finding
        return replace(finding, values={"wanted": "#"}, offers=("#",))


def flat_pairs(pair: Pair) -> Iterator[FlatPair]:
    """One for each branch of the target. None if its syntax is broken."""
    source, target = pair.source.text, pair.target.text
    theirs, ours = parts_of(source), parts_of(target)
    is_piped = any(isinstance(part, Choice) and not part.is_icu for part in theirs)
    if is_piped and (choice := piped(target)):
        ours = Stretch(0, 0), choice, Stretch(len(target), len(target))
    for path, last in _paths(ours, {}):
        flat, own = _flat(target, ours, path, is_own=True), _flat(source, theirs, path)
        counts = last.kind not in (SELECT, ORDINAL)
        plural = _flat(source, theirs, {k: v for k, v in path.items() if k != last.argument}) if counts else own
        forms = [_form(branch) for branch in path.values()]
        sides = Side(TaggedText(own.text), pair.source.language), Side(TaggedText(flat.text), pair.target.language)
        variant = next((form for form in forms if form in PLURAL_FORMS[:3]), "")
        stated = pair.stated._replace(plural=plural.text if variant else "", keeps_edges=False)
        named = next((name for name, form in zip(path, forms, strict=True) if form == variant), last.argument)
        count = f"{{{named}}}" if last.is_icu else ""
        draft = sides[1].tagged if pair.draft == pair.target.tagged else None
        yield FlatPair(Pair(*sides, pair.context, variant=variant, stated=stated, count=count, draft=draft), own, flat)


def _paths(parts: Parts, taken: _Path) -> Iterator[tuple[_Path, Choice]]:
    for choice in (part for part in parts if isinstance(part, Choice)):
        for branch in choice.branches:
            path = {**taken, choice.argument: branch}
            yield from _paths(branch.parts, path) if len(branch.parts) > 1 else [(path, choice)]


def _flat(text: str, parts: Parts, path: _Path, *, is_own: bool = False, count: str = "") -> _Flat:
    pieces: list[str] = []
    offsets: list[int] = []
    for part in parts:
        if isinstance(part, Choice):
            taken = path.get(part.argument)
            branch = taken if is_own and taken and taken in part.branches else _counterpart(part, taken)
            own = f"{{{part.argument}}}" if part.is_icu and part.kind != SELECT else count
            inner = _flat(text, branch.parts, path, is_own=is_own, count=own)
            pieces.append(inner.text)
            offsets += inner.offsets
            continue
        done = part.start
        for start, end in number_signs(text, part) if count else ():
            pieces += [text[done:start], count]
            offsets += [*range(done, start), *[start] * len(count)]
            done = end
        pieces.append(text[done : part.end])
        offsets += range(done, part.end)
    return _Flat("".join(pieces), offsets)


def _counterpart(choice: Choice, taken: Branch | None) -> Branch:
    """The branch that the same value would take."""
    if taken is None:
        return choice.branch()
    number = _number(taken)
    if choice.kind == INTERVALS and number is not None:
        bounds = ((interval_bounds(each.selector), each) for each in choice.branches if each.selector[0] in "{[]")
        return next((each for (low, high), each in bounds if low <= number <= high), choice.branch())
    return choice.branch(taken.selector, f"={number}", "one" if number == 1 else "other")


def _number(branch: Branch) -> float | None:
    if branch.selector[0] in "{[]":
        return interval_bounds(branch.selector)[0]
    exact = branch.selector[1:]
    return int(exact) if branch.selector[0] == "=" and exact.isdigit() else _SAMPLES.get(branch.selector)


def _form(branch: Branch) -> str:
    """`zero`, `one` or `two` for a branch that stands for a single number, which words can say."""
    bounds = interval_bounds(branch.selector) if branch.selector[0] in "{[]" else None
    if branch.selector[0] == "=" or (bounds and bounds[0] == bounds[1]):
        return "zero" if _number(branch) == 0 else "one"
    return branch.selector
