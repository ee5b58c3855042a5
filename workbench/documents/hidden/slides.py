"""What a presentation does not show: hidden slides, speaker notes and comments."""

from collections.abc import Iterator
from functools import partial

from workbench.documents.hidden.item import Found, Kind
from workbench.documents.hidden.pruning import detach, unlink
from workbench.documents.office.package import A, P, Package, Part
from workbench.documents.xml import Element


def found(package: Package) -> Iterator[Found]:
    entries = list(package.main.root.iterfind(f"{P}sldIdLst/{P}sldId"))
    slides = list(map(package.main.linked, entries))
    linked_to = {other for slide in slides for other in slide.related("slide") if other is not slide}
    for number, (entry, slide) in enumerate(zip(entries, slides, strict=True), 1):
        place = f"Slide {number}"
        if slide.root.get("show") in ("0", "false"):
            remove = None if slide in linked_to else partial(_remove_slide, entry, slide)
            yield Found(Kind.SLIDE, place, _words(slide), remove, part=slide.name)
        for kind, relationship in ((Kind.NOTES, "notesSlide"), (Kind.COMMENTS, "comments")):
            for part in slide.related(relationship):
                if words := _words(part):
                    yield Found(kind, place, words, partial(unlink, slide, [part]), part=part.name)


def _words(part: Part) -> str:
    """Without its fields, since every notes page shows its slide's number."""
    lines = ("".join(text.text or "" for text in each.iterfind(f"{A}r/{A}t")) for each in part.root.iter(A + "p"))
    return " ".join(filter(None, (*lines, *(text.text for text in part.root.iter(P + "text")))))


def _remove_slide(entry: Element, slide: Part) -> None:
    main = slide.package.main
    # Sections list their slides by this number.
    for listed in list(main.root.iter("{*}sldId")):
        if listed.get("id") == entry.get("id"):
            detach(listed)
    main.changed = True
    for owner in (main, *main.related("viewProps")):
        unlink(owner, [slide])
