"""What a book does not show: the comments in its pages, and who made it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from workbench.documents.epub import DC, Book
from workbench.documents.hidden import pages
from workbench.documents.hidden.elements import remove_all, text_item
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.xml import local_name

_FILING = ("creator", "contributor", "publisher", "rights", "coverage")


def found(book: Book) -> Iterator[Found]:
    members = book.members

    def change(name: str, id: str, text: str | None) -> None:
        members.replaced[name] = pages.with_changes(
            members.replaced.get(name) or members.archive.read(name), {id: text}
        )

    for name in book.pages:
        data = members.archive.read(name)
        for item in pages.hidden_in(data) if b"<!--" in data else ():
            rewrite = partial(change, name, item.id)
            yield replace(item, place=name, remove=partial(rewrite, None), rewrite=rewrite)
    for entry in book.metadata.iter(*(DC + name for name in _FILING)):
        refining = [each for each in book.metadata.iter("{*}meta") if each.get("refines") == f"#{entry.get('id')}"]
        yield replace(text_item(Kind.FILING, local_name(entry), entry), remove=partial(remove_all, [entry, *refining]))
