from types import SimpleNamespace

from workbench.documents.document import State
from workbench.evaluation.comparison import Comparison
from workbench.evaluation.preparation import Preparation
from workbench.jobs import trials
from workbench.jobs.segment import Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

ENGINES = SimpleNamespace(names=lambda _: ["used", "other"], engine=lambda _, name: name)


def segment(number, target, state=State.CONFIRMED, **fields):
    return Segment(Key(0, number, 0), TaggedText(str(number)), TaggedText(f"{target} {number}"), state, **fields)


def test_the_engine_that_was_post_edited_is_not_simply_called_best(monkeypatch):
    def translations(engine, texts, *_):
        return [f"as {engine} says it {text}" for text in texts]

    monkeypatch.setattr(trials, "machine_translations", translations)
    segments = [segment(number, "as used says it", origin="used", machine=TaggedText("x")) for number in range(60)]
    segments += [segment(number, "as other says it") for number in range(60, 70)]
    segments += [segment(70, "unconfirmed", State.DRAFT), segments[0]]
    report = Comparison.of(trials.trial_of_job(segments, LanguagePair(), ENGINES)).report(Preparation())
    assert list(map(str, report.findings)) == [
        "used comes closest by chrF, but it had a head start.",
        "Segments scored: 70.",
        "References post-edited from used, which favours it: 60.",
    ]
    assert report.sections[-1].rows[-1] == ["other", "100.0 ± 0.0", "100.0 ± 0.0", "0.0 ± 0.0"]
