"""A job's confirmed translations as the references on which to try every engine."""

from collections import Counter
from collections.abc import Sequence

from workbench.drafting.drafts import machine_translations
from workbench.errors import UserError
from workbench.evaluation.trial import MAX_LINE_WORDS, Trial
from workbench.jobs.segment import Segment
from workbench.models.engines import Engines
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import without_marks

MOST_SEGMENTS = 1000
DRAFTS = "(drafts)"
"""The system whose output is what the translator was given to edit."""


def trial_of_job(
    segments: Sequence[Segment], languages: LanguagePair, engines: Engines, progress: Progress = unreported
) -> Trial:
    """The engines translate unaided: the memory holds these very references, and would hand them back."""
    confirmed = list({segment.source.text: segment for segment in segments if _is_reference(segment)}.values())
    if not confirmed:
        raise UserError("Confirm some segments first: your translations are what the engines are scored against.")
    count = min(len(confirmed), MOST_SEGMENTS)
    chosen = [confirmed[number * len(confirmed) // count] for number in range(count)]
    sources = [segment.source.text for segment in chosen]
    outputs = {
        name: _plain(machine_translations(engines.engine(languages, name), sources, languages, progress))
        for name in engines.names(languages)
    }
    edited_from = Counter(s.origin for s in chosen if s.machine and s.origin in outputs)
    drafts = _plain([segment.machine.text for segment in chosen if segment.machine])
    if len(drafts) == count and drafts not in outputs.values():
        outputs[DRAFTS], edited_from[DRAFTS] = drafts, count
    if not outputs:
        raise UserError("No installed model translates {source} into {target}.", **vars(languages))
    independent = [number for number, segment in enumerate(chosen) if not segment.machine] if edited_from else []
    references = _plain([segment.target.text for segment in chosen])
    return Trial(outputs, [references], languages, _plain(sources), dict(edited_from), independent)


def _is_reference(segment: Segment) -> bool:
    return segment.state.is_confirmed and 0 < len(segment.target.text.split()) <= MAX_LINE_WORDS


def _plain(texts: Sequence[str]) -> list[str]:
    return [" ".join(without_marks(text).split()) for text in texts]
