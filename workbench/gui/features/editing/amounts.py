"""Spelling out the amount at the caret, as contracts do after its digits."""

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import amounts


def install(window: Window) -> None:
    editor, session = window.texts.editor, window.session

    def spell_out() -> None:
        key, text = window.navigator.segment.key, editor.tagged.text

        def insert(found: tuple[int, str]) -> None:
            if window.navigator.segment.key == key and editor.tagged.text == text:
                editor.select(found[0], found[0])
                editor.insert(found[1])

        session.background.ask(spell_out, amounts.in_words(text, editor.offset, session.job.languages.target), insert)

    window.commands.add("spell_out", tr("Spell out the amount in words"), spell_out, "Ctrl+Shift+W")
