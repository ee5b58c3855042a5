"""Converting an OPUS-MT release zip into a model that CTranslate2 runs."""

import filecmp
import json
import re
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

import yaml

from workbench.engines.model import Model
from workbench.errors import UserError
from workbench.text.languages import LanguagePair, known_language, primary_language

MAX_UNPACKED_GB = 8
_TARGET_TOKEN = re.compile(r">>([a-z]{2,3})<<")


def convert_release(release: Path, folder: Path, languages: LanguagePair | None = None) -> Model:
    """Write the release into `folder` in int8. `languages` overrides what the release says it translates."""
    from ctranslate2.converters import OpusMTConverter

    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        unpacked = _unpack(release, Path(scratch))
        try:
            OpusMTConverter(str(unpacked)).convert(str(folder), quantization="int8", force=True)
        except (ValueError, KeyError, TypeError, NotImplementedError, zipfile.BadZipFile, yaml.YAMLError) as error:
            raise UserError("the model cannot be converted ({cause}).", cause=" ".join(str(error).split())) from error
        shutil.copy(unpacked / "source.spm", folder)
        shared_pieces = filecmp.cmp(unpacked / "source.spm", unpacked / "target.spm", shallow=False)
        if not shared_pieces:
            shutil.copy(unpacked / "target.spm", folder)
        for credit in ("README.md", "LICENSE"):
            if (unpacked / credit).is_file():
                shutil.copy(unpacked / credit, folder)
        tokens = _target_tokens(folder)
        sources, targets = ([languages.source], [languages.target]) if languages else _languages(unpacked, release)
    targets = targets or list(tokens)
    # A model that can be asked for several languages, and names no source, is taken to read them all.
    sources = sources or (targets if len(tokens) > 1 else [])
    if not sources or not targets:
        raise UserError("the release does not say which languages it translates. Give them with --from and --to.")
    model = Model(
        folder,
        tuple(sources),
        {target: tokens.get(target, "") for target in targets},
        target_pieces="source.spm" if shared_pieces else "target.spm",
    )
    model.save()
    return model


def _unpack(release: Path, scratch: Path) -> Path:
    try:
        with zipfile.ZipFile(release) as archive:
            members = {PurePosixPath(entry.filename).name: entry for entry in archive.infolist() if not entry.is_dir()}
            if sum(entry.file_size for entry in members.values()) > MAX_UNPACKED_GB * 2**30:
                raise UserError("it unpacks to more than the limit of {limit} GB.", limit=MAX_UNPACKED_GB)
            _require(members, "decoder.yml", "source.spm", "target.spm")
            decoder = yaml.safe_load(archive.read(members["decoder.yml"]))
            _require(members, *decoder["models"][:1], *decoder["vocabs"])
            for name, entry in members.items():
                if re.fullmatch(r"[\w+][\w.+-]*", name):
                    with archive.open(entry) as packed, (scratch / name).open("wb") as file:
                        shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, yaml.YAMLError, KeyError, TypeError, RuntimeError) as error:
        raise UserError("this is not a whole OPUS-MT release zip. Download it again.") from error
    return scratch


def _require(members: dict[str, zipfile.ZipInfo], *names: str) -> None:
    for name in names:
        if name not in members:
            raise UserError("this is not an OPUS-MT release with SentencePiece models: it has no {name}.", name=name)


def _target_tokens(folder: Path) -> dict[str, str]:
    """Whether a model needs `>>ara<<` shows in its vocabulary, and not in its metadata."""
    vocabulary = json.loads(next(folder.glob("s*_vocabulary.json")).read_bytes())
    # In reverse, so that `ara` wins over `arb` where a model has both.
    found = filter(None, map(_TARGET_TOKEN.fullmatch, sorted(vocabulary, reverse=True)))
    return {primary_language(token[1]) or token[1]: token[0] for token in found}


def _languages(unpacked: Path, release: Path) -> tuple[list[str], list[str]]:
    """From the release's card, or else from a name such as `eng-ara` in the card or in the file's path."""
    card = "".join(path.read_text("utf-8", "replace") for path in unpacked.glob("README.md"))
    listed = [re.search(rf"{side} language\(s\): *(.+)", card) for side in ("source", "target")]
    if listed[0] and listed[1]:
        return _primary(listed[0][1]), _primary(listed[1][1])
    for text in (card, release.name, release.parent.name):
        for pair in re.finditer(r"(?<![a-z])(?=([a-z]{2,3})[-_]([a-z]{2,3})(?![a-z]))", text.lower()):
            source, target = known_language(pair[1]), known_language(pair[2])
            if source and target:
                return [source], [target]
    return [], []


def _primary(tags: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(primary_language, tags.split()))))
