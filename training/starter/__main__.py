"""The steps that make the starter model. Its card, `models/starter/README.md`, gives their order."""

from itertools import chain, islice
from pathlib import Path
from random import Random

import click
from sacrebleu import corpus_chrf

from benchmarks.corpora import DIRECTIONS, document_rows, facing, unseen_sets
from training.corpora import read_text
from training.starter import specialising, texts, weights
from training.starter.additions import additions
from training.starter.schedule import Rate, Schedule
from training.starter.shortlist import write_shortlist
from training.starter.texts import Pair
from workbench.models.model import Model
from workbench.models.neural import NeuralEngine
from workbench.shipped import MODELS
from workbench.text.languages import ARABIC, ENGLISH

_FOLDER, _NEW = click.Path(exists=True, file_okay=False, path_type=Path), click.Path(path_type=Path)
_TEXT = click.Path(exists=True, dir_okay=False, path_type=Path)
_CHECKED, _CHECKED_DOCUMENTS = 500, 6
_pairs_option = click.option("--pairs", "most", type=int, help="Take only so many of the bitext, to try a step out.")


@click.group(help=__doc__)
def steps() -> None:
    pass


@steps.command()
@click.argument("base", type=_FOLDER)
@click.argument("folder", type=_NEW)
@_pairs_option
def begin(base: Path, folder: Path, most: int | None) -> None:
    """Make an untrained model of the MiniLM in BASE. Needs safetensors and protobuf."""
    from training.starter import beginning

    beginning.begin(
        base, [side for pair in islice(texts.bitext(), most) for side in (pair.english, pair.arabic)], folder
    )
    write_shortlist(folder)


@steps.command()
@click.argument("origin", type=_FOLDER)
@click.argument("folder", type=_NEW)
@click.option("--seconds", type=float, required=True)
@click.option("--arabic", type=_TEXT, help="Sentences to back-translate, one a line, compressed with xz.")
@click.option("--english", type=_TEXT, help="The same in English.")
@click.option("--further", is_flag=True, help="Add manuals, names, facts, stand-ins and unknown characters.")
@click.option("--batch", default=32_768, help="In pieces.")
@_pairs_option
def train(
    origin: Path,
    folder: Path,
    seconds: float,
    arabic: Path | None,
    english: Path | None,
    further: bool,
    batch: int,
    most: int | None,
) -> None:
    """Train the model in ORIGIN for a round. Needs torch."""
    from training.starter import rounds

    chance, pairs = Random(0), list(islice(texts.bitext(), most))
    chance.shuffle(pairs)
    count = min(_CHECKED, len(pairs) // 20)
    checks, pairs = pairs[:count], pairs[count:]
    more = list(additions(pairs, chance)) if further else []
    pairs += chance.sample(more, min(len(more), most or len(more)))
    for language, path in ((ARABIC, arabic), (ENGLISH, english)):
        pairs += texts.back_translated(origin, read_text(path).split("\n")[:most], language) if path else ()
    held_out = chain(*unseen_sets().values(), ((pair.english, pair.arabic) for pair in checks))
    rounds.train(origin, texts.without(held_out, pairs), checks, folder, Schedule(seconds, batch))


@steps.command()
@click.argument("origin", type=_FOLDER)
@click.argument("folder", type=_NEW)
@click.option("--seconds", type=float, required=True)
@click.option("--rate", default=2.5e-4, help="The peak learning rate.")
@click.option("--arabic", type=_TEXT, required=True, help="Sentences to rehearse, one a line, compressed with xz.")
def specialise(origin: Path, folder: Path, seconds: float, rate: float, arabic: Path) -> None:
    """Teach the model in ORIGIN the language of translators' documents. Needs torch, and no GPU."""
    from training.starter import rounds

    tested = [(row.english, row.arabic) for row in document_rows()]
    held_out = [*chain(*unseen_sets().values()), *tested]
    rounds.train(
        origin,
        texts.without(held_out, specialising.learned()),
        [Pair(*pair) for pair in tested[::_CHECKED_DOCUMENTS]],
        folder,
        Schedule(seconds, 768, Rate(rate / 2, 40), Rate(rate, 40)),
        texts.without(held_out, specialising.rehearsed(origin, read_text(arabic).split("\n"), Random(0))),
    )


@steps.command()
@click.argument("origin", type=_FOLDER)
@click.argument("specialised", type=_FOLDER)
@click.argument("folder", type=_NEW)
@click.option("--share", default=0.75, help="That of the specialised weights.")
def blend(origin: Path, specialised: Path, folder: Path, share: float) -> None:
    """Interpolate the weights from before and after `specialise`, which wins back what it cost on general prose."""
    before, after = weights.read(origin), weights.read(specialised)
    weights.write({name: before[name] * (1 - share) + after[name] * share for name in before}, origin, folder)


@steps.command()
@click.argument("folder", type=_FOLDER)
@click.option("--every", default=1, help="Take each Nth sentence, to try the step out.")
def compare(folder: Path, every: int) -> None:
    """Fail if a model's chrF is below the shipped one's on FLORES dev or TICO-19, in either direction."""
    engines, falls = [NeuralEngine(Model.read(each)) for each in (MODELS / "starter", folder)], False
    for name, pairs in unseen_sets().items():
        for languages in DIRECTIONS:
            sources, references = zip(*facing(pairs[::every], languages), strict=True)
            old, new = (corpus_chrf(each.translate(sources, languages), [references]).score for each in engines)
            click.echo(f"{name} {languages}: chrF {new:.2f}, against {old:.2f}")
            falls |= new < old
    if falls:
        raise click.ClickException("It is worse than the shipped model.")


@steps.command()
@click.argument("folder", type=_FOLDER)
def shortlist(folder: Path) -> None:
    """Write which pieces a quick search considers."""
    write_shortlist(folder)


if __name__ == "__main__":
    steps()
