"""Markdown: a passage for each paragraph, heading and cell. A translated paragraph is written on one line."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.encoding import encode
from workbench.documents.html import page as html
from workbench.documents.inline import spliced
from workbench.documents.markdown.blocks import CELLS, Blocks, HtmlBlock, Run
from workbench.documents.markdown.front_matter import front_matter
from workbench.documents.markdown.writing import written
from workbench.documents.strings.listing import Edit
from workbench.documents.strings.message import final_text
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair
from workbench.text.tagged import CodeKind, TaggedText

_FRAGMENT = re.compile(r"""(?:\]\(|\]: *|href=["'])#([^\s)"']+)""")
_NOT_IN_A_SLUG = re.compile(r"[^\w -]")
_SIGNED = "utf-8-sig"


def read(data: bytes, languages: LanguagePair) -> Document:
    text = decode(data)
    head = front_matter(text)
    passages = [Passage(TaggedText(value.text), place=f"Front matter: {key}") for key, value in head.texts]
    for block in Blocks(text, head.end):
        if isinstance(block, Run):
            name = "Heading, line" if _is_heading(block) else "Table, line" if block.block in CELLS else "Line"
            passages.append(Passage(block.inline.source, place=f"{name} {block.line}"))
        else:
            passages += (
                Passage(each.source, place=f"HTML, line {block.line}") for each in passages_in(block, text, languages)
            )
    return Document(tuple(passages))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    text, indexes = decode(data), count()
    head = front_matter(text)
    edits = [(*head.language.span, head.language.written(languages.target))] if head.language else []
    for _, value in head.texts:
        if (translation := translations.get(next(indexes))) and translation.target.text != value.text:
            edits.append((*value.span, value.written(final_text(Passage(TaggedText(value.text)), translation.target))))
    blocks, linked = Blocks(text, head.end), set(_FRAGMENT.findall(text))
    for block in blocks:
        if isinstance(block, HtmlBlock):
            places = enumerate(next(indexes) for _ in passages_in(block, text, languages))
            if own := {place: translations[index] for place, index in places if index in translations}:
                translated = html.write(text[block.start : block.end].encode(_SIGNED), own, languages)
                edits.append((block.start, block.end, translated.decode(_SIGNED)))
        elif (translation := translations.get(next(indexes))) and translation.target != block.inline.source:
            edits += _edits(block, translation.target, blocks, linked)
    return encode(spliced(text, sorted(edits)), data)


def passages_in(block: HtmlBlock, text: str, languages: LanguagePair) -> tuple[Passage, ...]:
    return html.read(text[block.start : block.end].encode(_SIGNED), languages).passages


def _is_heading(run: Run) -> bool:
    return run.block.startswith("h")


def _edits(run: Run, target: TaggedText, blocks: Blocks, linked: set[str]) -> Iterator[Edit]:
    yield run.inline.start, run.inline.end, written(target, run, blocks)
    for piece in run.pieces:
        if piece.kind is CodeKind.CLOSE and piece.start >= run.inline.end and "\n" not in piece.text:
            yield piece.start, piece.end, piece.text
    # A heading's address is made from its words, so links to it need the old one to be kept.
    if _is_heading(run) and not any(piece.text.startswith("{#") for piece in run.pieces):
        slug = _NOT_IN_A_SLUG.sub("", run.inline.source.text.lower()).replace(" ", "-")
        if slug in linked:
            linked.remove(slug)
            yield run.pieces[0].start, run.pieces[0].start, f'<a id="{slug}"></a>'
