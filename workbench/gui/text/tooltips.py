"""Tooltips in which users' text stays text, and reads in its own direction."""

from html import escape

from workbench.gui.text.display import Chip, ChipKind
from workbench.gui.wording import tr
from workbench.text.languages import guess_language, is_right_to_left


def tooltip(*paragraphs: str | tuple[str, str]) -> str:
    """Rich text for `setToolTip`. A paragraph is a text, or a text with its language."""
    html = ""
    for paragraph in paragraphs:
        text, language = (paragraph, guess_language(paragraph)) if isinstance(paragraph, str) else paragraph
        direction = "rtl" if is_right_to_left(language) else "ltr"
        if text:
            html += f'<p dir="{direction}" style="margin: 1px; white-space: pre-wrap">{escape(text)}</p>'
    return html


def chip_tooltip(chip: Chip) -> str:
    titles = {
        ChipKind.OPEN: tr("Start of tag {0}"),
        ChipKind.CLOSE: tr("End of tag {0}"),
        ChipKind.STANDALONE: tr("Tag {0}"),
        ChipKind.PLACEHOLDER: tr("A placeholder, which the program fills in"),
        ChipKind.MARKUP: tr("Markup, which the program reads"),
        ChipKind.INVISIBLE: tr("An invisible character"),
    }
    meaning = f"U+{ord(chip.meaning):04X} {chip.label}" if chip.kind is ChipKind.INVISIBLE else chip.meaning[:300]
    return tooltip(titles[chip.kind].format(chip.label), meaning)
