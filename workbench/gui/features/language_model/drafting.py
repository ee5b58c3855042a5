"""Drafting a job by a language model: a segment at a time, since each may take a minute, and the current one first."""

from functools import partial
from itertools import chain

from workbench.documents.document import State
from workbench.errors import Phrase, UserError
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.job import Change
from workbench.jobs.prompting import neighbours_at
from workbench.jobs.segment import Key, Segment
from workbench.progress import Streaming, unreported
from workbench.service.request import Resource
from workbench.service.requests import language_models

_LANE, _SETUP_LANE = "drafting by a language model", "the job's language model"
_SHOWN_CHARACTERS = 60


class ModelDrafts:
    def __init__(self, window: Window) -> None:
        self._shell, self._session, self._navigator = window.shell, window.session, window.navigator
        self._title = tr("The language model is translating")
        self._model: str | None = None
        self._in_hand: Segment | None = None
        self._asked: set[Key] = set()
        """One that stays empty is not asked for again and again."""
        self._is_paused = self._has_failed = False
        """While it is paused, only a segment that the translator comes to is drafted."""
        self._dropped: dict[Key, UserError] = {}
        self._session.job_changed.connect(self._forget)
        self._session.opened.connect(self._find_model)
        self._session.segments_changed.connect(self._follow)
        self._navigator.moved.connect(self._hurry)
        self._navigator.moved.connect(self._tell_if_dropped)
        self._shell.service.on_change(Resource.SETUP | Resource.MODELS, self._find_model)
        window.commands.actions["redraft"].triggered.connect(lambda: self._find_model())

    @property
    def is_drafting(self) -> bool:
        return self._in_hand is not None

    def pause(self) -> None:
        self._is_paused, self._has_failed = True, False
        self._let_go()

    def _tell_if_dropped(self) -> None:
        """The draft that stands in its place could be taken for the language model's."""
        segment = self._navigator.segment
        if (reason := self._dropped.get(segment.key)) and segment.is_untouched:
            instead = UserError("{problem} This draft is by {name}.", problem=reason, name=segment.origin)
            self._shell.report(instead if segment.state is State.MACHINE else reason)

    def _let_go(self) -> None:
        self._session.background.cancel(_LANE)
        self._in_hand = None
        self._shell.end_progress(self._title)

    def _forget(self) -> None:
        self._model, self._dropped = None, {}
        self._let_go()

    def _find_model(self) -> None:
        def take(model: str | None) -> None:
            self._model, self._asked, self._is_paused = model, set(), False
            self._go_on()

        self._model = None
        self._let_go()
        if self._session.has_job:
            self._session.background.ask(_SETUP_LANE, language_models.drafting_model(self._session.setup), take)

    def _follow(self, change: Change) -> None:
        if self._in_hand and any(each.key == self._in_hand.key and not each.awaits_draft for each in change.new):
            self._let_go()
            self._go_on()
        if emptied := {each.key for each in change.new if each.awaits_draft}:
            self._asked -= emptied
            self._dropped = {key: reason for key, reason in self._dropped.items() if key not in emptied}
            self._is_paused = False
            self._go_on()

    def _hurry(self) -> None:
        if self._model and self._is_wanted(segment := self._navigator.segment) and segment != self._in_hand:
            self._ask(self._navigator.index)

    def _is_wanted(self, segment: Segment) -> bool:
        return segment.awaits_draft and segment.key not in self._asked

    def _go_on(self) -> None:
        if self._model and not (self._in_hand or self._is_paused):
            segments, here = self._session.job.segments, self._navigator.index
            order = chain(range(here, len(segments)), range(min(here, len(segments))))
            if (index := next((at for at in order if self._is_wanted(segments[at])), None)) is not None:
                self._ask(index)

    def _ask(self, index: int) -> None:
        session, job = self._session, self._session.job
        self._in_hand = segment = job.segments[index]
        request = language_models.draft(
            session.setup, segment, job.context(segment), neighbours_at(job.segments, index)
        )
        self._shell.show_progress(self._title)
        watcher = Streaming(unreported, partial(self._show_written, segment.key))
        session.background.ask(_LANE, request, partial(self._take, segment), progress=watcher, failed=self._fail)

    def _show_written(self, key: Key, text: str) -> None:
        if text and key == self._navigator.segment.key:
            self._shell.say(tr("Writing: {text}", text=" ".join(text[-_SHOWN_CHARACTERS:].split())))

    def _take(self, asked: Segment, answer: tuple[Segment, Phrase | None]) -> None:
        session, (draft, reason) = self._session, answer
        self._let_go()
        self._asked.add(asked.key)
        self._is_paused, self._has_failed = self._is_paused and not self._has_failed, False
        self._dropped.pop(asked.key, None)
        if reason:
            self._dropped[asked.key] = UserError(reason.template, **reason.values)
            number = session.job.index(asked.key) + 1
            self._shell.say(tr("Segment {number}: {problem}", number=number, problem=explanation(reason)))
        elif asked.key == self._navigator.segment.key:
            self._shell.say("")
        same = [asked, *(each for each in session.job.repetitions(asked) if each.source == asked.source)]
        waiting = [each for each in same if each.awaits_draft]
        self._asked.update(each.key for each in waiting)
        session.take_drafts(waiting, [each.with_draft_of(draft) for each in waiting])
        if reason and asked.key == self._navigator.segment.key:
            session.when_saved(self._tell_if_dropped)
        self._go_on()

    def _fail(self, error: Exception) -> None:
        """It is tried again when the translator comes to another empty segment."""
        self._has_failed = self._has_failed or not self._is_paused
        self._is_paused = True
        self._let_go()
        if isinstance(error, UserError):
            error = UserError("{problem} Empty segments wait for it, unless you choose another engine.", problem=error)
        self._shell.report(error)
