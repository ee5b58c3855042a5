"""Making the stored words round a replaced Arabic noun agree with the new one."""

from collections.abc import Iterator, Sequence

from workbench.drafting.repair.options import Option, Site
from workbench.language.english_classes import FINITE, tagged
from workbench.language.splicing import Edit, edited
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import agreement_of, carried
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.words import tokens

_FARTHEST_VERB = 12


def agreeing(morphology: Morphology, site: Site, option: Option) -> str:
    """The option's text, with the words that it leaves in accord with those that it puts in."""
    stored, run, text, size = site.stored.target, option.run, option.text, len(option.added)
    if not run or not size or not _may_be_noun(morphology, stored.words[run.start].text):
        return text
    old, new = morphology.analyse(stored.text, english=site.stored.source.text), tokens(text)
    # The new words are read by themselves, since neighbours that do not agree yet would mislead the analysis.
    phrase = " ".join(word.text for word in option.added)
    was, noun = old[run.start].best, morphology.analyse(phrase, english=site.source.piece(site.change.new))[0].best
    if not (_is_noun(was) and _is_noun(noun)) or agreement_of(was) == agreement_of(noun):
        return text
    forms = {old.index(edit.word): edit.text for edit in carried(morphology, old, run.start, noun)}
    if not _is_imperative(site.source.text):
        forms |= dict(_verbs(morphology, old, run, noun))
    places = {at: new[at if at < run.start else at + size - len(run)] for at in forms if at not in run}
    edits: list[Edit] = [(word.start, word.end, forms[at]) for at, word in places.items()]
    return edited(text, edits)


def _is_imperative(english: str) -> bool:
    """An Arabic imperative is spelled like a past tense, and its object then looks like a subject."""
    words = tagged(english)
    return len(words) > 2 and words[1].tag in ("AT0", "DPS") and not any(word.tag in FINITE for word in words[2:])


def _verbs(
    morphology: Morphology, words: Sequence[AnalysedWord], run: range, noun: Reading
) -> Iterator[tuple[int, str]]:
    """The verbs of which the old noun is the subject: one right before it, and those joined to that or right after."""
    was, now = (agreement_of(each).get("gen") for each in (words[run.start].best, noun))
    if not now or was == now or words[run.start].best.prc1 not in ABSENT:
        return

    def verb(at: int) -> Reading | None:
        reading = words[at].best if 0 <= at < len(words) else None
        is_its = reading and (reading.pos, reading.per, reading.gen, reading.num) == ("verb", "3", was, "s")
        return reading if is_its else None

    before = run.start - 1 - (words[run.start - 1].best.pos == "pron_dem")
    own = [at for at in (before, run.stop) if verb(at)][:1]
    for at in range(run.stop, min(len(words), run.stop + _FARTHEST_VERB)) if own else ():
        if words[at].best.pos == "punc":
            break
        is_joined = words[at].best.prc2 not in ABSENT or words[at - 1].best.pos == "conj_sub"
        # A noun right after a later verb may be its own subject.
        if at not in own and verb(at) and is_joined and not _may_be_subject(words[at + 1 : at + 2], was):
            own.append(at)
    for at in own:
        if form := reinflect(morphology, words[at].best, gen=now):
            yield at, form.spelling


def _may_be_subject(words: Sequence[AnalysedWord], gender: str | None) -> bool:
    return any(_is_noun(word.best) and word.best.prc1 in ABSENT and word.best.gen == gender for word in words)


def _is_noun(reading: Reading) -> bool:
    return reading.pos == "noun" and not reading.is_guess


def _may_be_noun(morphology: Morphology, word: str) -> bool:
    return any(map(_is_noun, morphology.readings(word)))
