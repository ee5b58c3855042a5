"""The new words of a learned replacement as a termbase would list them, without what their sentence gave them."""

from collections.abc import Sequence

from workbench.language.english_stems import bases
from workbench.language.english_words import is_listed
from workbench.language.letters import ALEF
from workbench.learning.adaptation.replacements import Replacement
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect, with_features
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.reading import Reading
from workbench.text.script import FATHATAN, bare, has_arabic
from workbench.text.words import word_texts

_TANWEEN = ALEF + FATHATAN


def written_before(replacement: Replacement, old: str) -> str:
    """What the translator wrote for these very letters, if they were ever corrected."""
    return next((each.correction.new for each in replacement.sightings if bare(each.correction.old) == bare(old)), "")


def listed_form(morphology: Morphology, replacement: Replacement, old: str, readings: Sequence[Reading]) -> str | None:
    """`readings` are those of the `old` words, if the draft is Arabic. None if they are other than those taught."""
    correction = replacement.latest
    if not readings or not readings[0].is_arabic:
        return _plain(correction.old, correction.new, old)
    here, (first, space, rest) = readings[0], correction.new.partition(" ")
    sentence = morphology.analyse(replacement.sightings[0].entry.target)
    head = next((word.best for word in sentence if bare(word.text) == bare(first)), None)
    if head is None or (head.pos == "verb") != (here.pos == "verb"):
        return None
    if not has_arabic(first):
        return correction.new
    if head.pos == "verb":
        verb = reinflect(
            morphology, head, asp="i", per="3", gen="m", num="s", mod="i", vox="a", prc2="0", prc1="0", enc0="0"
        )
        return verb.diac + space + rest if verb else None
    taught = morphology.readings(word_texts(correction.old)[0])
    was = next((each for each in taught if each.lemma_id == here.lemma_id), taught[0])
    if head.pos.startswith("noun") and was.num == here.num == "s" and was.gen != here.gen and here.rat != "r":
        # With a feminine ending or without, a thing is another thing.
        return None
    listed = reinflect(morphology, with_features(head, {"cas": "g"}), **_to_list(head, was, here, bool(rest)))
    return " ".join([listed.spelling, *(word.removesuffix(_TANWEEN) for word in rest.split())]) if listed else None


def _plain(taught: str, new: str, old: str) -> str:
    """An English word loses the ending that it shared with the word that it replaced."""
    if taught.istitle() and old.islower():
        new = new[0].lower() + new[1:]
    ending = next((each for each in ("s", "ed", "ing") if taught.endswith(each) and new.endswith(each)), "")
    own = [base for base in bases(new) if base != new.lower() and is_listed(base)] if ending and " " not in new else []
    return max(own, key=len) if own and old.casefold() != taught.casefold() else new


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
