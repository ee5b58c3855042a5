"""Whether a sentence is on the subject of a large memory, which knows most words of any sentence.

Its phrases make drafts worse where it knows few of the sentence's words together, and better where it knows many.
"""

from itertools import pairwise

from workbench.aligner.word_evidence import is_content_word
from workbench.learning.phrases.learned import Learned
from workbench.learning.phrases.tokenising import is_clitic

LARGE = 10_000
"""In units."""
_LEAST_SHARE = 0.5


def is_on_subject(learned: Learned, source: str) -> bool:
    """Whether the memory has half of the source's pairs of neighbouring content words, or its recent units any."""
    tokens, language = [token.text for token in learned.source_tokens(source)], learned.method.languages.source
    content = [
        at
        for at, token in enumerate(tokens)
        if token[0].isalpha() and not is_clitic(token) and is_content_word(token, language, None)
    ]
    pairs = [tokens[first : last + 1] for first, last in pairwise(content)]
    for index, *_ in learned.table.parts:
        known = sum(bool(index.source.find(pair)) for pair in pairs)
        if known >= (_LEAST_SHARE * len(pairs) if len(index.units) > LARGE else 1):
            return True
    return False
