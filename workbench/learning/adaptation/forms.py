"""The forms of a learned replacement that say what the old words said: in number, owner, tense and the rest."""

from collections.abc import Iterator, Sequence

from workbench.drafting.term_forms import ArabicForms, Form, english_forms
from workbench.learning.adaptation.replacements import Replacement
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import in_form_of, reinflect
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.reading import Reading
from workbench.text.languages import ENGLISH
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts

_MOST_FORMS = 3
_CASE_PRICE = 1.0
"""A dearer form than this differs from the cheapest in more than case."""
_DEAREST = 2.0
_HABIT = -2.0
"""The price of what the translator wrote for these very letters."""


def forms_of(
    morphology: Morphology, replacement: Replacement, old: str, readings: Sequence[Reading], language: str
) -> list[Form]:
    """The cheapest first, and none if no form is sure. `readings` are those of the old words, if they are Arabic."""
    if readings:
        forms = sorted(_arabic(morphology, replacement, readings), key=lambda form: form.price)
        forms = [form for form in forms if form.price <= min(_DEAREST, forms[0].price + _CASE_PRICE)]
    else:
        forms = list(_plain(replacement, old, language))
    seen = next((each.correction.new for each in replacement.sightings if bare(each.correction.old) == bare(old)), "")
    # An Arabic word's letters may be a noun here and a verb there, and then there are no forms.
    if seen and (forms or not any(reading.is_arabic for reading in readings)):
        head = next((form.head for form in forms if bare(form.text) == bare(seen)), forms[0].head if forms else None)
        forms = [Form(seen, _HABIT, head), *forms]
    distinct = {bare(form.text): form for form in reversed(forms)}
    return sorted(distinct.values(), key=lambda form: form.price)[:_MOST_FORMS]


def _plain(replacement: Replacement, old: str, language: str) -> Iterator[Form]:
    """English inflects only from the bare form, where the rules are sure."""
    taught, new = replacement.latest.old, replacement.latest.new
    if taught.istitle() and old.islower():
        new = new[0].lower() + new[1:]
    if old.casefold() == taught.casefold():
        yield Form(new, 0)
    elif language == ENGLISH:
        olds, news = english_forms(taught.lower(), old), english_forms(new, old)
        if len(olds) == len(news):
            yield from (Form(own.text, 0) for was, own in zip(olds, news, strict=True) if was.text == old.lower())


def _arabic(morphology: Morphology, replacement: Replacement, readings: Sequence[Reading]) -> Iterator[Form]:
    correction, here = replacement.latest, readings[0]
    first, _, rest = correction.new.partition(" ")
    sentence = morphology.analyse(replacement.sightings[0].entry.target)
    head = next((word.best for word in sentence if bare(word.text) == bare(first)), None)
    if head is None or not here.is_arabic or (head.pos == "verb") != (here.pos == "verb"):
        return
    if head.pos == "verb":
        yield from (Form(f"{verb.spelling} {rest}".strip(), 0, verb) for verb in _verbs(morphology, head, here))
        return
    taught = morphology.readings(word_texts(correction.old)[0])
    was = next((each for each in taught if each.lemma_id == here.lemma_id), taught[0])
    if head.pos.startswith("noun") and was.num == here.num == "s" and was.gen != here.gen and here.rat != "r":
        # With a feminine ending or without, a thing is another thing.
        return
    listed = reinflect(morphology, head, **_to_list(head, was, here, bool(rest))) if has_arabic(first) else head
    if listed is None:
        return
    term = f"{listed.spelling if listed.is_arabic else first} {rest}".strip()
    # It takes the number from an English source word.
    forms = ArabicForms(morphology, term, "things" * (here.num == "p"), readings).all()
    yield from (form for form in forms if _says_the_same(form, here, listed))


def _to_list(head: Reading, was: Reading, here: Reading, is_phrase: bool) -> dict[str, str]:
    """The changes that rid the new word of what its sentence gave it, and give a person the gender of this one."""
    changes = {name: "0" for name in ("prc2", "prc1", "enc0") if getattr(head, name) not in ABSENT}
    if head.prc0 == ARTICLE and not is_phrase:
        changes["prc0"] = "0"
    if head.num == was.num and head.num in ("d", "p"):
        changes["num"] = "s"
    if head.pos.startswith("noun") and here.rat == "r" and was.gen != here.gen:
        changes["gen"] = here.gen
    return changes


def _verbs(morphology: Morphology, new: Reading, old: Reading) -> Iterator[Reading]:
    """In each mood that the old verb may have: a sound verb hides its mood, which a weak one in its place will show."""
    like = in_form_of(morphology, new, old)
    if like and old.asp == "i":
        for mood in "i" if old.prc1 == "sa_fut" else "isj":
            was, now = (reinflect(morphology, verb, mod=mood) for verb in (old, like))
            if now and was and was.spelling == old.spelling:
                yield now
    elif like:
        yield like


def _says_the_same(form: Form, old: Reading, listed: Reading) -> bool:
    new = form.head
    if new is None:
        return old.enc0 in ABSENT
    return (new.num == old.num or listed.num != "s" or new.is_guess) and (new.enc0 in ABSENT) == (old.enc0 in ABSENT)
