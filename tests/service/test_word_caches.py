"""The caches that every word of a sitting passes through are soon full, and then take no more memory."""

import gc
import sys
from itertools import islice, product

from workbench.dialect.identification import Classifier
from workbench.facts.names.gazetteer import key_of
from workbench.facts.names.people import in_arabic
from workbench.facts.names.romanisation import spells

FIRST, FURTHER = 9000, 2000


def test_new_words_take_no_memory_once_a_days_vocabulary_has_been_met():
    words, classifier = map("".join, product("بتجدرسكلمن", repeat=5)), Classifier({})

    def meet(count):
        for word in islice(words, count):
            key_of(word), in_arabic(word), classifier._of_word(word), spells(word, "")
        gc.collect()
        return sys.getallocatedblocks()

    full = meet(FIRST)
    assert meet(FURTHER) - full < FURTHER / 2
