"""From a model as it is published to one that the workbench runs: OPUS-MT, Hugging Face or CTranslate2's own."""

import filecmp
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import yaml

from workbench.errors import UserError
from workbench.models import hub
from workbench.models.families import PIECE_FILES, described
from workbench.models.model import DESCRIPTION, Model
from workbench.models.weights import with_start_token, write_in_eight_bits
from workbench.text.languages import LanguagePair

_CREDITS = ("README.md", "LICENSE")


def converted(origin: Path, folder: Path, names: Sequence[str] = (), languages: LanguagePair | None = None) -> Model:
    """Make the new `folder` a model. `names` are those that it came under, which may tell its languages."""
    with _converting():
        if (origin / "decoder.yml").is_file():
            _from_opus(origin, folder)
        elif (origin / "model.bin").is_file():
            folder.mkdir()
            write_in_eight_bits(origin, folder)
            _copy(origin, folder, "config.json", *(path.name for path in origin.glob("*_vocabulary.*")))
        elif (origin / "config.json").is_file():
            hub.convert(origin, folder)
        else:
            raise UserError("this is no model or lexicon: it has no decoder.yml, model.bin or morphology.db.")
        _copy(origin, folder, *PIECE_FILES, *_CREDITS)
        sides = folder / "source.spm", folder / "target.spm"
        if all(side.is_file() for side in sides) and filecmp.cmp(*sides, shallow=False):
            sides[1].unlink()
        if (origin / DESCRIPTION).is_file() and not languages:
            _copy(origin, folder, DESCRIPTION)
        else:
            described(folder, origin, names, languages).save()
        for name, data in with_start_token(folder).items():
            (folder / name).write_bytes(data)
    return Model.read(folder)


def _from_opus(origin: Path, folder: Path) -> None:
    from ctranslate2.converters import MarianConverter

    decoder = yaml.safe_load((origin / "decoder.yml").read_bytes())
    weights, *vocabularies = (origin / Path(name).name for name in (decoder["models"][0], *decoder["vocabs"]))
    for path in (origin / "source.spm", origin / "target.spm", weights, *vocabularies):
        if not path.is_file():
            raise UserError("this is not a whole OPUS-MT release with SentencePiece: it has no {name}.", name=path.name)
    for at, path in enumerate(vocabularies):
        # Some releases list their pieces one a line, where the converter reads only `piece: number`.
        if path.suffix not in (".yml", ".yaml"):
            pieces = (line.split("\t")[0] for line in path.read_text("utf-8").removesuffix("\n").split("\n"))
            quoted = (piece.replace("'", "''") for piece in pieces)
            vocabularies[at] = folder.with_name(f"{at}.yml")
            vocabularies[at].write_text("".join(f"'{piece}': {n}\n" for n, piece in enumerate(quoted)), "utf-8")
    if not zipfile.is_zipfile(weights):
        raise ValueError(f"{weights.name} is damaged")
    MarianConverter(str(weights), list(map(str, vocabularies))).convert(str(folder), quantization="int8")


@contextmanager
def _converting() -> Iterator[None]:
    try:
        yield
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RuntimeError,
        zipfile.BadZipFile,
        yaml.YAMLError,
    ) as error:
        raise UserError("the model cannot be converted ({cause}).", cause=" ".join(str(error).split())[:200]) from error


def _copy(origin: Path, folder: Path, *names: str) -> None:
    for name in names:
        if (origin / name).is_file():
            shutil.copyfile(origin / name, folder / name)
