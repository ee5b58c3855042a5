"""A text in other words of its own language, with its codes, and with no fact, name or placeholder changed."""

from collections import Counter

from rapidfuzz.distance import Indel

from workbench.aligner.word_alignment import WordAligner
from workbench.drafting.client_style import Styling
from workbench.drafting.code_neighbours import spaced
from workbench.drafting.code_placement import place_codes
from workbench.drafting.prompted import replies
from workbench.drafting.prompted.engine import PromptedEngine
from workbench.errors import Phrase
from workbench.facts.comparing import differences
from workbench.facts.names.comparing import lost_names
from workbench.models.server.chat import Reply
from workbench.progress import Progress
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.rewrites import Task, length_of
from workbench.text.script import fold, has_arabic, without_marks
from workbench.text.tagged import TaggedText

# A model cannot count, so it is asked for less each time that it writes too much.
_TIGHTENINGS = 1, 0.85, 0.7
_FOR_OTHER_WORDS = 0.7
"""The temperature at which asking again gives another wording."""
_LEAST_LIKENESS_OF_A_CORRECTION = 0.65
_LEAST_TRACED, _LEAST_LIKENESS = 0.25, 0.55


def rewritten(
    engine: PromptedEngine, task: Task, old: TaggedText, limit: int, progress: Progress, styling: Styling | None = None
) -> TaggedText:
    """Raises `Dropped` if the model's reply is anything else."""
    if task is Task.SHORTEN and length_of(old.text) <= limit:
        return old
    lead, core, tail = without_marks(old.text).partition(without_marks(old.text).strip())
    temperature = _FOR_OTHER_WORDS if task is Task.REPHRASE else 0
    for share in _TIGHTENINGS:
        reply = engine.ask(task, core, progress, max(1, round(limit * share)), temperature)
        if fault := _fault(engine, task, core, reply):
            raise replies.dropped(engine.name, fault)
        new = _with_codes_of(old, lead + without_marks(reply.text) + tail, engine.brief.languages.target)
        new = styling(engine.brief.original, new) if styling and new != old else new
        if task is not Task.SHORTEN or length_of(new.text) <= limit:
            return new
    reason = Phrase("its length is {count}, and the limit is {limit}.", count=length_of(new.text), limit=limit)
    raise replies.dropped(engine.name, reason)


def _fault(engine: PromptedEngine, task: Task, old: str, reply: Reply) -> Phrase | None:
    new, brief = reply.text, engine.brief
    language = brief.languages.target
    if fault := replies.fault_of_form(old, reply) or replies.fault_of_language(old, new, language):
        return fault
    if language == ARABIC and has_arabic(old) and not has_arabic(new):
        return Phrase("it is in another language.")
    if replies.is_a_refusal(old, new) and not _is_like(old, new, _LEAST_LIKENESS):
        return Phrase("it is a refusal.")
    if replies.is_an_answer(old, new):
        return Phrase("it answers the question.")
    if fault := replies.fault_of_length(new, length_of(old), may_be_short=task is Task.SHORTEN):
        return fault
    if not _says_the_same(engine, task, old, new):
        return Phrase("it says something else.")
    if _literals(old) != _literals(new):
        return Phrase("it changes a placeholder, a tag or an address.")
    # It may put right what the translation had wrong.
    is_true = brief.original and not differences(brief.original, new, brief.languages)
    if differences(old, new, LanguagePair(language, language)) and not is_true:
        return Phrase("it changes a number, a date or an amount.")
    lost = [{name.text for name in lost_names(brief.original, each, brief.languages)} for each in (old, new)]
    return Phrase("it changes a name.") if lost[1] - lost[0] else None


def _says_the_same(engine: PromptedEngine, task: Task, old: str, new: str) -> bool:
    if task is Task.PROOFREAD:
        return _is_like(old, new, _LEAST_LIKENESS_OF_A_CORRECTION)
    if _is_like(old, new, _LEAST_LIKENESS) or engine.brief.languages.target not in (ARABIC, ENGLISH):
        return True
    return replies.traced_share(old, new, engine.morphology()) >= _LEAST_TRACED


def _is_like(old: str, new: str, least: float) -> bool:
    return Indel.normalized_similarity(fold(old), fold(new)) >= least


def _literals(text: str) -> Counter[str]:
    return Counter(text[each.start : each.end] for each in literals(text))


def _with_codes_of(old: TaggedText, text: str, language: str) -> TaggedText:
    """The model never sees a code, so it can lose none. Each goes by the words that it stood by."""
    if text == without_marks(old.text):
        return old
    if not old.codes:
        return TaggedText(text)
    found = WordAligner(LanguagePair(language, language)).align(old.text, text)
    links = [(found.source[i], found.target[j], min(1, strength)) for (i, j), strength in found.links.items()]
    # In one language, a link that rests on position alone is worse than none.
    alike = [link for link in links if _is_like(link[0].text, link[1].text, _LEAST_LIKENESS)]
    return spaced(old, place_codes(old, text, {}, alike))
