"""Getting placeholders, addresses and other literals through an engine intact."""

import re
from collections.abc import Callable, Sequence
from itertools import count, islice

from workbench.text.literals import literals, lost_literals, placeholders

Translate = Callable[[Sequence[str]], list[str]]

# Tried in turn where a literal itself was mangled. A name keeps the grammar round it; a number is copied most surely.
_STAND_INS: tuple[Callable[[int], str], ...] = (lambda n: f"X{n + 1}", lambda n: str(4817 + 1109 * n))


def translate_shielded(translate: Translate, texts: Sequence[str]) -> list[str]:
    """Translations that hold every literal of their source, unchanged."""
    outputs = translate(texts)
    failing = [index for index, text in enumerate(texts) if not _intact(text, outputs[index])]
    for stand_in in _STAND_INS:
        if not failing:
            break
        masked = [_masked(texts[index], stand_in) for index in failing]
        for index, (_, originals), output in zip(failing, masked, translate([text for text, _ in masked]), strict=True):
            outputs[index] = _restored(output, originals)
        failing = [index for index in failing if not _intact(texts[index], outputs[index])]
    for index in failing:
        outputs[index] = " ".join([outputs[index], *lost_literals(texts[index], outputs[index])]).strip()
    return outputs


def _intact(source: str, output: str) -> bool:
    in_source = placeholders(source)
    return not lost_literals(source, output) and (not in_source or len(placeholders(output)) <= len(in_source))


def _masked(text: str, stand_in: Callable[[int], str]) -> tuple[str, dict[str, str]]:
    found = literals(text)
    names = list(islice((name for name in map(stand_in, count()) if name not in text), len(found)))
    originals = {name: text[literal.start : literal.end] for name, literal in zip(names, found, strict=True)}
    for name, literal in zip(reversed(names), reversed(found), strict=True):
        before, after = text[: literal.start], text[literal.end :]
        text = f"{before}{' ' * before[-1:].isalnum()}{name}{' ' * after[:1].isalnum()}{after}"
    return text, originals


def _restored(output: str, originals: dict[str, str]) -> str:
    if not originals:
        return output
    unused = dict(originals)
    return re.sub(rf"(?:{'|'.join(originals)})(?![0-9])", lambda name: unused.pop(name[0], ""), output)
