"""The analysis of the open job, to quote from."""

from workbench.gui.window import Window
from workbench.gui.wording import tr


def install(window: Window) -> None:
    def show() -> None:
        from workbench.gui.features.quote.dialog import QuoteDialog

        window.session.when_saved(lambda: QuoteDialog(window, window.session).open())

    window.commands.add("quote", tr("Analyse for a quote…"), show)
