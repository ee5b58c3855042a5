"""The dialog of models and lexicons, the offer of the best model, and the downloads that go on without it."""

from workbench.gui.features.models.best_models import BestModels
from workbench.gui.features.models.installation import Installation
from workbench.gui.features.models.offer_bar import OfferBar
from workbench.gui.window import Window
from workbench.gui.wording import tr


class Models:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.installation = Installation(window.shell)
        self.best = BestModels(window.shell, self.installation)
        self.bar = OfferBar(window, self.best, self.installation)
        window.commands.add("models", tr("Models and lexicons…"), self.open, needs_job=False)

    def open(self, wanted: str = "") -> None:
        """Open the dialog with this download selected, if one is named."""
        from workbench.gui.features.models.models_dialog import ModelsDialog

        ModelsDialog(self._window, self._window.session, self.installation, wanted).open()
