"""What concerns the analyser as a whole: who ranks the readings, and exporting a job's analyses."""

from collections.abc import Iterator
from pathlib import Path

from workbench.errors import UserError
from workbench.gui.features.morphology.following import Question
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.dialogs import Picker, ask_destination
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.camel import Disambiguator
from workbench.morphology.conllu import conllu_lines
from workbench.morphology.mada import mada_lines
from workbench.progress import Progress
from workbench.storage.files import write_file


def choose_disambiguator(window: Window) -> None:
    desk, morphology = window.desk, window.desk.workspace.morphology
    names = {
        Disambiguator.WORKBENCH: tr("The workbench's own"),
        Disambiguator.CAMEL_MLE: tr("CAMeL's MLE"),
        Disambiguator.CAMEL_BERT: tr("CAMeL's BERT"),
    }

    def card(kind: Disambiguator) -> Card:
        hint = tr("In use") if kind is morphology.disambiguator else "" if kind.is_available else tr("Needs its data")
        return Card(title=names[kind], hint=hint, value=kind)

    def use(kind: Disambiguator) -> None:
        desk.work(
            tr("Loading the disambiguator"), lambda _: morphology.use(kind), lambda _: desk.resources_changed.emit()
        )

    def cards_for(typed: str) -> list[Card]:
        return [card(kind) for kind, name in names.items() if typed.casefold() in name.casefold()]

    Picker(window, desk, tr("Disambiguator"), cards_for, use).open()


def export_analyses(window: Window, *, as_conllu: bool) -> None:
    """The whole job's Arabic side, with its pins."""
    desk, job = window.desk, window.desk.job
    segments = list(job.segments)
    if Question.about(segments[0], job.languages) is None:
        raise UserError("Neither side of this job is Arabic.")

    def lines(progress: Progress) -> Iterator[str]:
        for number, segment in enumerate(segments, 1):
            progress(number, len(segments))
            if question := Question.about(segment, job.languages):
                words = question.words(desk.workspace)
                yield from (
                    conllu_lines(question.arabic, words, number, question.english) if as_conllu else mada_lines(words)
                )

    def write(path: Path) -> None:
        desk.work(
            tr("Exporting the analyses"),
            lambda progress: write_file(path, "".join(f"{line}\n" for line in lines(progress)).encode()),
            lambda _: desk.say(tr("The analyses are in {path}", path=path)),
        )

    name = Path(f"{Path(job.name).stem}.{'conllu' if as_conllu else 'mada'}")
    ask_destination(window, desk, tr("Export the analyses"), name, write)
