"""From a scheme's tokens back to whole words, restoring reduced spelling in the same search."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from workbench.errors import UserError
from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.cues import CueModel, choice_of, cues, levelled, required_particle, required_seat
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.scheme import Scheme
from workbench.morphology.schemes.spellings import Group, Speller, Spelling
from workbench.morphology.schemes.table import STATISTICS
from workbench.statistics.ngrams import NgramModel, State
from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic

# Nearly one word in five has a ta marbuta, so this many without one are no accident.
_WORDS_TO_MISS_TA_MARBUTA = 50
_TRUST = 0.4
"""The weight of the ranker's view of the context, beside the trigram model's."""

_Path = tuple[float, "tuple[Spelling, _Path] | None"]


class Desegmenter:
    def __init__(
        self,
        morphology: Morphology,
        scheme: Scheme,
        normalisation: Normalisation = Normalisation.ENRICHED,
        words_kept: int = 2048,
    ) -> None:
        """`normalisation` is that of the tokens. The words always come out enriched.

        The spellings of `words_kept` words are remembered: few, to stay small all day, unless a corpus asks for more.
        """
        if not scheme.is_reversible:
            raise UserError("{scheme} writes lemmas or tags, so its words cannot be put together.", scheme=scheme.name)
        self._morphology = morphology
        self._normalisation = normalisation
        self._spellings = lru_cache(words_kept)(Speller(morphology, scheme, normalisation).spellings)

    def join(self, line: str) -> str:
        """The line's words between spaces, as ON writes them."""
        choices = [self._spellings(group) for group in groups(self._normalisation.apply(line))]
        if all(spelling.word == options[0].word for options in choices for spelling in options[1:]):
            return " ".join(options[0].word for options in choices)
        chosen = self._likeliest(self._in_context(self._likeliest(choices), choices))
        return " ".join(spelling.word for spelling in self._with_syntax(chosen, choices))

    def _in_context(self, chosen: list[Spelling], choices: list[list[Spelling]]) -> list[list[Spelling]]:
        """The choices, each also scored by how well the ranker finds that it suits a first guess at the sentence."""
        trials = [(place, each.word) for place, options in enumerate(choices) if options[1:] for each in options]
        fits = dict(zip(trials, self._morphology.fits([each.word for each in chosen], trials), strict=True))
        return [
            [each._replace(score=each.score + _TRUST * fits.get((place, each.word), 0)) for each in options]
            for place, options in enumerate(choices)
        ]

    def _with_syntax(self, chosen: list[Spelling], choices: list[list[Spelling]]) -> list[Spelling]:
        rivals = {
            index: {choice_of(each.body): each for each in options if _is_rival(each, chosen[index])}
            for index, options in enumerate(choices)
            if choice_of(chosen[index].body)
        }
        rivals = {index: sides for index, sides in rivals.items() if len(sides) > 1}
        if rivals:
            readings = next(self._morphology.best_readings([[levelled(each.word, each.body) for each in chosen]]))
            for index, sides in rivals.items():
                body = chosen[index].body
                assert body
                scores = self._cues.scores(cues(readings, index, body))
                required = required_seat(chosen[index - 1].body if index else None, chosen[index].word, body)
                required = required or required_particle(readings, index)
                chosen[index] = sides.get(required) or sides[max(sides, key=scores.__getitem__)]
        return chosen

    def _likeliest(self, choices: list[list[Spelling]]) -> list[Spelling]:
        model = self._model
        paths: dict[State, _Path] = {model.start: (0.0, None)}
        for options in choices:
            longer: dict[State, _Path] = {}
            for state, path in paths.items():
                for spelling in options:
                    score, after = model.extend(state, spelling.units)
                    score += path[0] + spelling.score
                    if after not in longer or score > longer[after][0]:
                        longer[after] = score, (spelling, path)
            paths = longer
        _, step = paths[max(paths, key=lambda state: paths[state][0] + model.finish(state))]
        chosen = []
        while step:
            spelling, (_, step) = step
            chosen.append(spelling)
        return chosen[::-1]

    @cached_property
    def _model(self) -> NgramModel:
        return NgramModel.load(STATISTICS / "tokens.npz")

    @cached_property
    def _cues(self) -> CueModel:
        return CueModel(STATISTICS / "cues.tsv.xz")


def _is_rival(one: Spelling, other: Spelling) -> bool:
    return bool(choice_of(one.body)) and levelled(one.word, one.body) == levelled(other.word, other.body)


def groups(line: str) -> list[Group]:
    """A line's tokens, word by word. A clitic that has no Arabic word to lean on is a word itself."""
    found: list[Group] = []
    prefixes: list[str] = []
    for token in line.split():
        is_arabic = has_arabic(token)
        if is_arabic and token.endswith("+"):
            prefixes.append(token.strip("+"))
            continue
        if not is_arabic or not token.startswith("+"):
            found.append(Group(tuple(prefixes), token, ()))
        elif prefixes:
            found.append(Group(tuple(prefixes[:-1]), prefixes[-1], (token[1:],)))
        elif found and has_arabic(found[-1].host):
            found[-1] = found[-1]._replace(suffixes=(*found[-1].suffixes, token[1:]))
        else:
            found.append(Group((), token[1:], ()))
        prefixes = []
    return [*found, Group(tuple(prefixes[:-1]), prefixes[-1], ())] if prefixes else found


def normalisation_of(lines: Iterable[str]) -> Normalisation:
    """Text is reduced if none of it has a letter that reduction removes."""
    text = " ".join(lines)
    if any(letter in text for letter in to_arabic("><|Y")):
        return Normalisation.ENRICHED
    is_long = sum(map(has_arabic, text.split())) >= _WORDS_TO_MISS_TA_MARBUTA
    is_full = is_long and not any(letter in text for letter in to_arabic("p&}"))
    return Normalisation.FULLY_REDUCED if is_full else Normalisation.REDUCED
