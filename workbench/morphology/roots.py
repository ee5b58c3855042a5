"""Roots and patterns for the stems of Buckwalter's tables. Forms here are in his transliteration."""

_HAMZAS = str.maketrans("|>&<}", "'''''")
_SHAPES = str.maketrans(dict.fromkeys("btvjHxd*rzs$SDTZEgfqklmnh", "C") | dict.fromkeys("|>&<}{", "'"))
_WEAK = "wy'#"


def radicals(heading: str, lemma: str) -> str:
    """The radicals of a lemma filed under a heading of the tables, or none if the lemma does not hold them."""
    root = heading.translate(_HAMZAS).replace("Y", "y")
    if root.startswith("A"):
        root = "'" + root[1:]
    if len(root) == 2:
        root += root[1] if "~" in lemma or lemma.count(root[1]) > 1 else "#"
    root = root.replace("A", "'" if "'" in lemma[1:].translate(_HAMZAS) else "#")
    strong = {letter for letter in root if letter not in _WEAK}
    return root if len(root) in (3, 4) and strong <= set(lemma) else ""


def pattern(root: str, stem: str) -> str:
    """The stem with a digit for each radical that shows in it: `makotab` is `ma1o2a3`."""
    letters = stem.translate(_HAMZAS)
    places: dict[int, int] = {}
    # Strong radicals go first and from the end, so that a prefix's m or t is not taken for one.
    for number in sorted(range(len(root)), key=lambda number: (root[number] in _WEAK, -number)):
        if number and root[number] == root[number - 1] and letters.count(root[number], letters.find(root[0]) + 1) < 2:
            continue
        start, end = 0, len(stem)
        for other, place in places.items():
            start, end = (max(start, place + 1), end) if other < number else (start, min(end, place))
        if (place := letters.rfind(root[number], start, end)) >= 0:
            places[number] = place
    written = list(stem)
    for number, place in places.items():
        written[place] = str(number + 1)
    return "".join(written)


def shape(form: str) -> str:
    """A form with C for each sound consonant and one sign for hamza: `makotab` is `CaCoCaC`."""
    return form.translate(_SHAPES)
