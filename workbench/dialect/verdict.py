"""Whether a text is in a dialect: the classifier's odds, weighed against how Standard Arabic uses its words."""

from collections.abc import Callable

from workbench.dialect.identification import SURE, arabic_keys, dialect_odds
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC
from workbench.text.script import bare
from workbench.text.words import word_texts

# The log-odds under which a word alone is a weak sign, and how often Standard text has a word of its own.
_WEAK, _USUAL = 2.0, 10
# The log-odds under which a sentence needs a word that is not Standard, and those that such a word must have.
_LIKELY, _LEANING = 2.2, 1.0


def is_dialect(text: str, is_standard: Callable[[str], bool]) -> bool:
    """`is_standard` says whether the Standard lexicon has a word as it is spelled, and is asked only in doubt."""
    if not _reads_as_dialect(text):
        return False
    # Full names are no evidence: Standard text lacks most of them, and Huda has the letters of "this".
    text = _without_full_names(text)
    return _reads_as_dialect(text) and (dialect_odds(text) > _LIKELY or _has_a_dialect_word(text, is_standard))


def _has_a_dialect_word(text: str, is_standard: Callable[[str], bool]) -> bool:
    """Pronouns and the first and second persons lean to dialect, but letters and deeds are full of them too."""
    return any(dialect_odds(word) > _LEANING and not is_standard(word) for word in word_texts(bare(text)))


def _without_full_names(text: str) -> str:
    from workbench.facts.names.reading import names_in

    return edited(text, ((name.start, name.end, "") for name in names_in(text, ARABIC) if len(name.parts) > 1))


def _reads_as_dialect(text: str) -> bool:
    odds = dialect_odds(text)
    return odds > 0 and (odds >= SURE or not _rests_on_a_standard_word(text))


def _rests_on_a_standard_word(text: str) -> bool:
    """Whether the only sign of dialect is a weak one, which Standard Arabic has too: شمسية is "solar" there."""
    from workbench.language import usage

    words = arabic_keys(text)
    sign = max(words, key=dialect_odds)
    if dialect_odds(sign) >= _WEAK or dialect_odds(" ".join(word for word in words if word != sign)) > 0:
        return False
    return any(usage.count(word) >= _USUAL for word in word_texts(bare(text)) if sign in arabic_keys(word))
