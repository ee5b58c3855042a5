"""The noun after a plural form's count. One and two may be said by the noun alone."""

from collections.abc import Sequence

from workbench.facts.counted_nouns import counted_form, is_owner, noun_edits
from workbench.jobs.strings.counts import Count, is_oblique_after, listed
from workbench.language.clitics import ARTICLE
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.script import bare, fold
from workbench.text.tagged import TaggedText

_ENDINGS = {"few": ("p", "g"), "many": ("s", "a"), "two": ("d", "g")}
_SINGULAR = ("s", "g")


def inflected(draft: TaggedText, count: Count, morphology: Morphology) -> TaggedText:
    """The draft as it is, where the noun or its form is in doubt."""
    words = morphology.analyse(draft.text)
    at = next((at for at, word in enumerate(words[:-1], 1) if word.text == count.example), 0)
    if not at:
        return draft
    if edits := _without_partitive(words, at):
        plain = _edited(draft, edits)
        counted = inflected(plain, count, morphology)
        return counted if counted != plain or count.form == "few" else draft
    number, case = _ENDINGS.get(count.form, _SINGULAR)
    if count.form == "two":
        before = draft.text[: words[at - 1].start]
        case = "g" if (is_oblique_after(before) if before.strip() else count.is_oblique) else "n"
    form = counted_form(words, at, number, case, morphology)
    if form is None:
        return draft
    edits = noun_edits(words, at, form, case, morphology)
    if _goes(draft, count, words, at, form):
        edits = [edit for edit in edits if edit[0] != words[at].start]
        edits.append((words[at - 1].start, words[at].end, form.spelling))
        if count.form == "one":
            end = words[at + (form.stt == "c")].end
            edits.append((end, end, f" {listed(f'one {form.gen}')[0]}"))
    return _edited(draft, edits)


def _without_partitive(words: Sequence[AnalysedWord], at: int) -> list[Edit]:
    """An engine writes "300 of the files" for "300 files", so as to do without the counted form."""
    rest = words[at + 1 :]
    if fold(words[at].text) not in listed("of") or not rest or not rest[0].text.startswith(ARTICLE):
        return []
    edits = [(words[at].start, rest[0].start + len(ARTICLE), "")]
    for word in rest[1:]:
        if not word.text.startswith(ARTICLE):
            break
        if not word.best.pos.startswith("adj"):
            return []
        edits.append((word.start, word.start + len(ARTICLE), ""))
    return edits


def _goes(draft: TaggedText, count: Count, words: Sequence[AnalysedWord], at: int, form: Reading) -> bool:
    """Not where the number has tags of its own or a clitic leans on it, nor in a construct that may go on."""
    is_tagged = any(words[at - 1].start < offset <= words[at].start for offset, _ in draft.codes)
    before = bare(words[at - 2].text) if at > 1 else ""
    leans = before == ARTICLE or (len(before) == 1 and before.isalpha())
    is_closed = form.stt != "c" or _is_last_owner(words[at + 1 : at + 3])
    is_said = count.form == "two" or (count.form == "one" and is_closed and form.gen in ("m", "f"))
    return count.may_go and is_said and not is_tagged and not leans


def _is_last_owner(words: Sequence[AnalysedWord]) -> bool:
    """Whether the first ends its construct, so that "one" follows it, as in `yawm Eamal wAHid`."""
    return not words[0].text.startswith(ARTICLE) and not any(map(is_owner, words[1:]))


def _edited(draft: TaggedText, edits: list[Edit]) -> TaggedText:
    for edit in sorted(edits, reverse=True):
        draft = draft.replace(*edit)
    return draft
