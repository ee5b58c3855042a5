"""The dialog of models and lexicons, and the downloads that go on without it."""

from workbench.gui.features.models.installation import Installation
from workbench.gui.window import Window
from workbench.gui.wording import tr


class Models:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.installation = Installation(window.shell)
        window.commands.add("models", tr("Models and lexicons…"), self.open, needs_job=False)

    def open(self, wanted: str = "") -> None:
        """Open the dialog with this download selected, if one is named."""
        from workbench.gui.features.models.models_dialog import ModelsDialog

        ModelsDialog(self._window, self._window.session, self.installation, wanted).open()
