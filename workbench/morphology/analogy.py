"""A new word's stems, made from those of a word that inflects like it. Forms here are in Buckwalter's letters."""

import re
from collections.abc import Container, Sequence

from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.differences import unchanged_places

Stems = list[tuple[str, str]]
"""Each stem's vowelled form, in Arabic script, and its category."""

_LETTER = re.compile("([^FNKaui~o`])([FNKaui~o`]*)")
_SOUND = frozenset("btvjHxd*rzs$SDTZEgfqklmnhwy")
_FINAL = re.compile("^([PI]V)(-[nt]|_C[nt]?)?(?=$|_intr|_Pass|_yu|_no-Pref)")


def vowelled_like(word: str, model: str) -> str:
    """A word borrows the diacritics that it lacks from a model of its own pattern."""
    new, old = _LETTER.findall(to_buckwalter(word)), _LETTER.findall(to_buckwalter(model))
    if not _is_same_pattern(new, old):
        return word
    pairs = zip(new, old, strict=True)
    return to_arabic("".join(letter.replace("A", was) + (marks or own) for (letter, own), (was, marks) in pairs))


def stems_like(word: str, model: str, stems: Stems, categories: Container[str]) -> list[tuple[str, str] | None]:
    """What each stem of the lemma `model` becomes for the lemma `word`, or None if it has no counterpart.

    A word of the model's pattern gets all its stems, such as a broken plural. Any other gets only those with endings.
    """
    word, model = to_buckwalter(word), to_buckwalter(model)
    new, old = _LETTER.findall(word), _LETTER.findall(model)
    changed: list[tuple[str, str] | None] = []
    for diac, category in stems:
        stem = to_buckwalter(diac)
        form = _substituted(stem, old, new) if _is_same_pattern(new, old) else ""
        if not category.startswith(("PV", "IV", "CV")):
            form = _with_ending_of(stem, model, word) or form
        fitted = _fitted(category, form)
        changed.append((to_arabic(form), fitted if fitted in categories else category) if form else None)
    return changed


def _is_same_pattern(new: Sequence[tuple[str, str]], old: Sequence[tuple[str, str]]) -> bool:
    """Whether they differ only in consonants, and in no diacritic that both have."""
    return len(new) == len(old) and all(
        (one == other or {one, other} == {"A", "{"} or {one, other} <= _SOUND)
        and (not marks or not theirs or place == len(new) - 1 or set(marks) <= set(theirs))
        for place, ((one, marks), (other, theirs)) in enumerate(zip(new, old, strict=True))
    )


def _substituted(stem: str, old: Sequence[tuple[str, str]], new: Sequence[tuple[str, str]]) -> str:
    """The stem with the new word's consonants in the places of the model's. Empty if one has no place there."""
    letters = _LETTER.findall(stem)
    written, model = [letter for letter, _ in letters], [letter for letter, _ in old]
    places = unchanged_places(written, model)
    if any(model[at] != new[at][0] != "A" and at not in places.values() for at in range(len(model))):
        return ""
    for at in range(1, len(written)):  # the twins of a doubled letter have come apart
        if at not in places and written[at] == written[at - 1] and at - 1 in places:
            places[at] = places[at - 1]
    return "".join(
        (new[places[at]][0] if at in places and letter != "{" else letter) + marks
        for at, (letter, marks) in enumerate(letters)
    )


def _with_ending_of(stem: str, model: str, word: str) -> str:
    """The word, changed at its end as the model is in this stem. Empty if the stem differs in more than its end."""
    if stem == model:
        return word if word.endswith("p") == model.endswith("p") else ""
    for ending in ("a?p", "a?Y", "'", "i?y"):
        (start, *_), (own, *rest) = (re.split(f"{ending}$", each) for each in (model, word))
        if rest and start != model and stem.startswith(start) and len(_LETTER.findall(stem[len(start) :])) < 2:
            return own + stem[len(start) :]
    return ""


def _fitted(category: str, form: str) -> str:
    """A first lam merges with the article's, and a last nun or ta with an ending's, so each has its own categories."""
    if category.startswith("N"):
        return category.removesuffix("_L") + "_L" * form.startswith("l")
    last = form[-1:] if form.endswith(("n", "t")) else ""

    def kind(found: re.Match[str]) -> str:
        twin = last if found[1] == "PV" else last.strip("t")
        return f"{found[1]}_C{twin}" if "_C" in (found[2] or "") else found[1] + f"-{twin}" * bool(twin)

    return _FINAL.sub(kind, category)
