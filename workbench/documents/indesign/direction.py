"""The settings that InDesign needs to set a translation in its direction."""

from collections.abc import Iterable

from workbench.documents.xml import Element, parent_of

_DIRECTIONS = {True: "RightToLeftDirection", False: "LeftToRightDirection"}
_OTHER_SIDE = {"LeftAlign": "RightAlign", "LeftJustified": "RightJustified"}
_OTHER_SIDE |= {right: left for left, right in _OTHER_SIDE.items()}
_LANGUAGES = {
    "ar": {"Name": "$ID/Arabic", "PrimaryLanguageName": "$ID/Arabic", "SublanguageName": "$ID/", "Id": "257"},
    "en": {"Name": "$ID/English: USA", "PrimaryLanguageName": "$ID/English", "SublanguageName": "$ID/USA", "Id": "269"},
}
_IDENTITY = "1 0 0 1 0 0"


class ParagraphStyles:
    def __init__(self, roots: Iterable[Element]) -> None:
        self._styles = {style.get("Self"): style for root in roots for style in root.iter("ParagraphStyle")}

    def turn(self, paragraphs: Element, right_to_left: bool) -> None:
        """Only the World-Ready composers, which IDML calls Optyca, join Arabic letters and order them."""
        alignment = self._stated(paragraphs, "Justification") or "LeftAlign"
        was_turned = self._stated(paragraphs, "ParagraphDirection") == _DIRECTIONS[True]
        is_at_start = alignment.startswith("Right" if right_to_left else "Left")
        if alignment in _OTHER_SIDE and not (is_at_start and was_turned == right_to_left):
            paragraphs.set("Justification", _OTHER_SIDE[alignment])
        paragraphs.set("ParagraphDirection", _DIRECTIONS[right_to_left])
        if right_to_left:
            is_single = "Single" in self._stated(paragraphs, "Composer")
            paragraphs.set("Composer", "HL Single Optyca" if is_single else "HL Composer Optyca")

    def _stated(self, paragraphs: Element, attribute: str) -> str:
        layer: Element | None = paragraphs
        name = paragraphs.get("AppliedParagraphStyle")
        for _ in range(len(self._styles) + 1):
            if layer is None or attribute in layer.attrib:
                break
            layer = self._styles.get(name, self._styles.get(f"ParagraphStyle/{name}"))
            name = None if layer is None else layer.findtext("Properties/BasedOn")
        return "" if layer is None else layer.get(attribute, "")


def declared_language(design: Element, language: str) -> str | None:
    """InDesign's name for the language, which the document then lists. None if we do not know it."""
    if not (known := _LANGUAGES.get(language)):
        return None
    if all(each.get("Name") != known["Name"] for each in design.iterchildren("Language")):
        entry = design.makeelement("Language", {"Self": "Language/" + known["Name"].replace(":", "%3a"), **known})
        design.insert(len(design.findall("Properties")), entry)
    return known["Name"]


def mark_characters(characters: Element, language: str | None, right_to_left: bool) -> None:
    if language:
        characters.set("AppliedLanguage", language)
    if "CharacterDirection" in characters.attrib:
        characters.set("CharacterDirection", "DefaultDirection")
    if right_to_left:
        # Space between letters breaks their joins.
        characters.set("Tracking", "0")
        characters.attrib.pop("KerningValue", "")


def turn_story(story: Element, right_to_left: bool) -> None:
    for tag, attribute in (("StoryPreference", "StoryDirection"), ("Table", "TableDirection")):
        for element in story.iter(tag):
            element.set(attribute, _DIRECTIONS[right_to_left])


def turn_binding(preferences: Element, spreads: Iterable[Element], right_to_left: bool) -> None:
    """Facing pages change sides of the spine, and what is on a page goes with it."""
    if (preferences.get("PageBinding") == "RightToLeft") == right_to_left:
        return
    preferences.set("PageBinding", "RightToLeft" if right_to_left else "LeftToRight")
    for spread in spreads if preferences.get("FacingPages") == "true" else ():
        # Before CS5 a page has no place of its own.
        pages = {page: span for page in spread.iterchildren("Page") if (span := _span(page))}
        for item in spread.iterfind("*[@ItemTransform]") if pages else ():
            if span := _span(item):
                middle = sum(span) / 2
                left, right = min(pages.values(), key=lambda page: abs(sum(page) / 2 - middle))
                # What runs across the spine stays there.
                if min(-span[0], span[1]) < (right - left) / 10:
                    *linear, x, y = _numbers(item.get("ItemTransform", _IDENTITY), 6)
                    item.set("ItemTransform", " ".join(f"{each:.12g}" for each in (*linear, x - left - right, y)))


def _span(item: Element) -> tuple[float, float] | None:
    """The left and right edges of a page or a page item, in its spread, whose spine is at 0."""
    top, left, bottom, right = _numbers(item.get("GeometricBounds", ""), 4)
    points = [(item, left, top), (item, right, bottom)] if left != right else []
    for point in item.iter("PathPointType"):
        x, y = _numbers(point.get("Anchor", ""), 2)
        points.append((point, x, y))
    edges = [_across(holder, x, y, parent_of(item)) for holder, x, y in points]
    return (min(edges), max(edges)) if edges else None


def _across(holder: Element, x: float, y: float, spread: Element) -> float:
    while holder is not spread:
        a, b, c, d, right, down = _numbers(holder.get("ItemTransform", _IDENTITY), 6)
        x, y, holder = a * x + c * y + right, b * x + d * y + down, parent_of(holder)
    return x


def _numbers(text: str, count: int) -> list[float]:
    try:
        return [*map(float, text.split()), *[0.0] * count][:count]
    except ValueError:
        return [0.0] * count
