"""All the inflected forms of a lemma, as a table."""

from collections.abc import Mapping
from itertools import product

from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import CLITICS
from workbench.morphology.inflection.choices import Paradigm
from workbench.morphology.inflection.reinflection import commonest, reinflect
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.reading import Reading

_GENDERS_AND_NUMBERS = [{"gen": gen, "num": num} for gen, num in product("mf", "sdp")]
_SUBJECTS = [
    {name: value for name, value in zip(("per", "gen", "num"), subject, strict=True) if value != "-"}
    for subject in ("3ms", "3fs", "3md", "3fd", "3mp", "3fp", "2ms", "2fs", "2-d", "2mp", "2fp", "1-s", "1-p")
]
_TENSES = [
    {"asp": "p", "vox": "a"},
    *({"asp": "i", "vox": "a", "mod": mood} for mood in "isj"),
    {"asp": "c"},
    {"asp": "p", "vox": "p"},
    {"asp": "i", "vox": "p", "mod": "i"},
]
_STATES_AND_CASES = [{"stt": state, "cas": case} for state, case in product("idc", "nag")]


def paradigm(morphology: Morphology, reading: Reading) -> Paradigm:
    """Without clitics, and without empty rows and columns. A word that cannot inflect has none."""
    bare = {name: "na" if getattr(reading, name) == "na" else "0" for name in CLITICS}
    is_verb = reading.pos == "verb"
    forms = morphology.forms(reading.lemma_id, pos=reading.pos, **bare)
    if not is_verb:
        forms += morphology.forms(reading.lemma_id, pos=reading.pos, **bare | {"prc0": ARTICLE})
    rows, columns = (_SUBJECTS, _TENSES) if is_verb else (_GENDERS_AND_NUMBERS, _STATES_AND_CASES)
    cells = [[_cell(forms, {**row, **column}) for column in columns] for row in rows]
    kept_rows = [place for place, row in enumerate(cells) if any(row)]
    kept = [place for place, column in enumerate(zip(*cells, strict=True)) if any(column)]
    return Paradigm(
        [rows[row] for row in kept_rows],
        [columns[column] for column in kept],
        [[cells[row][column] for column in kept] for row in kept_rows],
    )


def with_clitics_of(morphology: Morphology, form: Reading, word: Reading) -> Reading:
    """A form from the table with as many of a word's clitics as it can take. Its own article stays as it is."""
    for name in ("prc2", "prc1", *["enc0"] * (form.stt in ("c", "na"))):
        if getattr(word, name) not in ABSENT:
            form = reinflect(morphology, form, **{name: getattr(word, name)}) or form
    return form


def _cell(forms: list[Reading], values: Mapping[str, str]) -> list[Reading]:
    """A form that shows no case or mood stands in where its stem has no marked one, as with a final alif."""
    ending = {name: value for name, value in values.items() if name in ("cas", "stt", "mod")}
    fitting = [
        form
        for form in forms
        if all(getattr(form, name) == value for name, value in values.items() if name not in ending)
        if (form.prc0 == ARTICLE) == (values.get("stt") == "d")
    ]
    marked = [form for form in fitting if all(getattr(form, name) == value for name, value in ending.items())]
    unmarked = [form for form in fitting if all(getattr(form, name) in ABSENT for name in ending.keys() - {"stt"})]
    return commonest(list({form.vowelled: form for form in marked or unmarked}.values()))
