"""Finding a job's work in the drafts of other jobs, which were made while it was their client's too."""

from collections.abc import Iterable
from dataclasses import replace

from workbench.jobs.adapting import with_adaptation_of
from workbench.jobs.job import Job
from workbench.jobs.segment import Segment
from workbench.language.clitics import without_proclitics
from workbench.language.english_words import is_listed
from workbench.language.usage import count
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts

_SHORTEST = 4


class Telltales:
    """Its translations as wholes, and their names, coinages and long numbers anywhere."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = {text.strip() for text in texts} - {""}
        words = {bare(word) for text in self._texts for word in word_texts(text)}
        rare = filter(_is_telling, words)
        self._rare = {form for word in rare for form in without_proclitics(word) if _is_telling(form)}

    def __bool__(self) -> bool:
        return bool(self._texts)

    def __contains__(self, text: str) -> bool:
        return text.strip() in self._texts or self.has_rare_word(text)

    def has_rare_word(self, text: str) -> bool:
        """With whatever is attached to it."""
        forms = (form for word in word_texts(bare(text)) for form in without_proclitics(word)) if self._rare else ()
        return any(form[:end] in self._rare for form in forms for end in range(_SHORTEST, len(form) + 1))

    def changes(self, job: Job) -> tuple[list[Segment], set[str]]:
        """What another job needs to be rid of them: new segments, and the offers to drop from its history."""
        kept = {segment.target.text for segment in job.segments if not segment.is_untouched}
        offers = {text for text in job.store.offered_targets() if text in self} - kept
        return [new for old in job.segments if (new := self._cleared(old)) is not old], offers

    def _cleared(self, segment: Segment) -> Segment:
        if segment.is_untouched:
            return without_drafts(segment.emptied()) if segment.target.text in self else segment
        is_telling = segment.machine and segment.machine != segment.target and self.has_rare_word(segment.machine.text)
        return without_drafts(segment) if is_telling else segment


def without_drafts(segment: Segment) -> Segment:
    """With no record of what the machine made of it."""
    return with_adaptation_of(segment, replace(segment, machine=None, annotations={}))


def _is_telling(word: str) -> bool:
    if len(word) < _SHORTEST:
        return False
    return not count(word) if has_arabic(word) else word[0].isdecimal() or not is_listed(word.lower())
