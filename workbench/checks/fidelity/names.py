"""Names that were changed, lost or translated by their meaning, or that are not spelled as the client spells them."""

from collections.abc import Iterator

from workbench.checks.fidelity.swapped_names import swapped
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, once_a_pair
from workbench.drafting.reference.entries import key, reference
from workbench.facts.names.comparing import renderings
from workbench.facts.names.name import Name, Origin
from workbench.facts.names.spellings import holds, respellings
from workbench.language.splicing import in_place_of
from workbench.memory.client_names import ClientNames


def changed(pair: Pair) -> Iterator[Finding]:
    target = pair.target.text
    wrong = [each for each in renderings(pair.source.text, target, pair.languages) if not each.is_right]
    if wrong and _is_a_listed_value(pair):
        return
    for each in {each.name.text: each for each in reversed(wrong)}.values():
        name, (wanted, origin) = each.name, _spelled(pair)[each.name]
        if origin is not Origin.USUAL and holds(target, wanted):
            continue
        values, where = {"name": name.text, "wanted": wanted}, Span(name.start, name.end)
        if each.span:
            start, end, fix = in_place_of(target, each.span, wanted)
            values["found"] = target[slice(*each.span)]
            yield Finding("The name “{name}” is “{wanted}”, not “{found}”.", Span(start, end), values, fix, where)
        else:
            yield Finding("The name “{name}” is missing: “{wanted}”.", values=values, in_source=where, offers=(wanted,))
    if not wrong:
        yield from swapped(pair)


def _is_a_listed_value(pair: Pair) -> bool:
    """Whether the two are a label or a value of the reference, as Bakr, "virgin", is in a marriage contract."""
    source, target = pair.source, pair.target
    senses = reference(source.language).senses(source.text.rpartition(":")[2])
    value = key(target.text.rpartition(":")[2])
    return any(key(wording) == value for label in senses for wording in label.wordings(target.language))


def spelled_otherwise(pair: Pair) -> Iterator[Finding]:
    """A term's spelling is the term check's to ask for."""
    if not _names(pair).spellings.chosen:
        return
    wanted = {name: text for name, (text, origin) in _spelled(pair).items() if origin is Origin.CORRECTED}
    for each, (start, end, fix) in respellings(pair.source.text, pair.target.text, pair.languages, wanted.get):
        if each.is_right:
            values, where = {"wanted": wanted[each.name]}, Span(each.name.start, each.name.end)
            yield Finding("The client spells this name “{wanted}”.", Span(start, end), values, fix, where)


def own_spellings(pair: Pair) -> list[tuple[int, int]]:
    """Where the target has names that the client spells in its own way, whatever its style."""
    found = renderings(pair.source.text, pair.target.text, pair.languages)
    return [each.span for each in found if each.span and _spelled(pair)[each.name][1] is not Origin.USUAL]


@once_a_pair
def _names(pair: Pair) -> ClientNames:
    context = pair.context
    return ClientNames(context.memories.choices, lambda: context.termbases, context.client, pair.languages)


@once_a_pair
def _spelled(pair: Pair) -> dict[Name, tuple[str, Origin]]:
    return {name: (text, origin) for name, text, origin in _names(pair).spelled(pair.source.text)}
