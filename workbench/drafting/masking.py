"""Placeholder masking: an engine that mangles placeholders, addresses and numbers is given stand-ins for them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, islice

from workbench.drafting.numbers import lost_runs
from workbench.text.literals import literals

StandIn = Callable[[int], str]

STAND_INS: tuple[StandIn, ...] = (lambda n: f"X{n + 1}", lambda n: str(4817 + 1109 * n))
"""To be tried in turn. A name keeps the grammar round it; a number is copied most surely."""


@dataclass(frozen=True)
class Masked:
    text: str
    originals: dict[str, str]
    """The text that each stand-in replaces."""

    def restored(self, output: str) -> str:
        if not self.originals:
            return output
        unused = dict(self.originals)
        return re.sub(rf"(?:{'|'.join(self.originals)})(?![0-9])", lambda name: unused.pop(name[0], ""), output)


def masked(source: str, output: str, stand_in: StandIn) -> Masked:
    """The source with stand-ins for its literals, and for the numbers that this output of it lost."""
    spans = [(literal.start, literal.end) for literal in literals(source)]
    spans = sorted([*spans, *(run for run in lost_runs(source, output) if _is_apart(run, spans))])
    names = list(islice((name for name in map(stand_in, count()) if name not in source), len(spans)))
    text = source
    for name, (start, end) in zip(reversed(names), reversed(spans), strict=True):
        before, after = text[:start], text[end:]
        text = f"{before}{' ' * before[-1:].isalnum()}{name}{' ' * after[:1].isalnum()}{after}"
    return Masked(text, {name: source[start:end] for name, (start, end) in zip(names, spans, strict=True)})


def _is_apart(span: tuple[int, int], others: Sequence[tuple[int, int]]) -> bool:
    return all(span[1] <= start or end <= span[0] for start, end in others)
