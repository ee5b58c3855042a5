"""Jumping to a heading, a slide, a sheet or a file, and between a sentence and its notes."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from workbench.documents.layout.places import Role
from workbench.errors import UserError
from workbench.gui.places import section_name
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Key
from workbench.progress import gathered
from workbench.text.finding import Query
from workbench.text.script import FSI, PDI

_MOST_LISTED, _LONGEST_TITLE = 200, 120
_DEEPEST = 5


class _Entry(NamedTuple):
    row: int
    depth: int
    title: str
    translation: str = ""


class Outline:
    def __init__(self, window: Window) -> None:
        self._window, self._session, self._places = window, window.session, window.places
        self._last_note: Key | None = None
        window.commands.add("outline", tr("Outline…"), self._show, "Ctrl+Alt+G")
        window.commands.add("go_to_note", tr("The sentence's note, or back"), self._follow_note, "Shift+F2")

    def _show(self) -> None:
        self._session.slices.run(self, gathered(self._entries(), 20), self._offer)

    def _offer(self, entries: list[_Entry]) -> None:
        if not entries:
            is_read = bool(self._places.files)
            self._window.shell.say(tr("This file has no headings.") if is_read else tr("The file is still being read."))
            return
        here = max(0, bisect_right(entries, self._window.navigator.index, key=lambda entry: entry.row) - 1)
        first = max(0, min(here - _MOST_LISTED // 2, len(entries) - _MOST_LISTED))

        def cards_for(typed: str) -> list[Card]:
            words = list(map(Query, typed.split()))
            found = (each for each in entries if all(word.is_in(f"{each.title} {each.translation}") for word in words))
            return list(map(_card, islice(found if words else entries[first:], _MOST_LISTED)))

        picker = Picker(
            self._window, self._window.shell, tr("Go to a heading, slide, sheet or file"), cards_for, self._go
        )
        picker.open()
        picker.list.setCurrentRow(here - first)

    def _entries(self) -> Iterator[_Entry]:
        job = self._session.job
        depth = int(len(job.file_names) > 1)
        for file, layout in self._places.files.items():
            if depth:
                yield _Entry(self._first_of(file, 0), 0, job.file_names[file])
            for passage, level, title in layout.outline:
                place = layout.places[passage]
                names, targets = [place.label if level else section_name(place.section)], []
                if title is not None:
                    for segment in job.segments[(start := self._first_of(file, title)) : start + 3]:
                        if segment.key.file == file and self._is_in_title(segment.key, title):
                            names.append(segment.source.text[:_LONGEST_TITLE])
                            targets.append(segment.target.text)
                words = "  ".join(f"{FSI}{name}{PDI}" for name in names if name)
                yield _Entry(self._first_of(file, passage), depth + max(0, level - 1), words, " ".join(targets))

    def _is_in_title(self, key: Key, title: int) -> bool:
        own, place = self._places.of(key._replace(passage=title)), self._places.of(key)
        return (place.block, place.level) == (own.block, own.level)

    def _first_of(self, file: int, passage: int) -> int:
        return min(self._session.job.passage_rows(file, passage).start, len(self._session.job.segments) - 1)

    def _go(self, index: int) -> None:
        self._window.navigator.go_to(index)
        self._window.texts.editor.setFocus()

    def _follow_note(self) -> None:
        """A sentence with several notes leads to each in turn."""
        segment, job = self._window.navigator.segment, self._session.job
        keys = [Key(segment.key.file, link.passage, link.passage_start) for link in self._places.links(segment)]
        if not keys:
            raise UserError("This segment has no footnote or endnote.")
        key = keys[(keys.index(self._last_note) + 1) % len(keys) if self._last_note in keys else 0]
        if self._places.of(segment.key).role is not Role.NOTE:
            self._last_note = key
        self._go(max(job.index(key), self._first_of(key.file, key.passage)))


def _card(entry: _Entry) -> Card:
    indent = "\N{EM SPACE}\N{EN SPACE}" * min(entry.depth, _DEEPEST)
    return Card(title=indent + entry.title, hint=str(entry.row + 1), value=entry.row)
