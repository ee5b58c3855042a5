"""What is learned from the job's memory: fragments, the phrase engine's training, terms and the best scheme."""

from workbench.gui.features.assist.completions import Completions
from workbench.gui.features.learning.fragments import FragmentOffers
from workbench.gui.features.learning.trainer import Trainer
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import learning, terms


class Learning:
    def __init__(self, window: Window, completions: Completions) -> None:
        self._window, commands = window, window.commands
        self._offers = FragmentOffers(window.navigator)
        self.trainer = Trainer(window)
        completions.first_offers.append(self._offers.continuation)
        commands.add("fragments", tr("Fragments of this segment…"), self._show_fragments, "Ctrl+Shift+G")
        commands.add("find_terms", tr("Find terms in the memory…"), self._find_terms)
        commands.add("train_phrases", tr("Train the phrase engine…"), self._train)
        commands.add("tune_model", tr("Tune the model now"), self.trainer.tune_now)
        commands.add("try_schemes", tr("Which scheme suits my data?"), self._try_schemes)

    def _show_fragments(self) -> None:
        from workbench.gui.features.learning.phrase_dialogs import FragmentsDialog

        FragmentsDialog(self._window).open()

    def _find_terms(self) -> None:
        from workbench.gui.features.learning.phrase_dialogs import CandidatesDialog

        window, request = self._window, terms.choices(self._window.session.client)
        window.session.background.ask(self, request, lambda found: CandidatesDialog(window, found).open())

    def _train(self) -> None:
        from workbench.gui.features.learning.scheme_dialogs import SchemeDialog

        window, session = self._window, self._window.session
        request = learning.schemes(session.client, session.job.languages)
        session.background.ask(self, request, lambda found: SchemeDialog(window, *found, self.trainer.train_now).open())

    def _try_schemes(self) -> None:
        from workbench.gui.features.learning.scheme_dialogs import ExperimentDialog

        ExperimentDialog(self._window, self._window.session).open()
