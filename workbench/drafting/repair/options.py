"""The ways in which one change could be made in the stored translation: each a place, and words to put there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from rapidfuzz.distance import LCSseq

from workbench.drafting.repair.bitext import Bitext, Linker, Sentence, Word
from workbench.drafting.repair.case import SourceTerm
from workbench.drafting.repair.changes import BRACKET_PAIRS, Change
from workbench.drafting.repair.donors import Donor, Origin
from workbench.drafting.repair.fitting import clitics_of, in_other_numbers, spliced, variants, with_other_article
from workbench.drafting.repair.names import written_names
from workbench.drafting.term_writing import substitution
from workbench.facts.names.firms import legal_form_spans
from workbench.language.english_words import is_listed
from workbench.language.letters import ALEF, LAM
from workbench.language.opposites import opposed
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC
from workbench.text.list_labels import label_of
from workbench.text.script import has_arabic
from workbench.text.words import tokens

MISFIT = 2.0
"""A fall in a word's log probability, from the stored source to the new, beyond which it no longer fits."""
# So many source tokens before and after a change may be translated anew with it, for the sake of agreement.
_CONTEXTS = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2))
_NEAR = 3
_ARABIC_SIGNS = str.maketrans(",;?", "،؛؟")
_LATIN_SIGNS = str.maketrans("،؛؟", ",;?")


@dataclass(frozen=True)
class Site:
    """One change, in a bitext that already has those before it."""

    stored: Bitext
    source: Sentence
    """The stored source with this change made."""
    change: Change
    donors: Sequence[Donor] = ()
    usage: Sequence[Sentence] = ()
    """Targets from the memory that have to do with the new words."""
    terms: Sequence[tuple[range, SourceTerm]] = ()
    """Each term among the new words, with its tokens."""
    other_terms: Sequence[SourceTerm] = ()
    """The terms in the rest of the source."""
    strays: Sequence[int] = ()
    """Tokens of the target that must go, whatever they are linked to."""
    falls: Sequence[float] = ()
    """For each stored target token and for the end, how much less likely the engine finds it after the change."""

    @property
    def old(self) -> Sequence[Word]:
        return self.stored.source.words[self.change.old.start : self.change.old.stop]

    @property
    def new(self) -> Sequence[Word]:
        return self.source.words[self.change.new.start : self.change.new.stop]

    @property
    def is_inflection(self) -> bool:
        """Whether one word has only taken another form."""
        return len(self.old) == len(self.new) == 1 and self.old[0].is_among(self.new) and not self.strays

    @property
    def is_reversal(self) -> bool:
        """Whether the change says the opposite, as "less than" does for "more than"."""
        return bool(opposed(self.stored.source.text, self.source.text))


@dataclass
class Option:
    text: str
    run: range
    """The stored tokens that go."""
    added: Sequence[Word]
    votes: dict[tuple[Origin, int], float] = field(default_factory=dict)
    """How firmly each donor gives just this."""

    @property
    def is_attested(self) -> bool:
        return sum(origin is Origin.MEMORY for origin, _ in self.votes) > 1


def options(linker: Linker, site: Site) -> list[Option]:
    """The first leaves the translation as it is."""
    target, morphology = site.stored.target, linker.morphology
    proposals: dict[tuple[range, str], dict[tuple[Origin, int], float]] = {(range(0), ""): {}}
    for run, phrase, voter, vote in _proposals(linker, site):
        is_fitted = voter[0] is Origin.TERM
        forms = variants(morphology, phrase, target.piece(run), is_name=voter[0] is Origin.NAME)
        for variant in [phrase] if is_fitted else forms:
            votes = proposals.setdefault((run, variant), {})
            votes[voter] = max(votes.get(voter, 0), vote * (0.5 if variant != phrase else 1))
    found: dict[str, Option] = {}
    for (run, phrase), votes in proposals.items():
        for text, share in _texts(linker, site, run, phrase) if run or phrase else [(target.text, 1.0)]:
            if text not in found:
                found[text] = option_for(linker, target, text)
            own = found[text].votes
            own.update({voter: max(own.get(voter, 0), vote * share) for voter, vote in votes.items()})
    return [option for text, option in found.items() if text.strip()]


def option_for(linker: Linker, target: Sentence, text: str) -> Option:
    old, new = target.words, linker.target(text).words
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at].text != new[at].text), most)
    tail = next((at for at in range(most - head) if old[-1 - at].text != new[-1 - at].text), most - head)
    return Option(text, range(head, len(old) - tail), new[head : len(new) - tail])


def places(site: Site) -> list[range]:
    """Where the old words' translation may stand, or else the gaps where the new words' might. The likeliest first."""
    stored, old = site.stored, site.change.old
    found = [range(site.strays[0], site.strays[-1] + 1)] if site.strays else []
    found += _widened(stored, old)
    owned = [at for at, (_, owner) in stored.owners.items() if owner in old and stored.target.words[at].is_content]
    if owned := [*owned, *site.strays]:
        found.append(range(min(owned), max(owned) + 1))
    misfits = [at for at, fall in enumerate(site.falls[:-1]) if fall > MISFIT]
    if old and misfits:
        found += [range(misfits[0], misfits[0] + 1), range(misfits[0], misfits[-1] + 1)]
    if not (found and any(word.is_content for word in site.old)):
        size, end = len(stored.source.words), len(stored.target.words)
        beside = [range(old.start - 1, old.start), range(old.stop, old.stop + 1), range(old.stop, old.stop + 2)]
        beside += [range(old.start - 2, old.start), range(old.stop, old.stop + 3)]
        gaps = [0] * (old.start == 0) + [end] * (old.stop == size)
        gaps += [edge for run in beside if (own := stored.translation(run)) for edge in (own.stop, own.start)]
        found += [range(gap, gap) for gap in gaps + misfits[:1]]
    return list(dict.fromkeys(found))


def _texts(linker: Linker, site: Site, run: range, phrase: str) -> Iterator[tuple[str, float]]:
    target = site.stored.target
    yield spliced(target, run, phrase), 1.0
    if linker.languages.target != ARABIC or (run and phrase) or not run.start:
        return
    if other := with_other_article(linker.morphology, target.words[run.start - 1].text):
        yield spliced(target, range(run.start - 1, run.stop), f"{other} {phrase}".strip()), 0.5


def _proposals(linker: Linker, site: Site) -> Iterator[tuple[range, str, tuple[Origin, int], float]]:
    own = places(site)
    names = list(written_names(site.source, site.change.new, linker.languages.source))
    for place in own:
        yield from ((place, name, (Origin.NAME, 0), 1) for name in names)
        yield from ((place, phrase, (Origin.SOURCE, 0), 1) for phrase in _copies(linker, site))
        yield from ((*found, (Origin.TERM, 0), 1) for found in _with_terms(linker, site, place))
    marks = "".join(word.form for word in site.new if word.is_sign)
    if (
        own
        and own[0]
        and marks in BRACKET_PAIRS
        and [word.form for word in site.new[1:-1]] == [word.form for word in site.old]
    ):
        yield own[0], site.stored.target.piece(own[0]).join(marks), (Origin.SOURCE, 0), 1
    if own and site.is_inflection:
        for at in own[0]:
            others = in_other_numbers(linker.morphology, site.stored.target.words[at].text)
            yield from ((range(at, at + 1), other, (Origin.INFLECTION, 0), 1) for other in others)
    if own and not site.old and [word.form for word in site.new] == ["not"] and linker.languages.target == ARABIC:
        verbs = (at for at, word in enumerate(site.stored.target.words) if _is_plain_imperfect(linker, word))
        if near := [at for at in verbs if -_NEAR <= at - own[0].start <= 1]:
            yield range(near[0], near[0]), LAM + ALEF, (Origin.SOURCE, 0), 1
    for number, donor in enumerate(site.donors):
        given, vote = donor.bitext, 1 if donor.is_exact else 0.5
        for before, after in _CONTEXTS:
            if before > donor.before or after > donor.after:
                continue
            theirs = _widened(given, range(donor.run.start - before, donor.run.stop + after))
            old = range(site.change.old.start - before, site.change.old.stop + after)
            ours = _widened(site.stored, old)[:1] if before or after else own
            for (rank, run), place in product(enumerate(theirs[: 1 if before or after else 3]), ours):
                yield place, _unrepeated(given.target, run), (donor.origin, number), vote * (0.6 if rank else 1)
        if donor.origin is Origin.CONTINUATION:
            yield range(len(site.stored.target.words)), given.target.text, (donor.origin, number), 0.5
        for place, run in _differing(site.stored.target, given.target, own):
            if not _says_more(donor, run, site.source):
                yield place, _unrepeated(given.target, run), (donor.origin, number), vote


def _says_more(donor: Donor, run: range, source: Sentence) -> bool:
    """Whether these words of another unit translate something that the source does not say."""
    shared = [at for at, word in enumerate(donor.bitext.source.words) if word.is_among(source.words)]
    return donor.origin is Origin.MEMORY and not all(donor.bitext.is_free(at, shared) for at in run)


def _is_plain_imperfect(linker: Linker, word: Word) -> bool:
    """Only such a verb is denied by the particle la alone."""
    reading = linker.morphology.readings(word.text)[0]
    return reading.asp == "i" and not clitics_of(linker.morphology, word.text)[0]


def _unrepeated(target: Sentence, run: range) -> str:
    """A model may write "the Kingdom of" and then a name that opens with that word."""
    repeats = len(run) > 2 and target.words[run[0]].lemma == target.words[run[1]].lemma
    return target.piece(run[repeats:])


def _with_terms(linker: Linker, site: Site, place: range) -> Iterator[tuple[range, str]]:
    """For a term that is all that the change says, the whole target with it in this place, and all agreeing."""
    target, languages = site.stored.target, linker.languages
    for run, term in site.terms:
        if any(at not in run and site.source.words[at].is_content for at in site.change.new):
            continue
        if not place:
            yield from ((place, variant) for variant in variants(linker.morphology, term.target, ""))
            continue
        words = (
            linker.morphology.analyse(target.text, english=site.stored.source.text)
            if languages.target == ARABIC
            else []
        )
        usage = replace(term.usage, keeps_shape=True)
        if edits := substitution(
            linker.morphology, target.text, words, target.span(place), term.target, usage, languages
        ):
            yield range(len(target.words)), edited(target.text, edits)


def _copies(linker: Linker, site: Site) -> Iterator[str]:
    """What needs no translating: nothing at all, signs and numbers, and Latin words in an Arabic text."""
    phrase, is_into_arabic = site.source.piece(site.change.new), linker.languages.target == ARABIC
    # The "a" of "(a)" is no article.
    is_label = site.change.new.start < len(tokens(label_of(site.source.text))) and bool(site.old and site.new)
    if (site.strays and site.falls) or not (is_label or any(word.is_content for word in site.new)):
        yield ""
    old = [word for word in site.old if word.text[0].isalpha()]
    was_copied = old and all(word.form in site.stored.target.forms for word in old)
    is_code = all(
        not word.text[1:].islower() or (word.text.islower() and not is_listed(word.text)) for word in site.new
    )
    is_code &= not legal_form_spans(phrase)
    if phrase and not has_arabic(phrase.translate(_LATIN_SIGNS)) and (was_copied or is_code or not is_into_arabic):
        yield phrase.translate(_ARABIC_SIGNS if is_into_arabic else _LATIN_SIGNS)


def _widened(bitext: Bitext, run: range) -> list[range]:
    """A run's translation, alone and with each word beside it that translates nothing else."""
    if not (found := bitext.translation(run)):
        return []
    words, runs = bitext.target.words, [found]

    def is_spare(at: int) -> bool:
        return 0 <= at < len(words) and not words[at].is_sign and bitext.is_free(at, run)

    for count in (1, 2):
        if all(map(is_spare, range(found.start - count, found.start))):
            runs.append(range(found.start - count, found.stop))
        if all(map(is_spare, range(found.stop, found.stop + count))):
            runs.append(range(found.start, found.stop + count))
    if len(found) > 1 and words[found.start].is_small:
        runs.insert(1, found[1:])
    return runs


def _differing(ours: Sentence, theirs: Sentence, places: Sequence[range]) -> Iterator[tuple[range, range]]:
    """Where two translations part at one of these places and meet again, which needs no links to be right."""
    here = there = 0
    for block in LCSseq.opcodes(ours.forms, theirs.forms).as_matching_blocks():
        run, other = range(here, block.a), range(there, block.b)
        if (run or other) and any(place.start <= run.stop and run.start <= place.stop for place in places):
            yield run, other
        here, there = block.a + block.size, block.b + block.size
