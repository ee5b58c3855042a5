"""Whether a text is in a dialect: the classifier's odds, weighed against how Standard Arabic uses its words."""

from workbench.dialect.identification import SURE, arabic_keys, dialect_odds
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC
from workbench.text.script import bare
from workbench.text.words import word_texts

# The log-odds under which a word alone is a weak sign, and how often Standard text has a word of its own.
_WEAK, _USUAL = 2.0, 10


def is_dialect(text: str) -> bool:
    """People's full names are no evidence: Standard text lacks most of them, and Huda has the letters of "this"."""
    return _reads_as_dialect(text) and _reads_as_dialect(_without_full_names(text))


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
