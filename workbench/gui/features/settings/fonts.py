"""Choosing the fonts and the size of the source and the target."""

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from workbench.gui.look import ZOOMS, Look
from workbench.gui.widgets.controls import choice, label
from workbench.gui.wording import tr
from workbench.shipped import RESOURCES

_System = QFontDatabase.WritingSystem
_SAMPLE_LENGTH = 60


class FontsPage(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.arabic = _families(tr("Arabic font"), _System.Arabic, look.arabic_family)
        self.latin = _families(tr("Latin font"), _System.Latin, look.latin_family)
        least, most = (round(100 * zoom) for zoom in ZOOMS)
        self.zoom = QSpinBox(minimum=least, maximum=most, singleStep=10, value=round(100 * look.zoom), suffix="%")
        self.zoom.setAccessibleName(tr("Text size"))
        self._samples = {True: label(_sample("ar"), wrap=True), False: label(_sample("en"), wrap=True)}
        form = QFormLayout(self, verticalSpacing=10)
        form.setContentsMargins(0, 0, 0, 0)
        for control in (self.arabic, self.latin, self.zoom):
            form.addRow(control.accessibleName(), control)
        for sample in self._samples.values():
            sample.setProperty("role", "sample")
            form.addRow(sample)
        form.addRow(label(tr("These are for the screen. An exported file has its own fonts."), "note", wrap=True))
        for signal in (self.arabic.currentIndexChanged, self.latin.currentIndexChanged, self.zoom.valueChanged):
            signal.connect(self._show_samples)
        self._show_samples()

    def save(self) -> None:
        look = self._look
        chosen = {"arabic_family": self.arabic.currentData(), "latin_family": self.latin.currentData()}
        if self.zoom.value() != round(100 * look.zoom):
            chosen["zoom"] = self.zoom.value() / 100
        if any(getattr(look, name) != value for name, value in chosen.items()):
            look.choose(**chosen)

    def _show_samples(self) -> None:
        for is_arabic, box in ((True, self.arabic), (False, self.latin)):
            usual = self._look.font(is_arabic, self.zoom.value() / 100 / self._look.zoom)
            font = QFont(box.currentData() or QFontInfo(QFont(Look.families(is_arabic))).family())
            font.setPixelSize(usual.pixelSize())
            self._samples[is_arabic].setFont(font)


def _families(name: str, system: QFontDatabase.WritingSystem, chosen: str) -> QComboBox:
    installed = [family for family in QFontDatabase.families(system) if not QFontDatabase.isPrivateFamily(family)]
    box = choice(name, {tr("Automatic"): "", **{family: family for family in installed}})
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def _sample(language: str) -> str:
    lines = (RESOURCES / f"samples/sample.{language}.txt").read_text("utf-8").splitlines()
    return min(filter(None, lines), key=lambda line: abs(len(line) - _SAMPLE_LENGTH))
