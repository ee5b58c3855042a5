"""The current segment's two texts: its source, and the editor of its target."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from workbench.gui.navigator import Navigator
from workbench.gui.places import Places
from workbench.gui.text.editor import Editor
from workbench.gui.text.view import TextView
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.text.languages import ARABIC
from workbench.text.tagged import TaggedText


class Texts(QObject):
    caret_moved = Signal()

    def __init__(self, navigator: Navigator, places: Places) -> None:
        super().__init__(navigator)
        self._navigator, self._session, self.places = navigator, navigator.session, places
        self.source_view, self.editor = TextView(self._session.shell.look), Editor(self._session.shell.look)
        self.source_view.setAccessibleName(tr("Source"))
        self.editor.setAccessibleName(tr("Target"))
        self.script_view: TextView | None = None
        """The source in Arabic script, while it is in Arabizi."""
        self.standard_source: TaggedText | None = None
        """The source in Standard Arabic, while it is in Arabizi or dialect."""
        navigator.arrived.connect(self._show_segment)
        places.changed.connect(self._dress)
        self._session.segments_changed.connect(self._follow)
        self._session.opened.connect(self.editor.setFocus)
        self.editor.edited.connect(self._take_typing)
        for view in (self.source_view, self.editor):
            view.caret_moved.connect(self.caret_moved)
            view.stepped_out.connect(navigator.step)

    @property
    def engine_source(self) -> TaggedText:
        """What a model should be asked about."""
        return self.standard_source or self._navigator.segment.source

    @property
    def active_view(self) -> TextView:
        """The side that the translator is in."""
        return self.source_view if self.source_view.hasFocus() else self.editor

    @property
    def arabic_view(self) -> TextView | None:
        views = (self.editor, self.script_view or self.source_view)
        return next((view for view in views if view.language == ARABIC), None)

    def _show_segment(self) -> None:
        segment, languages = self._navigator.segment, self._session.job.languages
        # Without a layout in between, which would be of the last segment's text.
        with QSignalBlocker(self.editor):
            self._dress()
        self.source_view.show_text(segment.source, languages.source)
        self.source_view.select(0, 0)
        self.editor.show_text(segment.target, languages.target, segment.source)
        self.editor.read_only = segment.locked
        if segment.is_unedited:
            # A draft is read from its start, while one's own text is carried on from its end.
            self.editor.select(0, 0)

    def _dress(self) -> None:
        dress = self.places.dress(self._navigator.index)
        for view in (self.source_view, self.editor):
            view.set_dress(dress)

    def _follow(self, change: Change) -> None:
        segment = self._navigator.segment
        if change.moves_rows or not any(new.key == segment.key for new in change.new):
            return
        self.editor.read_only = segment.locked
        if not self._session.unsaved.typing:
            # A draft that arrives by itself leaves a caret that stands at the start where it is.
            stays = segment.is_unedited and not self.editor.caret.index
            self.editor.follow(segment.target)
            if stays and self.editor.caret.index:
                self.editor.select(0, 0)

    def _take_typing(self, target: TaggedText) -> None:
        self._navigator.marked = ()
        self._session.unsaved.typing = self._navigator.segment.key, target
        self._session.unsaved.save()
