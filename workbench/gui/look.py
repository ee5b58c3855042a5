"""How the window looks: its colours, its typefaces, and the user's zoom."""

from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from workbench.shipped import RESOURCES

ARABIC_FAMILIES = ["Noto Naskh Arabic", "Amiri", "Segoe UI", "Geeza Pro"]
_LATIN_FAMILIES = ["Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans"]
TEXT_PIXELS = 14
# Naskh is small on its body, and its diacritics need room above and below the line.
_ARABIC_SCALE = 1.22
_SPACING, _CLOSE_SPACING = (1.55, 1.7), (1.36, 1.5)
"""The spacing of Latin lines and of Arabic ones, which need room for their vowels."""
ZOOMS = (0.7, 3.0)


@dataclass(frozen=True)
class Colours:
    """The colours of a theme, each as `#rrggbb`, or `#aarrggbb` for the washes that go under text."""

    window: str
    surface: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    current: str
    selection: str
    good: str
    warning: str
    danger: str
    machine: str
    chip: str
    added: str
    removed: str
    found: str


LIGHT = Colours(
    window="#f4f3ef",
    surface="#ffffff",
    line="#e2e0d9",
    text="#22272b",
    muted="#687076",
    accent="#0f6f70",
    on_accent="#ffffff",
    current="#eef6f5",
    selection="#400f8f90",
    good="#2b7a45",
    warning="#9a6208",
    danger="#bb3a30",
    machine="#5a5fb0",
    chip="#7a55a8",
    added="#4046b56a",
    removed="#38e5534b",
    found="#66f5c542",
)
DARK = Colours(
    window="#191c1f",
    surface="#212529",
    line="#343a40",
    text="#e4e6e8",
    muted="#99a2aa",
    accent="#5cc2bd",
    on_accent="#10201f",
    current="#243233",
    selection="#555cc2bd",
    good="#74c48c",
    warning="#e0b057",
    danger="#f08a80",
    machine="#a4a9f0",
    chip="#c0a2ea",
    added="#5046b56a",
    removed="#55e5534b",
    found="#55f5c542",
)


class Look(QObject):
    changed = Signal()

    def __init__(self, preferences: QSettings) -> None:
        super().__init__()
        self._preferences = preferences
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.dark = bool(preferences.value("look/dark", system_is_dark, bool))
        self.zoom = float(str(preferences.value("look/zoom", 1.0, float)))
        self.invisibles = bool(preferences.value("look/invisibles", False, bool))
        self.logical_caret = bool(preferences.value("look/logical_caret", False, bool))
        self.close_lines = bool(preferences.value("look/close_lines", False, bool))
        self.arabic_family = str(preferences.value("look/arabic_family", ""))
        self.latin_family = str(preferences.value("look/latin_family", ""))
        self._fonts: dict[tuple[bool, int], QFont] = {}

    @property
    def colours(self) -> Colours:
        return DARK if self.dark else LIGHT

    def colour(self, name: str, alpha: int | None = None) -> QColor:
        """One of `Colours`, by name."""
        colour = QColor(getattr(self.colours, name))
        if alpha is not None:
            colour.setAlpha(alpha)
        return colour

    @staticmethod
    def families(right_to_left: bool, arabic: str = "", latin: str = "") -> list[str]:
        """In the order in which they are tried for a letter: the translator's choices come before the usual ones."""
        arabics, latins = [*filter(None, [arabic]), *ARABIC_FAMILIES], [*filter(None, [latin]), *_LATIN_FAMILIES]
        return arabics + latins if right_to_left else [*latins[:1], *filter(None, [arabic]), *latins[1:], *arabics]

    def font(self, right_to_left: bool, scale: float = 1.0) -> QFont:
        """The face for users' text in a paragraph of this direction."""
        pixels = round(TEXT_PIXELS * self.zoom * scale * (_ARABIC_SCALE if right_to_left else 1))
        if (right_to_left, pixels) not in self._fonts:
            font = QFont(self.families(right_to_left, self.arabic_family, self.latin_family))
            font.setPixelSize(pixels)
            self._fonts[right_to_left, pixels] = font
        return self._fonts[right_to_left, pixels]

    def line_height(self, right_to_left: bool, scale: float = 1.0, *, roomy: bool = False) -> int:
        """The `roomy` one is the same in both layouts."""
        latin, arabic = _CLOSE_SPACING if self.close_lines and not roomy else _SPACING
        return round(self.font(right_to_left, scale).pixelSize() * (arabic if right_to_left else latin))

    def choose(self, **choices: bool | float | str) -> None:
        """Set and remember any of `dark`, `zoom`, `invisibles`, `logical_caret`, `close_lines` and the two families."""
        self._fonts.clear()
        for name, value in choices.items():
            setattr(self, name, min(max(float(value), ZOOMS[0]), ZOOMS[1]) if name == "zoom" else value)
            self._preferences.setValue(f"look/{name}", getattr(self, name))
        if "dark" in choices:
            self.dress_application()
        self.changed.emit()

    def dress_application(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        _add_fonts()
        palette = QPalette(self.colour("window"))
        for name, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(getattr(QPalette.ColorRole, role), self.colour(name))
        for role in _PALETTE["text"]:
            palette.setColor(QPalette.ColorGroup.Disabled, getattr(QPalette.ColorRole, role), self.colour("muted", 150))
        font = QFont(["Noto Sans", "Noto Sans Arabic UI", "Noto Sans Arabic", *_LATIN_FAMILIES[1:]])
        font.setPixelSize(13)
        application.setStyle("Fusion")
        application.setPalette(palette)
        application.setStyleSheet(
            Template((RESOURCES / "window.qss").read_text("utf-8")).substitute(
                vars(self.colours), resources=RESOURCES.as_posix()
            )
        )
        # Last, since a new style brings back the system's own fonts for menus, lists and the status bar.
        application.setFont(font)


_PALETTE = {
    "window": ("Window", "AlternateBase"),
    "surface": ("Base", "Button", "ToolTipBase"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_accent": ("HighlightedText",),
    "line": ("Mid",),
}


@cache
def _add_fonts() -> None:
    """Arabic then looks the same on every system, even one that has no Arabic font."""
    for font in (RESOURCES / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(font))
