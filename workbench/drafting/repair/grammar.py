"""The breaks in grammar that an option makes where its words meet the stored ones."""

from collections.abc import Sequence

import regex

from workbench.drafting.repair.bitext import SOME, Word
from workbench.drafting.repair.counting import follows_its_noun
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.fitting import clitics_of, is_surely_noun, is_verb
from workbench.drafting.repair.names import names_among, written_names
from workbench.drafting.repair.options import Option, Site
from workbench.language.clitics import ARTICLE
from workbench.language.letters import BA, LAM, letters_of
from workbench.language.small_words import small_words
from workbench.language.stems import is_negation
from workbench.morphology.inflection.sources import ABSENT
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic

_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1, '"': 0}
_NEAR = 4
_PAUSES = (",", ";", ":")
_PUNCTUATION = (*_PAUSES, *_BRACKETS, ".", "?", "!", "'")
_FULL_STOP = regex.compile(r"[\p{L}\p{M}]{3}\.(?!\S)")
_INITIALS = regex.compile(r"(?<![\w.])\p{L}(?:\.\p{L})+(?!\w)")
_LABEL = regex.compile(rf"(?<!\w)\w{{0,2}}{LAM}\w+(?= \(?\d)")
ARTICLES = ("a", "an", "the")
MODALS = dict.fromkeys(("shall", "must", "should"), "duty") | dict.fromkeys(("may", "can", "might"), "leave")


def garbled(evidence: Evidence, option: Option, removed: Sequence[Word]) -> int:
    """What no sentence has: a word or a mark twice, half a pair of brackets, a word in the wrong script."""
    site, added = evidence.site, option.added
    joints = [(one, other) for one, other in evidence.joints(option) if one and other]
    # While two parties are changing places, the source names one of them twice.
    near = site.source.words[max(0, site.change.new.start - _NEAR) : site.change.new.stop + _NEAR]
    is_twice = any(word.is_content and near.count(word) > 1 for word in site.new)
    may_repeat = is_twice or len({word.lemma for word in site.new}) < len(site.new)
    count = sum(
        one.form == other.form if one.is_sign else one.lemma == other.lemma and not may_repeat
        for one, other in joints
        if one.form in _PAUSES or not one.is_sign
    )
    if _is_punctuation(site):
        count += [word.form for word in added if word.is_content] != [word.form for word in removed if word.is_content]
    if site.is_inflection and len(added) == len(removed) == 1:
        # A plural is no reason to move an article.
        count += (
            added[0].form != removed[0].form and len({w.form.removeprefix(ARTICLE) for w in (*added, *removed)}) == 1
        )
    count += (
        _brackets(site.new) > _brackets(site.old)
        and _brackets(added) <= _brackets(removed)
        and not _was_bracketed(site)
    )
    if any(word.form in _BRACKETS for word in (*added, *removed)):
        count += _balance(added) - _balance(removed) != _balance(site.new) - _balance(site.old)
        count += sum(word.form == '"' for word in (*added, *removed, *site.new, *site.old)) % 2
    count += _splices_initials(site, option, evidence.linker.languages.source)
    if evidence.linker.languages.target != ARABIC:
        return count + sum(has_arabic(word.text) and word not in removed for word in added)
    count += _untranslated(evidence, option) + sum(_cannot_meet(evidence, option, *joint) for joint in joints)
    count += _sentence_stops(option.text) - _sentence_stops(site.stored.target.text) > max(
        0, _full_stops(site.new) - _full_stops(site.old)
    )
    count += _outgrows_a_dual(evidence, option) + _outgrows_a_singular(site, option, removed)
    count += _moves_a_preposition(evidence, option, removed)
    return count + _breaks_a_verb(evidence, option, removed) + _breaks_a_construct(evidence, option, removed, joints)


def _moves_a_preposition(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """Whether a word for "according to" comes, goes or changes along with the words beside it."""
    site = evidence.site
    come, gone = (list(filter(_is_according_to, side)) for side in (option.added, removed))
    if [word.form for word in come] == [word.form for word in gone]:
        return False
    changed, said = (site.new, come) if come else (site.old, gone)
    if any(word.is_small and word.form not in ARTICLES for word in changed):
        return False
    return not changed or bool(evidence.linker.evidence(changed, said).max() < SOME)


def _is_according_to(word: Word) -> bool:
    return word.form in small_words("ar according to")


def _splices_initials(site: Site, option: Option, language: str) -> bool:
    """Whether it makes an abbreviation, such as a company's legal form, out of the halves of two."""
    whole = [site.stored.target.text, site.source.text, *(each.bitext.target.text for each in site.donors)]
    whole += [*(term.target for _, term in site.terms), *written_names(site.source, site.change.new, language)]
    return not set(_INITIALS.findall(option.text)) <= set(_INITIALS.findall(" ".join(whole)))


def _outgrows_a_singular(site: Site, option: Option, removed: Sequence[Word]) -> bool:
    """Whether another number stands where "one" did, after a noun that is still singular."""
    is_recounted = any(word.form in ("one", "1") for word in site.old) and bool(option.run.start and option.added)
    return is_recounted and any(follows_its_noun(word.text) for word in removed[:1])


def _sentence_stops(text: str) -> int:
    """How many full stops end a sentence, and not an abbreviation."""
    return len(_FULL_STOP.findall(text))


def _full_stops(words: Sequence[Word]) -> int:
    return sum(word.form == "." for word in words)


def _outgrows_a_dual(evidence: Evidence, option: Option) -> bool:
    """Whether a dual stays where the list after "the two clauses" has gained or lost a number."""
    site, readings = evidence.site, evidence.linker.morphology.readings
    was, now = (sum(word.form[0].isdigit() for word in side) for side in (site.old, site.new))
    labels = _LABEL.findall(site.stored.target.text) if was != now else []
    return any(readings(label)[0].num == "d" for label in labels) and any(
        readings(word.text)[0].num == "d" for word in evidence.linker.target(option.text).words if word.is_content
    )


def _is_punctuation(site: Site) -> bool:
    """Whether the change is of marks alone, and of none that is read as a word."""
    return not site.strays and all(word.form in _PUNCTUATION for word in (*site.old, *site.new))


def _untranslated(evidence: Evidence, option: Option) -> int:
    """The words left in Latin letters that the translator had put into Arabic."""
    site = evidence.site
    translated = {*site.stored.source.forms} - {*site.stored.target.forms} - {word.form for word in site.new}
    return sum(word.text[0].isalpha() and word.form in translated for word in option.added)


def _cannot_meet(evidence: Evidence, option: Option, one: Word, other: Word) -> bool:
    """A verb follows no preposition or full verb, nor a preposition another. A particle of tense needs a verb."""
    site, morphology = evidence.site, evidence.linker.morphology
    if not (has_arabic(one.text) and has_arabic(other.text)) or one.is_sign or other.is_sign:
        return False
    if _is_according_to(one) and _is_according_to(other):
        return True
    # A foreign name is often spelled like some verb.
    if other in option.added and names_among(site.source, site.change.new, evidence.linker.languages.source):
        return False
    first, second = morphology.readings(one.text), {each.pos for each in morphology.readings(other.text)}
    if one.form in small_words("ar before a verb"):
        return "verb" not in second
    if second == {"verb"}:
        if first[0].pos == "verb":
            is_auxiliary = letters_of(first[0].lex) in small_words("ar auxiliary")
            return not clitics_of(morphology, other.text)[0] and not is_auxiliary
        is_pronoun = first[0].enc0 not in ABSENT or any(each.pos.startswith("pron") for each in first)
        return first[0].pos == "prep" and not is_pronoun
    # A noun put into an English compound cannot just trail after the definite one that ends its construct.
    is_trailing = not option.run and not site.old and other == option.added[0] and len(option.added) == 1
    is_bare = clitics_of(morphology, other.text) == ((), False) and "adj" not in second
    is_compound = all(word.is_content for word in site.source.words[site.change.new.start : site.change.new.stop + 1])
    is_noun = is_surely_noun(morphology, other.text) and morphology.readings(other.text)[0].enc0 in ABSENT
    return is_trailing and is_bare and is_compound and is_noun and clitics_of(morphology, one.text)[1]


def _breaks_a_verb(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """A modal or "not" is said by an Arabic verb, or by a particle right before one."""
    site, morphology = evidence.site, evidence.linker.morphology
    changed = [word for word in (*site.old, *site.new) if word.form in MODALS or word.form == "not"]
    if not changed or any(word.is_content and word not in changed for word in (*site.old, *site.new)):
        return False

    words, run, added = evidence.words, option.run, option.added
    if not (added or removed) or (all(is_negation(word.form) for word in removed) and not added):
        return False
    if not removed:
        is_particle = len(added) == 1 and is_negation(added[0].form)
        # "Shall not" forbids, and "does not undertake" only frees from a duty.
        duties = small_words("ar stating a duty") if _has_modal(site) else ()
        verbs = (word for word in words[run.stop : run.stop + 1] if word.form not in duties)
        return not (is_particle and any(is_verb(morphology, word.text) for word in verbs))
    # "Deploy" to "you must deploy" keeps the verb, as a verbal noun.
    kept = added if site.old else [word for word in added if word in removed]
    if not any(is_verb(morphology, word.text) and not word.is_among(kept) for word in removed):
        return True
    # A verb such as "undertakes" governs a preposition, which another put in its place would not.
    following = words[run.stop : run.stop + 3]
    is_governed = any(BA in clitics_of(morphology, word.text)[0] for word in following)
    return is_governed or not any(is_verb(morphology, word.text) for word in added)


def _has_modal(site: Site) -> bool:
    """Whether a modal verb stands just before the change."""
    return any(word.form in MODALS for word in site.source.words[: site.change.new.start][-1:])


def _breaks_a_construct(
    evidence: Evidence, option: Option, removed: Sequence[Word], joints: Sequence[tuple[Word, Word]]
) -> bool:
    """A noun has no article before its owner, and needs one when it loses the name that made it definite."""
    morphology = evidence.linker.morphology

    def is_noun(word: Word) -> bool:
        return morphology.readings(word.text)[0].pos == "noun"

    if evidence.site.strays and not option.added and joints:
        return is_noun(joints[0][0]) and not clitics_of(morphology, joints[0][0].text)[1]
    if not (len(removed) == len(option.added) == 1 and joints) or (owner := joints[-1][1]) in option.added:
        return False
    was, now, following = (clitics_of(morphology, word.text) for word in (*removed, *option.added, owner))
    return all(map(is_noun, (*removed, *option.added))) and now[1] and not was[1] and following == ((), True)


def _brackets(words: Sequence[Word]) -> int:
    return sum(abs(_BRACKETS.get(word.form, 0)) for word in words)


def _was_bracketed(site: Site) -> bool:
    """The translator may have put in the brackets that the source only now has."""
    return _brackets(site.stored.target.words) >= _brackets(site.source.words)


def _balance(words: Sequence[Word]) -> int:
    return sum(_BRACKETS.get(word.form, 0) for word in words)
