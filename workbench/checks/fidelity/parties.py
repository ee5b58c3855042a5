"""Parties that have changed places in the translation. The termbase says who the parties are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from workbench.aligner.word_evidence import glossed, is_function_word
from workbench.checks.fidelity.terms import finder, uses_of
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.drafting.source_terms import Use
from workbench.language.english_actors import acts_in_english
from workbench.language.english_classes import WordClass
from workbench.language.english_stems import bases
from workbench.language.letters import LAM
from workbench.language.small_words import small_words
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import lead_of, without_lead
from workbench.morphology.reading import AnalysedWord
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.words import word_texts

_MOST_MENTIONS = 12
_BY = to_arabic("qbl")


@dataclass(frozen=True)
class _Mention:
    party: str
    place: Span
    acts: bool | None
    deed: tuple[str, ...] = ()
    """The words that say what it does."""


def swapped(pair: Pair) -> Iterator[Finding]:
    uses = [use for use in uses_of(pair) if use.allowed and _is_party(pair, use)] if pair.is_bilingual else []
    parties = {use.entry.source: use for use in uses}
    if len(parties) < 2 or len(uses) > _MOST_MENTIONS:
        return
    named = {
        Span(*place): name
        for name, use in sorted(parties.items(), key=lambda item: len(item[1].entry.target))
        for place in finder(pair).places(use.allowed, pair.target.text)
    }
    given = _mentions(pair, {Span(use.start, use.end): use.entry.source for use in uses}, is_source=True)
    written = _mentions(pair, named, is_source=False)
    english, arabic = (given, written) if pair.source.language == ENGLISH else (written, given)
    for one, other in permutations(parties, 2):
        counts = [[sum(each.party == name for each in side) for name in (one, other)] for side in (given, written)]
        wrong = [each for each in written if each.party == other]
        if not counts[1][0] and counts[1][1] >= counts[0][0] + counts[0][1]:
            yield Finding(
                "“{other}” stands where the source has “{one}”.", wrong[-1].place, {"one": one, "other": other}
            )
            return
        actor = next((each for each in wrong if each.acts), None)
        if (
            actor
            and any(each.party == one and each.acts for each in given)
            and _is_swap(pair, english, arabic, one, other)
        ):
            where = next(each.place for each in given if each.party == one and each.acts)
            yield Finding(
                "The parties have changed places: in the source it is “{one}” that does this, not “{other}”.",
                actor.place,
                {"one": one, "other": other},
                in_source=where,
            )
            return


def actors_are_swapped(pair: Pair, in_source: dict[Span, str], in_target: dict[Span, str]) -> bool:
    """Whether, of the two that stand in these places, one does in the target what the other does in the source."""
    given, written = _mentions(pair, in_source, is_source=True), _mentions(pair, in_target, is_source=False)
    english, arabic = (given, written) if pair.source.language == ENGLISH else (written, given)
    return _is_swap(pair, english, arabic, *in_source.values())


def _is_party(pair: Pair, use: Use) -> bool:
    entry = use.entry
    english, arabic = (entry.source, entry.target)[:: 1 if pair.source.language == ENGLISH else -1]
    if entry.word_class is not WordClass.NOUN or english.lower() in ("party", "parties"):
        return False
    is_listed = any(not small_words("en party").isdisjoint(bases(word)) for word in word_texts(english)[-1:])
    return is_listed or (entry.is_defined and NounPhrase(pair.context.morphology, arabic, english).head.rat == "r")


def _mentions(pair: Pair, places: dict[Span, str], is_source: bool) -> list[_Mention]:
    side, other = (pair.source, pair.target)[:: 1 if is_source else -1]
    # "The First Party" is not also "the Party".
    spans = sorted(
        (span for span in places if not any(o != span and o.start <= span.start and span.end <= o.end for o in places)),
        key=lambda span: span.start,
    )
    words = pair.context.morphology.analyse(side.text, english=other.text) if side.language == ARABIC else []
    mentions: list[_Mention] = []
    for span, following in zip(spans, [*spans[1:], None], strict=False):
        deed = word_texts(side.text[span.end : following.start if following else None])
        if words:
            at = next(at for at, word in enumerate(words) if word.end > span.start)
            acts = _acts_in_arabic(words, at, [each.place for each in mentions])
            deed = [word.text for word in words[max(0, at - 1) : at]] + deed
        else:
            acts = acts_in_english(side.text, span.start, span.end)
        mentions.append(_Mention(places[span], span, acts, tuple(deed)))
    return mentions


def _acts_in_arabic(words: Sequence[AnalysedWord], at: int, earlier: Sequence[Span]) -> bool | None:
    """A subject follows its verb or opens its clause. A duty is "on" its bearer, and a right "for" its holder."""
    word, before = words[at].best, words[at - 1].best if at else None
    opens = not before or before.pos in ("punc", "conj_sub", "verb_pseudo")
    stem = without_lead(words[at - 1]) if at else ""
    if lead_of(word)[-1:] == (LAM,):
        return opens or stem in small_words("ar impersonal") or len(lead_of(word)) > 1
    if word.prc1 != "0":
        return False
    if stem in small_words("ar before an actor"):
        is_free = at < 2 or words[at - 2].best.pos == "punc" or bool(before and lead_of(before))
        return is_free or without_lead(words[at - 2]) in small_words("ar impersonal")
    if stem == _BY:
        return True
    if before and before.pos == "verb":
        # A verb that has had its subject takes this one as its object. A passive's subject could be either.
        has_subject = any(
            place.end <= words[at - 1].start and at > 1 and words[at - 2].start < place.end for place in earlier
        )
        is_named = at > 2 and any(words[at - 3].start < place.end <= words[at - 2].start for place in earlier)
        follows_an = is_named and without_lead(words[at - 2]) in small_words("ar before a subjunctive")
        is_converse = any(not small_words("en converse").isdisjoint(sense.split()[:1]) for sense in before.senses[:1])
        return None if before.vox == "p" or is_converse else not (has_subject or follows_an)
    return opens


def _is_swap(pair: Pair, english: Sequence[_Mention], arabic: Sequence[_Mention], one: str, other: str) -> bool:
    sides = [[each for each in side if each.party in (one, other)] for side in (english, arabic)]
    if any(each.acts is None for side in sides for each in side):
        return False
    actors = [[each for each in side if each.acts] for side in sides]
    names = [[each.party for each in side] for side in actors]
    if not all(names) or names[0] == names[1]:
        return False
    if set(names[0]).isdisjoint(names[1]):
        # Each must be on both sides, or the subject may only have been left unsaid.
        return all({each.party for each in side} == {one, other} for side in sides)
    # Both act, and the clauses may only have changed their order: what each does tells.
    if sorted(names[0]) != sorted(names[1]) or len(names[0]) != 2:
        return False
    straight, crossed = (
        sum(
            _likeness(pair, ours, theirs)
            for ours in actors[0]
            for theirs in actors[1]
            if (ours.party == theirs.party) == same
        )
        for same in (True, False)
    )
    return crossed >= straight + 2


def _likeness(pair: Pair, english: _Mention, arabic: _Mention) -> int:
    """How many of the English words have a translation among the Arabic."""
    words = [word for word in english.deed if not is_function_word(word, ENGLISH)]
    found = glossed(pair.context.morphology, arabic.deed, words)
    return int((found == 1).any(axis=0).sum())
