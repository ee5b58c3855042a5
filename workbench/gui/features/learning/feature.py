"""What is learned from the job's memory: fragments, the phrase engine's training, terms and the best scheme."""

from workbench.gui.features.assist.completions import Completions
from workbench.gui.features.learning.fragments import FragmentOffers
from workbench.gui.features.learning.trainer import Trainer
from workbench.gui.window import Window
from workbench.gui.wording import tr


class Learning:
    def __init__(self, window: Window, completions: Completions) -> None:
        self._window, commands = window, window.commands
        self._offers = FragmentOffers(window.desk)
        self.trainer = Trainer(window, window.desk)
        completions.first_offers.append(self._offers.continuation)
        commands.add("fragments", tr("Fragments of this segment…"), self._show_fragments, "Ctrl+Shift+G")
        commands.add("find_terms", tr("Find terms in the memory…"), self._find_terms)
        commands.add("train_phrases", tr("Train the phrase engine…"), self._train)
        commands.add("tune_model", tr("Tune the model now"), self.trainer.tune_now)
        commands.add("try_schemes", tr("Which scheme suits my data?"), self._try_schemes)

    def _show_fragments(self) -> None:
        from workbench.gui.features.learning.fragments_dialog import FragmentsDialog

        FragmentsDialog(self._window, self._window.desk).open()

    def _find_terms(self) -> None:
        from workbench.gui.features.learning.terms_dialog import CandidatesDialog

        CandidatesDialog(self._window, self._window.desk).open()

    def _train(self) -> None:
        from workbench.gui.features.learning.scheme_dialogs import SchemeDialog

        def train() -> None:
            dialog.save()
            self.trainer.train_now()

        dialog = SchemeDialog(self._window, self._window.desk)
        dialog.accepted.connect(lambda: self._window.desk.attempt(train))
        dialog.open()

    def _try_schemes(self) -> None:
        from workbench.gui.features.learning.scheme_dialogs import ExperimentDialog

        ExperimentDialog(self._window, self._window.desk).open()
