"""Accepting the tracked deletion of paragraphs, rows and breaks, which would stay as gaps once their words are gone."""

from workbench.documents.hidden.pruning import detach
from workbench.documents.office.package import W, remove
from workbench.documents.xml import Element, local_name, parent_of

DELETED = (W + "del", W + "moveFrom")
_SPACING = tuple(W + name for name in ("br", "cr", "tab", "ptab", "noBreakHyphen", "sym", "lastRenderedPageBreak"))
_UNSEEN_IN_RUNS = ("rPr", "commentReference", "lastRenderedPageBreak")
_ANCHORS = ("Start", "End", "proofErr")
"""How the names end of the elements that only mark a place: for a comment, a bookmark, a move."""


def close_gaps(root: Element) -> None:
    """The anchors of comments and bookmarks go on to the next paragraph, as they do in Word."""
    for deletion in list(root.iter(*DELETED)):
        for run in deletion.findall(W + "r") if _is_wordless(deletion) else ():
            remove(run, *_SPACING)
            if all(each.tag == W + "rPr" for each in run):
                deletion.remove(run)
            if not len(deletion):
                detach(deletion)
    for table in list(root.iter(W + "tbl"))[::-1]:
        _drop_rows(table)
    # From the end, so that each anchor moves once, however many deleted paragraphs follow it.
    for paragraph in list(root.iter(W + "p"))[::-1]:
        if marks := [mark for own in paragraph.iterfind(f"{W}pPr/{W}rPr") for mark in own.iterchildren(*DELETED)]:
            _join_to_next(paragraph, parent_of(marks[0]))


def _join_to_next(paragraph: Element, mark: Element) -> None:
    """Two paragraphs that both have words were translated apart, so the deletion between them stays tracked."""
    heir = _next_block(paragraph)
    # One that ends a section stays, and so does the last before a table or in a cell.
    if heir is None or heir.tag != W + "p" or _ends_section(paragraph):
        remove(mark, *DELETED)
    elif _is_blank(paragraph):
        _hand_on([paragraph], heir)
        detach(paragraph)
    elif _is_blank(heir) and not _ends_section(heir):
        paragraph.extend([each for each in heir if each.tag != W + "pPr"])
        detach(heir)
        remove(mark, *DELETED)


def _ends_section(paragraph: Element) -> bool:
    return paragraph.find(f"{W}pPr/{W}sectPr") is not None


def _drop_rows(table: Element) -> None:
    for row in table.findall(f"{W}tr/{W}trPr/{W}del/../..")[::-1]:
        paragraphs = list(row.iter(W + "p"))
        blocks = (*row.itersiblings(W + "tr"), _next_block(table))
        heir = next((each for block in blocks if block is not None for each in block.iter(W + "p")), None)
        if heir is not None and all(map(_is_blank, paragraphs)):
            _hand_on(paragraphs, heir)
            detach(row)
            if table.find(f".//{W}tr") is None:
                detach(table)


def _next_block(block: Element) -> Element | None:
    return next((each for each in block.itersiblings("{*}*") if not local_name(each).endswith(_ANCHORS)), None)


def _hand_on(paragraphs: list[Element], heir: Element) -> None:
    at = len(heir.findall(W + "pPr"))
    heir[at:at] = [each for paragraph in paragraphs for each in paragraph if each.tag != W + "pPr"]


def _is_wordless(deletion: Element) -> bool:
    """One that the translator keeps, or has translated, still has its words."""
    return next(deletion.iter(W + "t", W + "delText"), None) is None


def _is_blank(holder: Element) -> bool:
    return all(map(_is_unseen, holder))


def _is_unseen(element: Element) -> bool:
    if element.tag in DELETED:
        return _is_wordless(element)
    if element.tag == W + "r":
        return all(local_name(each) in _UNSEEN_IN_RUNS for each in element)
    if element.tag in (W + "ins", W + "moveTo", W + "hyperlink"):
        return _is_blank(element)
    return local_name(element).endswith(("pPr", *_ANCHORS))
