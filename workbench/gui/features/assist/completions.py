"""Grey text at the caret: the rest of the sentence, fitted to what has been typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from workbench.assist.offer import Offer, Seen
from workbench.gui.features.assist.asking import ask, switch
from workbench.gui.keys import pressed
from workbench.gui.text.typeset import Highlight
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.adapting import learned_words
from workbench.jobs.segment import FROM_REPAIR
from workbench.service.requests import assistance
from workbench.text.tagged import TaggedText

_LANE, _REST_LANE = "completion", "completion: the rest"
_FIRST_WORDS = 2


class Completions(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._shell, self._session, self._navigator = (
            window,
            window.shell,
            window.session,
            window.navigator,
        )
        self._editor = editor = window.texts.editor
        self._replacing: Offer | None = None
        """The offer on show, if it stands before other text."""
        self._from_model: list[str] = []
        """Targets of this segment that offers have led to."""
        self._last_whole = ""
        """The target that the latest whole offer would have led to."""
        self.first_offers: list[Callable[[str], str]] = []
        """From what has been typed to what follows it, at once. Any such offer comes before the model's."""
        self._is_whole = False
        self._is_deleting = False
        self._was_hinted = False
        self._commands = window.commands
        window.commands.add("take_rest", tr("Take the rest of the offer"), self._take_rest, "Ctrl+Shift+Space")
        self._switch = switch(window, "completions", tr("Offer completions while typing"), self._withdraw)
        editor.edited.connect(self._follow_typing)
        editor.reflowed.connect(self._follow_offer)
        window.navigator.rested.connect(self._lengthen)
        editor.installEventFilter(self)
        window.navigator.moved.connect(self._start_afresh)

    def is_the_models(self, rest: str) -> bool:
        """Whether the model wrote this end of the target, so that nobody's work goes if it is written again."""
        segment = self._navigator.segment
        machine = None if segment.origin == FROM_REPAIR else segment.machine
        return any(
            text.rstrip().endswith(rest.strip()) for text in [machine.text if machine else "", *self._from_model]
        )

    def take(self, offer: Offer, target: TaggedText, caret: int) -> None:
        """As one step to undo. The caret goes to the end of what was taken."""
        taken, end = offer.taken(target, caret), caret + len(offer.text)
        self._session.editing.change([self._navigator.segment.rewritten(taken)])
        self._editor.select(end, end)
        self._from_model.append(taken.text[caret:])

    def refit(self, target: TaggedText, caret: int) -> None:
        """Write the rest again after a word that was chosen, unless the translator has gone on meanwhile."""

        def answered(offer: Offer) -> None:
            # An offer that would lengthen the chosen word is no translation with that word.
            if offer.text and not offer.text[0].isalnum() and self._editor.offset == caret:
                self.take(offer, target, caret)
                self._editor.select(caret, caret)

        self._ask_unbidden(target.text[:caret], target.text[caret:], None, answered)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() not in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
            return False
        self._is_deleting = event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
        if pressed(event, "Esc"):
            self._session.background.cancel(_LANE)
            self._session.background.cancel(_REST_LANE)
        elif event.type() == QEvent.Type.KeyPress and pressed(event, "Tab"):
            if self._replacing:
                self._shell.attempt(self._take_word)
                return True
            # A Tab that comes just before its offer must not take the keyboard out of the target.
            return not self._editor.offer and self._session.background.is_busy(_LANE)
        return False

    def _follow_typing(self) -> None:
        editor = self._editor
        if self._replacing:
            editor.set_offer("")
        if not self._switch.isChecked():
            return
        text = editor.tagged.text
        is_at_end = editor.offset == len(text)
        # Typing along with an offer, or taking words of it, asks for no other while enough of it is left.
        if editor.offer.strip() and (self._is_whole or (is_at_end and " " in editor.offer.strip())):
            if is_at_end and text.endswith(" "):
                self._anticipate(text)
        elif is_at_end and (known := next(filter(None, (offer(text) for offer in self.first_offers)), "")):
            self._session.background.cancel(_LANE)
            self._show(Offer(known), is_inside=False)
        elif text[editor.offset :][:1].isalpha():
            # A letter put right inside a word calls for nothing more.
            self._withdraw()
        else:
            self._ask(_FIRST_WORDS)

    def _anticipate(self, typed: str) -> None:
        """Have the model prepare for a next letter that is not the offer's."""
        request = assistance.anticipate(self._session.setup, self._window.texts.engine_source.text, typed)
        ask(self._window, _LANE, request, lambda _: None)

    def _lengthen(self) -> None:
        """In a lane of its own, since the model cannot be stopped and the next key must not wait for it."""
        if self._editor.offer and not self._is_whole and self._editor.offset == len(self._editor.tagged.text):
            self._ask(None, _REST_LANE)

    def _ask(self, words: int | None, lane: str = _LANE) -> None:
        editor = self._editor
        caret, text = editor.offset, editor.tagged.text
        typed, rest = text[:caret], text[caret:]
        words = None if rest.strip() else words

        def show(offer: Offer) -> None:
            if not words and offer.text:
                self._last_whole = typed + offer.text + rest[len(offer.stale) :]
            # To offer back a letter that was just deleted would look as if the key had failed.
            if self._is_deleting and rest.strip() and typed[-1:].isalpha() and offer.text[:1].isalpha():
                return
            if editor.selection == (caret, caret) and editor.hasFocus() and not editor.read_only:
                # An offer that was dismissed does not come back longer.
                if words or rest.strip() or editor.offer:
                    self._show(offer, is_inside=bool(rest.strip()), is_whole=not words)
                if words and offer.text:
                    self._anticipate(typed)
                if words and not self._navigator.is_settling:
                    self._lengthen()

        self._is_whole = False
        self._ask_unbidden(typed, rest, words, show, lane)

    def _ask_unbidden(
        self, typed: str, rest: str, words: int | None, answered: Callable[[Offer], None], lane: str = _LANE
    ) -> None:
        source, learned = self._window.texts.engine_source.text, learned_words(self._navigator.segment)
        request = assistance.completion(
            self._session.setup,
            source,
            typed,
            rest,
            words,
            may_replace=self.is_the_models(rest),
            spared=learned,
            seen=self._seen(),
        )
        ask(self._window, lane, request, answered)

    def _seen(self) -> Seen:
        draft = self._navigator.segment.machine
        return Seen((self._last_whole, draft.text if draft else ""), self._editor.offer)

    def _show(self, offer: Offer, *, is_inside: bool, is_whole: bool = True) -> None:
        editor = self._editor
        # The last grey letter would otherwise join the first stale one.
        editor.set_offer(offer.text + " " * bool(offer.text and offer.stale[:1].strip()))
        self._replacing, self._is_whole = offer if is_inside and offer.text else None, is_whole
        start = editor.offset + len(offer.stale) - len(offer.stale.lstrip())
        stale = Highlight(start, editor.offset + len(offer.stale), "removed", tooltip=tr("The offer replaces this."))
        editor.set_highlights("stale", [stale] if offer.text and offer.stale else [])
        if offer.text and not self._was_hinted:
            self._was_hinted = True
            keys = self._commands.keys_of("take_rest")
            self._shell.say(tr("Tab takes the next grey word, {keys} takes the rest, and Esc hides it.", keys=keys))

    def _follow_offer(self) -> None:
        if self._replacing and self._editor.offer.rstrip() != self._replacing.text.rstrip():
            self._replacing = None
            self._is_whole = False
            self._editor.set_highlights("stale", [])

    def _take_word(self) -> None:
        if self._replacing:
            word, rest = self._replacing.first_word()
            self.take(word, self._editor.tagged, self._editor.offset)
            self._show(rest, is_inside=True)

    def _take_rest(self) -> None:
        editor = self._editor
        if editor.offer and (self._replacing or self._is_whole):
            self.take(self._replacing or Offer(editor.offer), editor.tagged, editor.offset)
        elif not editor.read_only:
            self._take_when_whole()

    def _take_when_whole(self) -> None:
        """The key came before the whole offer did, or there is none: then it asks for one."""
        editor, source = self._editor, self._window.texts.engine_source.text
        caret, target, was_offered = editor.offset, editor.tagged, bool(editor.offer)

        def answered(offer: Offer) -> None:
            if editor.offset == caret and offer.text:
                self.take(offer, target, caret) if was_offered else self._show(
                    offer, is_inside=caret < len(target.text)
                )
            elif not offer.text:
                self._shell.say(tr("The model has nothing to add here."))

        typed, rest = target.text[:caret], target.text[caret:]
        ask(
            self._window,
            _LANE,
            assistance.completion(self._session.setup, source, typed, rest, seen=self._seen()),
            answered,
            self._shell.report,
        )

    def _start_afresh(self) -> None:
        self._from_model.clear()
        self._last_whole = ""
        self._withdraw()

    def _withdraw(self) -> None:
        self._session.background.cancel(_LANE)
        self._session.background.cancel(_REST_LANE)
        self._editor.set_offer("")
