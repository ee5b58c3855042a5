"""A word with some features changed, all others kept as far as they can be, and the spelling right."""

import re
from dataclasses import replace

from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import CLITICS
from workbench.morphology.inflection.sources import ABSENT, ARTICLE, PRONOUNS, sources
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.table import body_of, times_seen
from workbench.text.buckwalter import to_arabic, to_buckwalter

_NEVER_DRIFT = ("per", "asp", "vox", "num")
_PRICES = {"pos": 20, "gen": 8, "stt": 3, "cas": 2, "mod": 2}
_SEAT_CASES = dict(zip(to_arabic("&'}"), "nag", strict=True))
_LONG_VOWEL_CASES = dict(zip(to_arabic("wAy"), "nag", strict=True))
_FIVE_NOUNS = frozenset(to_arabic(">ab >ax Ham").split())
_CHANGING_END = re.compile("[aiu]?[AYwy'>&}|]?o?$")


def reinflect(morphology: Morphology, reading: Reading, /, **changes: str) -> Reading | None:
    """The best form with these values in CAMeL's names, such as `num="p"` or `prc1="li_prep"`. None if there is none.

    A pronoun may be given without its function (`enc0="3ms"`). What a change implies follows: a pronoun takes the
    article's place, and a preposition brings the genitive.
    """
    return next(iter(reinflections(morphology, reading, **changes)), None)


def reinflections(morphology: Morphology, reading: Reading, /, **changes: str) -> list[Reading]:
    """`reinflect`'s form, and then those of other spellings that fit as well, such as a second plural."""
    if not reading.is_arabic:
        return []
    wanted = _wanted(reading, changes)
    # The first person has no gender, and the imperative has only the second.
    fixed = {*_NEVER_DRIFT, *changes} - set(CLITICS) - ({"gen"} if wanted["per"] == "1" != reading.per else set())
    for forms in sources(morphology, reading, wanted):
        priced = [
            (_price(form, reading, wanted), form)
            for form in forms
            if all(wanted[name] in ("u", getattr(form, name)) for name in fixed)
        ]
        if priced:
            least = min(price for price, _ in priced)
            cheapest = {form.word: form for price, form in reversed(priced) if price == least}
            return commonest(list(cheapest.values())[::-1])
    return []


def commonest(forms: list[Reading]) -> list[Reading]:
    """Rival forms by how often a corpus had them. Those that it never had are left out, unless it had none."""
    seen = sorted(filter(_commonness, forms), key=_commonness, reverse=True) if len(forms) > 1 else []
    return seen or forms


def in_form_of(morphology: Morphology, lemma: Reading | str, model: Reading) -> Reading | None:
    """A lemma in the form of another word: with its clitics, number, case, person and so on.

    The lemma is any of its readings, or a word. A noun keeps its own gender.
    """
    if isinstance(lemma, str):
        readings = morphology.readings(lemma)
        exact = [each for each in readings if lemma in (each.lex, each.lemma_id)] or readings
        lemma = next((each for each in exact if (each.pos == "verb") == (model.pos == "verb")), exact[0])
    names = [*CLITICS, "num", "per", "asp", "vox", *["gen"] * (not lemma.pos.startswith("noun"))]
    changes = {
        name: value.partition("_")[0] if name == "enc0" and value[0].isdigit() else value
        for name in names
        if (value := getattr(model, name)) not in ("na", "u") and getattr(lemma, name) != "na"
    }
    ending = {name: getattr(model, name) for name in ("cas", "stt", "mod") if getattr(lemma, name) != "na"}
    return reinflect(morphology, with_features(lemma, ending), **changes)


def with_features(reading: Reading, values: dict[str, str]) -> Reading:
    """A reading that claims these values, so that reinflecting it keeps them where the lexicon can."""
    return replace(reading, features=reading.features._replace(**values))


def _wanted(reading: Reading, changes: dict[str, str]) -> dict[str, str]:
    implied: dict[str, str] = {}
    is_verb, pronoun = reading.pos == "verb", changes.get("enc0", "0")
    if pronoun in PRONOUNS:
        kind = "dobj" if is_verb else "poss" if reading.pos.startswith(("noun", "adj")) else "pron"
        changes = {**changes, "enc0": f"{pronoun}_{reading.enc0.partition('_')[2] or kind}"}
    if pronoun not in ABSENT and reading.prc0 == ARTICLE:
        implied["prc0"] = "0"
    if changes.get("prc0") == ARTICLE and reading.enc0 not in ABSENT:
        implied["enc0"] = "0"
    if is_verb and "asp" in changes:
        implied |= {"prc1": "0", "mod": reading.mod if changes["asp"] == reading.asp else "i"}
        implied |= {"per": "2", "vox": "a"} if changes["asp"] == "c" else {}
    if is_verb and changes.get("prc1", "0") not in ABSENT:
        implied["mod"] = {"sa_fut": "i", "li_jus": "j"}.get(changes["prc1"], "s")
    elif changes.get("prc1", "").endswith("_prep") and reading.cas != "na":
        implied["cas"] = "g"
    wanted = reading.features._asdict() | implied | changes
    if reading.stt != "na" and (wanted["prc0"], wanted["enc0"]) != (reading.prc0, reading.enc0):
        state = "d" if wanted["prc0"] == ARTICLE else "i" if wanted["enc0"] in ABSENT else "c"
        wanted["stt"] = changes.get("stt", state)
    return wanted


def _price(form: Reading, reading: Reading, wanted: dict[str, str]) -> float:
    """How far a form is from what was asked for and from the word as it was."""
    price: float = 0
    for name, cost in _PRICES.items():
        value = getattr(form, name)
        if value != wanted[name]:
            # Where the text shows no case or mood, the oblique ending and the indicative are the likelier ones.
            price += cost * (0.5 if value == "u" else 0.75 if (name, value) in (("cas", "g"), ("mod", "i")) else 1)
    is_pronoun = reading.pos.startswith("pron")
    if all(wanted[name] == getattr(reading, name) for name in ("num", "asp", "vox", *["gen"] * is_pronoun)):
        price += (form.stem.diac != reading.stem.diac) * (0.25 if _core(form) == _core(reading) else 5)
    if shown := _case_in_stem(form):
        price += 4 * (shown != wanted["cas"].replace("u", "g"))
    # A defective noun drops its ya when it is indefinite, as in qADK.
    is_defective = not is_pronoun and form.stem.diac.endswith(to_arabic("iy")) and not form.suffix.letters
    return price + 3 * (is_defective and wanted["stt"] == "i")


def _case_in_stem(form: Reading) -> str:
    """The case that a stem's last letter shows before a pronoun: by a hamza's seat, or by a long vowel."""
    if not form.enc0.endswith("poss") or form.enc0 == "1s_poss":
        return ""
    stem = form.stem.letters
    if form.lex in _FIVE_NOUNS and form.num == "s":
        return _LONG_VOWEL_CASES.get(stem[-1], "none")
    return _SEAT_CASES.get(stem[-1], "") if stem[-2:-1] == to_arabic("A") else ""


def _core(reading: Reading) -> str:
    """A stem without a final weak letter or hamza, which may change before a suffix."""
    return _CHANGING_END.sub("", to_buckwalter(reading.stem.diac))


def _commonness(form: Reading) -> int:
    return times_seen(body_of(form)[1].base)
