"""Putting a listed word or phrase into an English draft in the form of those that it replaces."""

from workbench.drafting.term_fitting import Usage
from workbench.drafting.term_forms import english_head, english_plural, english_verb, is_english_plural
from workbench.language.english_classes import TaggedWord, WordClass, tagged
from workbench.language.english_roles import role_of
from workbench.language.english_stems import bases
from workbench.language.english_words import is_listed
from workbench.language.splicing import Edit, are_apart, fitted
from workbench.text.languages import ENGLISH
from workbench.text.spans import Span

_ENDINGS = {"VVZ": "s", "VVD": "ed", "VVN": "ed", "VVG": "ing"}
_PLURAL_OF = {"is": "are", "was": "were", "has": "have", "does": "do", "this": "these", "that": "those"}
_SINGULAR_OF = {plural: singular for singular, plural in _PLURAL_OF.items()}


def into_english(draft: str, span: Span, listed: str, usage: Usage) -> list[Edit]:
    """The first edit is the phrase's own. There are none if the words there are of another class."""
    old = [word for word in tagged(draft) if span[0] <= word.start < span[1] and word.text[0].isalnum()]
    if not old:
        return []
    before = [word for word in tagged(draft) if word.end <= span[0]]
    after = [word for word in tagged(draft) if word.start >= span[1]][:1]
    if usage.word_class is WordClass.VERB:
        # "Depends on" cannot give its place to a verb that takes an object.
        if (
            old[-1].tag != "VVN"
            and " " not in listed.removeprefix("to ")
            and any(word.text in ("on", "of", "upon") for word in after)
        ):
            return []
        form = english_verb(listed, _ENDINGS.get(old[0].tag, "")) if old[0].word_class is WordClass.VERB else None
        return [fitted(draft, span, form, ENGLISH)] if form else []
    if listed.endswith("ly") and tagged(listed)[-1].tag == "AV0":
        # Arabic makes an adverb with a preposition, which an engine translates too.
        start = before[-1].start if before and before[-1].text in ("in", "by", "with") else span[0]
        return [_opening(draft, fitted(draft, (start, span[1]), listed, ENGLISH))]
    is_gerund = old[-1].tag == "VVG" and not (before and before[-1].tag.startswith("VB"))
    is_nominal = any(word.word_class is WordClass.NOUN or word.is_possessive for word in old) or len(listed.split()) > 1
    if usage.word_class is WordClass.NOUN and not is_nominal and not is_gerund:
        return []
    role, was_plural = role_of(draft, *span), is_english_plural(english_head(draft[slice(*span)]))
    is_counted = role.determiner and role.determiner.tag == "CRD" and role.determiner.text not in ("one", "1")
    wants_plural = was_plural if usage.is_plural is None else usage.is_plural or bool(is_counted and was_plural)
    text = english_plural(listed) if wants_plural and usage.word_class is WordClass.NOUN else listed
    is_plural = is_english_plural(english_head(text)) or text.lower().endswith(" goods") or text.lower() == "goods"
    if old[-1].is_possessive:
        text += draft[old[-1].end - 2] + "s" * (not text.endswith("s"))
    if (
        old[-1].tag == "VVG"
        and usage.word_class is WordClass.NOUN
        and after
        and after[0].tag.startswith(("AT0", "DT0", "DPS", "AJ", "N", "VVN"))
    ):
        text += " of"
    is_bare = not (
        role.determiner or role.modifies or (before and before[-1].tag.startswith(("AJ", "N", "DT", "ORD", "CRD")))
    )
    # A phrase may be a name for a notion, as "Force Majeure" is.
    if is_bare and usage.is_defined and usage.role.is_definite and " " not in listed:
        text = f"the {text}"
    edits = [_opening(draft, fitted(draft, span, text, ENGLISH))]
    if role.modifies or usage.word_class is not WordClass.NOUN:
        return edits
    if is_plural and role.determiner and role.determiner.text in ("a", "an"):
        rest = draft[role.determiner.end : span[0]].lstrip()
        edits = [_opening(draft, (role.determiner.start, span[1], rest + text))]
    if is_plural != was_plural:
        others = (_in_number(draft, word, is_plural) for word in (role.determiner, role.verb) if word)
        edits += [edit for edit in others if edit and are_apart(edit, edits[0])]
    return edits


def _opening(draft: str, edit: Edit) -> Edit:
    start, end, text = edit
    is_first = draft[:start].rstrip().endswith((".", "!", "?")) or not any(map(str.isalnum, draft[:start]))
    is_prose = draft[start].isupper() or draft.rstrip().endswith(".")
    return start, end, text[0].upper() + text[1:] if is_first and is_prose and text.split()[0].islower() else text


def _in_number(draft: str, word: TaggedWord, is_plural: bool) -> Edit | None:
    new = (_PLURAL_OF if is_plural else _SINGULAR_OF).get(word.text)
    if word.tag == "VVZ" and is_plural:
        new = next(
            (base for base in sorted(bases(word.text)) if english_verb(base, "s") == word.text and is_listed(base)),
            None,
        )
    elif word.tag == "VVB" and not is_plural:
        new = english_verb(word.text, "s")
    return (word.start, word.end, new.capitalize() if draft[word.start].isupper() else new) if new else None
