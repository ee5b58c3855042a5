"""Which files of two folders were paired, and why the others were left out."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from workbench.aligner.pairs import Alignment
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import explanation, tr


class FilesDialog(Dialog):
    def __init__(self, parent: QWidget, alignment: Alignment) -> None:
        ours, theirs = alignment.originals
        lines = [f"{path.name}: {explanation(reason)}" for path, reason in alignment.left_out]
        lines += [f"{one.relative_to(ours)}  =  {other.relative_to(theirs)}" for one, other in alignment.documents]
        self.listing = QPlainTextEdit("\n".join(lines), readOnly=True)
        self.listing.setAccessibleName(tr("Files"))
        super().__init__(parent, tr("Files"), self.listing)
        self.resize(720, 420)
