"""Asking a language model for a change to a segment. Nothing changes until it is accepted."""

from dataclasses import dataclass, replace
from functools import partial

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.features.language_model.pane import ReplyPane
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.prompting import neighbours_at
from workbench.jobs.segment import REPAIR_NOTE, Key, Segment
from workbench.progress import Streaming, unreported
from workbench.service.request import Resource
from workbench.service.requests import language_models
from workbench.service.requests.language_models import Proposal
from workbench.text.languages import ARABIC
from workbench.text.rewrites import Task

PANE = "language_model"
_LANE = "rewriting"
_HEIGHT = 150


def task_name(task: Task) -> str:
    return {
        Task.TRANSLATE: tr("Translate with the language model"),
        Task.REPHRASE: tr("Rephrase"),
        Task.SHORTEN: tr("Shorten"),
        Task.PROOFREAD: tr("Proofread"),
        Task.STANDARD: tr("Put dialect into Standard Arabic"),
    }[task]


@dataclass(frozen=True)
class _Asked:
    task: Task
    segment: Segment
    number: int
    proposal: Proposal | None = None


class Rewrites:
    def __init__(self, window: Window, pane: ReplyPane) -> None:
        self._window, self._session, self._navigator, self._pane = window, window.session, window.navigator, pane
        self._asked: _Asked | None = None
        self._standardised: tuple[Key, bytes] | None = None
        """The segment whose source last got a Standard version, and the memory's receipt for that."""
        self._taking_back = window.commands.add(
            "take_back_standard", tr("Take back the Standard version"), self._take_back
        )
        self._session.job_changed.connect(self._change_job)
        # Machine translation may have been switched off.
        window.shell.service.on_change(Resource.SETUP, self._forget)

    @property
    def is_open(self) -> bool:
        """Whether a reply is awaited, or waits to be accepted."""
        return self._asked is not None

    def ask(self, task: Task, limit: int = 0) -> None:
        session, segment, index = self._session, self._navigator.segment, self._navigator.index
        self._navigator.unlocked()
        self._asked = asked = _Asked(task, segment, index + 1)
        request = language_models.propose(
            session.setup, task, segment, neighbours_at(session.job.segments, index), limit
        )
        watcher = Streaming(unreported, partial(self._pane.show_written, task_name(task), asked.number))
        session.background.ask(
            _LANE, request, partial(self._take, asked), progress=watcher, failed=partial(self._fail, asked)
        )
        self._pane.show_waiting(task_name(task), asked.number)
        self._window.panes.raise_strip(PANE, _HEIGHT)
        self._window.panes.raise_pane(PANE)

    def accept(self) -> None:
        if not (asked := self._asked) or not (proposal := asked.proposal):
            raise UserError("The language model has proposed no change.")
        session, now = self._session, self._session.job.find(asked.segment.key)
        self.reject()
        # A new translation owes nothing to a draft that arrived meanwhile.
        may_differ = proposal.is_of_source or (asked.task is Task.TRANSLATE and now and now.is_untouched)
        if not now or now.source != asked.segment.source or not (may_differ or now.target == proposal.old):
            raise UserError("The segment has been edited since, so the change was not made. Ask again.")
        self._navigator.go_to(session.job.index(now.key))
        self._navigator.unlocked()
        if proposal.is_of_source:
            request = language_models.take_standard(session.owner, proposal)
            session.background.ask(self, request, partial(self._offer_to_take_back, now))
        elif asked.task is Task.TRANSLATE:
            new = replace(now, target=proposal.new, state=State.DRAFT, origin=proposal.model, score=0)
            session.editing.change([replace(new, machine=proposal.new).annotated(REPAIR_NOTE, None)])
        else:
            session.editing.change([now.rewritten(proposal.new)])

    def reject(self) -> None:
        self._forget()
        self._window.panes.hide_strip(PANE)
        self._window.texts.editor.setFocus()

    def _forget(self) -> None:
        self._asked = None
        self._session.background.cancel(_LANE)
        self._pane.clear()

    def _change_job(self) -> None:
        self._standardised = None
        self._forget()
        self._window.panes.hide_strip(PANE)

    def _take(self, asked: _Asked, proposal: Proposal) -> None:
        title = task_name(asked.task)
        if proposal.new == proposal.old:
            self._asked = None
            self._pane.show_note(title, asked.number, tr("There is nothing to change."), "muted")
        else:
            self._asked = replace(asked, proposal=proposal)
            language = ARABIC if proposal.is_of_source else self._session.job.languages.target
            self._pane.show_change(title, asked.number, proposal, language)

    def _fail(self, asked: _Asked, error: Exception) -> None:
        self._forget()
        if isinstance(error, UserError):
            self._pane.show_note(task_name(asked.task), asked.number, explanation(error))
        else:
            self._window.shell.report(error)

    def _offer_to_take_back(self, segment: Segment, receipt: bytes) -> None:
        """A source's Standard version is kept in the memory, and is no step of the job's."""
        self._standardised = segment.key, receipt
        self._window.banner.propose(tr("The Standard version of the source is kept."), self._taking_back)
        self._redraft(segment.key)

    def _take_back(self) -> None:
        if not self._standardised:
            raise UserError("There is nothing to undo.")
        (key, receipt), self._standardised = self._standardised, None
        self._session.background.ask(self, language_models.take_back_standard(receipt), lambda _: self._redraft(key))

    def _redraft(self, key: Key) -> None:
        if (segment := self._session.job.find(key)) and segment.is_untouched:
            self._session.take_drafts([segment], [segment.emptied()])
