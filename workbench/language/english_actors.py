"""Who does what in an English sentence: whether a party that it names acts, or is acted on."""

from workbench.language.english_classes import TaggedWord, tagged
from workbench.language.english_roles import role_of
from workbench.language.english_stems import bases
from workbench.language.small_words import small_words

_VERBS_REACH = 6


def acts_in_english(text: str, start: int, end: int) -> bool | None:
    """True for the subject of an active verb or the agent of a passive, and False for an object or an owner.

    One who "is obliged to pay" acts too. None where a translation is free to turn it round, as with "receives from".
    """
    role = role_of(text, start, end)
    if role.modifies:
        return False
    if role.governor:
        return None if role.governor.text == "from" or role.governor.tag == "VM0" else role.governor.text == "by"
    verbs = _verb_group([word for word in tagged(text) if role.verb and word.start >= role.verb.start])
    if not verbs or any(not small_words("en converse").isdisjoint(bases(word.text)) for word in verbs[-1:]):
        return None
    is_passive = verbs[-1].tag == "VVN" and any(word.tag.startswith("VB") for word in verbs)
    return not is_passive or verbs[-1].text in small_words("en bound to act")


def _verb_group(words: list[TaggedWord]) -> list[TaggedWord]:
    """The auxiliaries, up to the main verb."""
    group = []
    for word in words[:_VERBS_REACH]:
        if word.tag.startswith("V"):
            group.append(word)
        if word.tag.startswith("VV") or not word.tag.startswith(("V", "XX0", "AV0")):
            break
    return group
