"""The models dialog, and the one time that better models are offered."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from workbench.gui.commands import Menu
from workbench.gui.controls import tool_button
from workbench.gui.engines.installation import Installation
from workbench.gui.window import Window
from workbench.gui.wording import tr

ORDER = 80
_WAS_OFFERED = "models/offered"


class Models(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        self.installation = Installation(window.desk)
        self.offer: QWidget | None = None
        window.commands.add("models", tr("Models and lexicons…"), self.open, "", Menu.TOOLS, needs_job=False)
        if not window.desk.preferences.value(_WAS_OFFERED, False, bool):
            QTimer.singleShot(0, self, self._offer)

    def open(self, wanted: str = "") -> None:
        """With this download selected, if one is named."""
        from workbench.gui.engines.models_dialog import ModelsDialog

        self._withdraw_offer()
        ModelsDialog(self._window, self._desk, self.installation, wanted).open()

    def _offer(self) -> None:
        """In the status bar, where it covers nothing and takes no key. It is there for one sitting."""
        self._desk.preferences.setValue(_WAS_OFFERED, True)
        if any((self._desk.workspace.home.root / "models").glob("[!.]*")):
            return
        self.offer = QWidget()
        row = QHBoxLayout(self.offer)
        row.setContentsMargins(0, 0, 0, 0)
        show = tool_button(tr("Better translation models are free to download…"), tr("Tools, Models and lexicons"))
        dismiss = tool_button(tr("Not now"))
        for button, handler in ((show, lambda: self.open()), (dismiss, self._withdraw_offer)):
            button.clicked.connect(handler)
            row.addWidget(button)
        self._window.statusBar().insertPermanentWidget(0, self.offer)

    def _withdraw_offer(self) -> None:
        if self.offer:
            self.offer.deleteLater()
            self.offer = None


install = Models
