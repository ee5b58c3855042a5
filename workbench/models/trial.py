"""The translation that a model must get through before it is installed."""

import regex

from workbench.errors import UserError
from workbench.models.model import Model
from workbench.models.neural import NeuralEngine
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

_MOST_PAIRS = 2
_UNLISTED = "Anna, Paris, 2020."
_LOOP = regex.compile(r"(.{1,20}?)\1{4}")


def try_out(model: Model) -> None:
    """Refuse a model that does not load, or whose output is plainly no translation into its language."""
    sentences = {row[0]: row[1] for row in resource_rows("engines/trial.tsv")}
    pairs = sorted(model.pairs, key=lambda pair: -len({pair.source, pair.target} & {ARABIC, ENGLISH}))
    if not pairs:
        raise UserError("a model must translate one language into another.")
    for languages in pairs[:_MOST_PAIRS]:
        sentence = sentences.get(languages.source)
        output = _translation(model, sentence or _UNLISTED, languages)
        in_target = sentences.get(languages.target)
        wrong_script = in_target and has_arabic(output) != has_arabic(in_target)
        if not word_texts(output) or _LOOP.search(output) or (sentence and (wrong_script or output == sentence)):
            raise UserError(
                "the model failed its trial translation ({pair}): it wrote “{output}”.",
                pair=languages,
                output=output[:60],
            )


def _translation(model: Model, sentence: str, languages: LanguagePair) -> str:
    try:
        return NeuralEngine(model).translate([sentence], languages)[0]
    except (UserError, RuntimeError, ValueError, IndexError) as error:
        cause = " ".join(str(error.__cause__ or error).split())[:200]
        raise UserError("the model is damaged, and does not run ({cause}).", cause=cause) from error
