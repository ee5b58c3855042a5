"""How a reading is put into words and colours."""

from dataclasses import replace
from functools import lru_cache

from workbench.gui.features.morphology.lettering import Phrase
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.cards import SMALL, Line, caption
from workbench.gui.wording import interface_language, tr
from workbench.morphology.entries import CLITICS
from workbench.morphology.feature_names import inflection_names, value_name, word_class
from workbench.morphology.measures import measure
from workbench.morphology.morphemes import Morpheme, Role
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_buckwalter
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import DIACRITICS, KASHIDA

ROLE_COLOURS = {
    Role.CONJUNCTION: "machine",
    Role.PARTICLE: "warning",
    Role.ARTICLE: "accent",
    Role.PRONOUN: "chip",
}


def arabic(text: str, colour: str = "text", scale: float = 1.0) -> Line:
    return Line(text, ARABIC, colour=colour, scale=scale)


def latin(text: str, colour: str = "text", scale: float = SMALL) -> Line:
    return Line(text, ENGLISH, colour=colour, scale=scale)


@lru_cache(256)
def coloured(reading: Reading, scale: float) -> Line:
    """The vowelled word with its clitics in colour."""
    word = reading.vowelled
    inks = [
        Highlight(morpheme.start, morpheme.end, ROLE_COLOURS[morpheme.role], Stroke.INK)
        for morpheme in replace(reading, word=word).morphemes
        if morpheme.role in ROLE_COLOURS and morpheme.end > morpheme.start
    ]
    return Line(word, ARABIC, tuple(inks), scale=scale)


def class_line(reading: Reading) -> Line:
    name = word_class(reading, interface_language())
    if reading.is_dialect:
        return caption(tr("dialect {word_class}", word_class=name), "machine")
    return caption(tr("{word_class}?", word_class=name), "warning") if reading.is_guess else caption(name)


def gloss(reading: Reading) -> str:
    return ", ".join(reading.senses)


def description(reading: Reading, *, raw: bool) -> list[list[Phrase]]:
    """The inspector's paragraphs, each a list of phrases that wrap as wholes."""
    has_equivalent = reading.is_dialect and reading.lex != reading.spelling
    facts = [
        (tr("In Standard Arabic") if has_equivalent else tr("Lemma"), reading.lex),
        (tr("Root"), reading.root.replace(".", " ")),
        (tr("Pattern"), measure(reading)),
    ]
    morphemes = [each for each in reading.morphemes if each.form]
    senses = [line for sense in reading.senses for line in (latin("·", "muted"), latin(sense, scale=0.93))]
    paragraphs: list[list[Phrase]] = [
        [[caption(name), arabic(value)] for name, value in facts if value],
        [[caption(tr("A guess: the lexicon does not have this word."), "warning")]] if reading.is_guess else [],
        [[line] for line in senses[1:]],
        _raw_features(reading) if raw else _plain_features(reading),
        [_morpheme(each, reading) for each in morphemes] * (len(morphemes) > 1),
        [[caption(tr("Buckwalter")), latin(to_buckwalter(reading.diac))]],
        [[latin(to_buckwalter(piece), "muted")] for piece in reading.bw.split("+") if raw],
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _plain_features(reading: Reading) -> list[Phrase]:
    language = interface_language()
    names = [caption(name, "text") for name in inflection_names(reading, language)]
    *others, last = caption(word_class(reading, language), "accent"), *names
    comma = "،" if language == ARABIC else ","
    return [*([replace(line, text=f"{line.text}{comma}")] for line in others), [last]]


def _raw_features(reading: Reading) -> list[Phrase]:
    return [[latin(f"{name}:{value}")] for name, value in reading.features._asdict().items()]


def _morpheme(morpheme: Morpheme, reading: Reading) -> Phrase:
    seat = KASHIDA * (morpheme.form[0] in DIACRITICS)
    form = arabic(seat + morpheme.form, ROLE_COLOURS.get(morpheme.role, "text"))
    if interface_language() == ARABIC and morpheme.role in ROLE_COLOURS:
        values = {name: getattr(reading, name) for name in CLITICS}
        latin_form = to_buckwalter(morpheme.form)
        named = (name for name, value in values.items() if value.startswith(f"{latin_form}_"))
        if feature := "enc0" if morpheme.role is Role.PRONOUN else next(named, None):
            return [form, caption(value_name(feature, values[feature], ARABIC))]
    meaning = "".join(reading.senses[:1]) if morpheme.role is Role.STEM else morpheme.meaning
    return [form, latin(meaning, "muted")]
