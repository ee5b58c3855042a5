"""Whether a target's inline codes can be written out, and carrying codes from one segment to another."""

from collections import Counter
from dataclasses import dataclass

from workbench.text.tagged import Code, CodeKind, TaggedText


@dataclass(frozen=True)
class CodeFaults:
    missing: tuple[Code, ...]
    extra: tuple[Code, ...]
    crossed: tuple[Code, ...]

    def __bool__(self) -> bool:
        return bool(self.missing or self.extra or self.crossed)


def code_faults(source: TaggedText, target: TaggedText) -> CodeFaults:
    """What keeps the target from standing in for the source in its file."""
    # The usual case, which the grid asks about whenever it paints a row.
    if [code for _, code in source.codes] == [code for _, code in target.codes]:
        return CodeFaults((), (), ())
    crossed = _crossed(target)
    already_crossed = {code.key for code in _crossed(source)} if crossed else set()
    old, new = (sorted([(code.number, code.kind) for _, code in side.codes]) for side in (source, target))
    return CodeFaults(
        missing=() if old == new else _surplus(source, over=target),
        extra=() if old == new else _surplus(target, over=source),
        crossed=tuple(code for code in crossed if code.key not in already_crossed),
    )


def _surplus(tagged: TaggedText, over: TaggedText) -> tuple[Code, ...]:
    available = Counter(code.key for _, code in over.codes)
    surplus = []
    for _, code in tagged.codes:
        available[code.key] -= 1
        if available[code.key] < 0:
            surplus.append(code)
    return tuple(surplus)


def _crossed(tagged: TaggedText) -> list[Code]:
    codes = [code for _, code in tagged.codes]
    opened = {code.number for code in codes if code.kind is CodeKind.OPEN}
    open_now: list[int] = []
    crossed = []
    for code in codes:
        if code.kind is CodeKind.OPEN:
            open_now.append(code.number)
        elif code.kind is CodeKind.CLOSE:
            # A pair that opened in an earlier sentence can close only where nothing else is open.
            if open_now[-1:] != ([code.number] if code.number in opened else []):
                crossed.append(code)
            if code.number in open_now:
                open_now.remove(code.number)
    return crossed


def code_shape(tagged: TaggedText) -> tuple[tuple[int, CodeKind], ...]:
    """Where codes stand and of what kind, whatever they are numbered and stand for."""
    return tuple((offset, code.kind) for offset, code in tagged.codes)


def carry_codes(old_source: TaggedText, old_target: TaggedText, source: TaggedText) -> TaggedText:
    """The old target with the new source's codes, paired off in order. Codes without a counterpart are dropped."""
    counterparts: dict[tuple[CodeKind, int], Code] = {}
    new_closes = {code.number: code for _, code in source.codes if code.kind is CodeKind.CLOSE}
    for kind in (CodeKind.OPEN, CodeKind.STANDALONE):
        olds, news = ([code for _, code in side.codes if code.kind is kind] for side in (old_source, source))
        for old, new in zip(olds, news, strict=False):
            counterparts[old.key] = new
            if kind is CodeKind.OPEN and new.number in new_closes:
                counterparts[CodeKind.CLOSE, old.number] = new_closes[new.number]
    lone = zip(_lone_closes(old_source), _lone_closes(source), strict=False)
    counterparts.update((old.key, new) for old, new in lone)
    codes = tuple((at, counterparts[code.key]) for at, code in old_target.codes if code.key in counterparts)
    return TaggedText(old_target.text, codes)


def _lone_closes(tagged: TaggedText) -> list[Code]:
    opened = {code.number for _, code in tagged.codes if code.kind is CodeKind.OPEN}
    return [code for _, code in tagged.codes if code.kind is CodeKind.CLOSE and code.number not in opened]
