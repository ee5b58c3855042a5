"""What concerns the analyser as a whole: who ranks the readings, and exporting a job's analyses."""

from pathlib import Path

from workbench.errors import UserError
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.dialogs import Picker, ask_destination
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.disambiguator import Disambiguator
from workbench.service.requests import analyses


def choose_disambiguator(window: Window) -> None:
    window.shell.errands.ask(Disambiguator, analyses.disambiguator(), lambda in_use: _pick(window, in_use))


def _pick(window: Window, in_use: Disambiguator) -> None:
    names = {
        Disambiguator.WORKBENCH: tr("The workbench's own"),
        Disambiguator.CAMEL_MLE: tr("CAMeL's MLE"),
        Disambiguator.CAMEL_BERT: tr("CAMeL's BERT"),
    }

    def card(kind: Disambiguator) -> Card:
        hint = tr("In use") if kind is in_use else "" if kind.is_available else tr("Needs its data")
        return Card(title=names[kind], hint=hint, value=kind)

    def use(kind: Disambiguator) -> None:
        window.shell.work(tr("Loading the disambiguator"), analyses.use_disambiguator(kind), lambda _: None)

    def cards_for(typed: str) -> list[Card]:
        return [card(kind) for kind, name in names.items() if typed.casefold() in name.casefold()]

    Picker(window, window.shell, tr("Disambiguator"), cards_for, use).open()


def export_analyses(window: Window, *, as_conllu: bool) -> None:
    """Export the whole job's Arabic side, with its pins."""
    shell, session, job = window.shell, window.session, window.session.job
    if analyses.ArabicSide.of(job.segments[0], job.languages) is None:
        raise UserError("Neither side of this job is Arabic.")

    def write(path: Path) -> None:
        request = analyses.export(job.store.path, path, as_conllu=as_conllu)
        written = tr("The analyses are in {path}", path=path)
        session.when_saved(lambda: shell.work(tr("Exporting the analyses"), request, lambda _: shell.say(written)))

    name = Path(f"{Path(job.name).stem}.{'conllu' if as_conllu else 'mada'}")
    ask_destination(window, shell, tr("Export the analyses"), name, write)
