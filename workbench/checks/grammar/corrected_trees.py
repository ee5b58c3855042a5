"""Where the translator has corrected a sentence's tree, it says what a word agrees with, and the rules give way."""

from collections.abc import Callable, Iterable, Iterator

from workbench.checks.finding import Finding
from workbench.checks.grammar.evidence import in_other_gender
from workbench.checks.grammar.gender import judgements
from workbench.checks.grammar.sites import Site, SiteRole
from workbench.checks.grammar.words import words_of
from workbench.checks.pair import Pair, once_a_pair
from workbench.syntax.corrections import may_be_corrected
from workbench.syntax.sentences import clients_sentence
from workbench.syntax.tree import ROOT, Tree
from workbench.text.languages import ENGLISH

_Check = Callable[[Pair], Iterable[Finding]]
_SUBJECTS = ("nsubj", "nsubj:pass")
_MODIFIERS = ("amod", "det", "acl", "acl:relcl")


def as_corrected(check: _Check, role: SiteRole) -> _Check:
    """A rule on the agreement of the words in this role, overruled for those that a correction bears on."""

    def corrected(pair: Pair) -> Iterator[Finding]:
        tree, stems = _corrected_tree(pair)
        found = list(check(pair))
        for at, word in stems.items():
            if not _is_touched(tree, word, role):
                continue
            own = [each for each in found if each.start == pair.target.tokens[at].start]
            found = [each for each in found if each not in own]
            controller = _controller(tree, word, role)
            noun = next((token for token, stem in stems.items() if stem == controller), None)
            # A pair of nouns takes the dual, or follows either.
            if controller is None or noun is None or tree.dependants(controller, "conj"):
                continue
            site = judged.site if (judged := judgements(pair).get(at)) and judged.site.role is role else None
            if site is None:
                found += own * (not _may_agree(pair, at, noun))
            elif _disagrees(pair, at, site, noun) and (own or tree.corrected & {word, controller}):
                found.append(_finding(pair, at, site, noun))
        return iter(found)

    return corrected


@once_a_pair
def _corrected_tree(pair: Pair) -> tuple[Tree, dict[int, int]]:
    """The target's tree, and the word in it that holds each token's stem. No words, unless an arc was corrected."""
    context, text = pair.context, pair.target.text
    if not context.choices or not may_be_corrected(context.choices, context.client, text):
        return Tree(), {}
    english = pair.source.text if pair.source.language == ENGLISH else ""
    analysed = context.morphology.analyse(text, english=english, pins=pair.pins or {})
    words, tree = clients_sentence(analysed, context.choices, context.client)
    stems = {words[tree.tokens[at]].start: at for at, word in enumerate(tree.words) if not word.clitic}
    tokens = enumerate(pair.target.tokens if tree.corrected else ())
    return tree, {at: stems[token.start] for at, token in tokens if token.start in stems}


def _is_touched(tree: Tree, word: int, role: SiteRole) -> bool:
    if not tree.corrected.isdisjoint(tree.dependants(word, *_SUBJECTS)):
        return True
    if role is SiteRole.VERB:
        # The rules take the next noun for the subject, which the translator may have made the object.
        is_next = (
            tree.tokens[each] == tree.tokens[word] + 1 and not tree.words[each].clitic for each in tree.corrected
        )
        return any(is_next) or (word in tree.corrected and tree.arcs[word].relation in _MODIFIERS)
    return word in tree.corrected or (role is SiteRole.RELATIVE and tree.arcs[word].head in tree.corrected)


def _controller(tree: Tree, word: int, role: SiteRole) -> int | None:
    """The word that it agrees with: its subject, or else the noun that it or its clause describes."""
    if role is SiteRole.RELATIVE:
        word = tree.arcs[word].head
    elif subjects := tree.dependants(word, *_SUBJECTS):
        subject = subjects[0]
        # A relative pronoun stands for its antecedent.
        if tree.words[subject].pos != "pron_rel":
            return subject
    return tree.arcs[word].head if word != ROOT and tree.arcs[word].relation in _MODIFIERS else None


def _may_agree(pair: Pair, at: int, noun: int) -> bool:
    """Whether a dual or a plural may agree with the noun. A verb before its subject is singular, whatever the tree."""
    word, words = words_of(pair)[at], words_of(pair)
    forms = word.adjective_forms or {each.form_gen + each.form_num for each in word.verbs if noun < at}
    return not words[noun].concords.isdisjoint(forms)


def _disagrees(pair: Pair, at: int, site: Site, at_noun: int) -> bool:
    noun, gender = words_of(pair)[at_noun], "f" if site.is_feminine else "m"
    if noun.is_name or not noun.is_noun:
        return False
    if site.role is SiteRole.VERB and at < at_noun:
        # Its number is free, and a masculine verb may stand at a distance from a feminine subject.
        return all(form[0] != gender for form in noun.concords) and (site.is_feminine or at_noun == at + 1)
    return f"{gender}s" not in noun.concords


def _finding(pair: Pair, at: int, site: Site, at_noun: int) -> Finding:
    token, word, noun = pair.target.tokens[at], words_of(pair)[at], words_of(pair)[at_noun]
    is_mended = ("ms" if site.is_feminine else "fs") in noun.concords and not word.has_tanwin_alif
    inflects = site.role in (SiteRole.ADJECTIVE, SiteRole.VERB)
    other = in_other_gender(pair.context, word, site) if is_mended and inflects else None
    values = {"word": token.text, "noun": noun.letters}
    offers = (other,) if other else ()
    return Finding("By the tree that you corrected, “{word}” must agree with “{noun}”.", token, values, offers=offers)
