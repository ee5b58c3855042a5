"""Telling from a converted model's files which family it is of, and how it is asked for each language."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from workbench.errors import UserError
from workbench.models.model import Family, Model, vocabulary
from workbench.text.languages import ENGLISH, LanguagePair, known_language, language_name, primary_language

_TARGET_PIECES = {"source.spm": "target.spm", "src.spm.model": "tgt.spm.model"}
"""OPUS-MT and quickmt cut each side with a SentencePiece model of its own."""
_SOURCE_PIECES = (*_TARGET_PIECES, "joint.spm.model", "sentencepiece.bpe.model", "spiece.model")
PIECE_FILES = (*_SOURCE_PIECES, *_TARGET_PIECES.values())
_TOKENS = {
    Family.MARIAN: re.compile(r">>([a-z]{2,3})<<"),
    Family.M2M100: re.compile(r"__([a-z]{2,3})__|([a-z]{3})_[A-Z][a-z]{3}"),
    Family.T5: re.compile(r"<2([a-z]{2,3})>"),
}
_T5_TASK = re.compile(r"translation_en_to_([a-z]{2})")


def described(folder: Path, origin: Path, names: Sequence[str], languages: LanguagePair | None) -> Model:
    """The model in `folder`, converted from `origin`. `languages` overrides what its files and `names` say."""
    pieces = [name for name in _SOURCE_PIECES if (folder / name).is_file()]
    if not pieces:
        wanted = ", ".join(_SOURCE_PIECES)
        raise UserError("it has no SentencePiece model. One of these is needed: {names}.", names=wanted)
    target_pieces = _TARGET_PIECES.get(pieces[0], pieces[0])
    known = vocabulary(folder, "source")
    tokens = {family: _language_tokens(known, pattern) for family, pattern in _TOKENS.items()}
    family = Family.T5 if pieces[0] == "spiece.model" else Family.M2M100 if tokens[Family.M2M100] else Family.MARIAN
    asking = tokens[family]
    if languages:
        sources, targets = [languages.source], [languages.target]
    elif family is Family.MARIAN:
        sources, targets = _stated_languages(origin, names)
        # A model that can be asked for several languages, and names no source, is taken to read them all.
        sources, targets = sources or list(asking) * (len(asking) > 1), targets or list(asking)
    else:
        sources = targets = [language for language in asking if known_language(language)]
    if family is Family.T5 and not asking:
        asking = _instructions(origin, languages)
        sources, targets = sources or [ENGLISH], list(asking)
    # OPUS-MT's Arabic models list dialects too, which nobody translates a document into.
    sources, targets = ([each for each in side if known_language(each)] or side for side in (sources, targets))
    if not sources or not targets:
        raise UserError("it does not say which languages it translates. Give them with --from and --to.")
    needed = [*sources, *targets] if family is Family.M2M100 else targets if family is Family.T5 else []
    if unknown := [language for language in needed if language not in asking]:
        raise UserError("the model has no token for the language {language}.", language=unknown[0])
    return Model(
        folder,
        tuple(sources),
        {target: asking.get(target, "") for target in targets},
        source_pieces=pieces[0],
        target_pieces=target_pieces if (folder / target_pieces).is_file() else pieces[0],
        family=family,
        source_tokens={source: asking[source] for source in sources} if family is Family.M2M100 else {},
    )


def _language_tokens(pieces: list[str], pattern: re.Pattern[str]) -> dict[str, str]:
    """Whether a model needs `>>ara<<` shows in its vocabulary, and not in its metadata."""
    # In reverse, so that `ara` wins over `arb`, and `arb_Arab` over `arb_Latn`, where a model has both.
    found = sorted(filter(None, map(pattern.fullmatch, pieces)), key=lambda token: token[0], reverse=True)
    return {primary_language(tag := token[token.lastindex or 0]) or tag: token[0] for token in found}


def _instructions(origin: Path, languages: LanguagePair | None) -> dict[str, str]:
    tasks = json.loads((origin / "config.json").read_bytes()).get("task_specific_params") or {}
    listed = {task[1]: tasks[task[0]]["prefix"].strip() for task in filter(None, map(_T5_TASK.fullmatch, tasks))}
    if languages is None:
        return listed
    own = listed.get(languages.target) if languages.source == ENGLISH else None
    return {
        languages.target: own or f"translate {language_name(languages.source)} to {language_name(languages.target)}:"
    }


def _stated_languages(origin: Path, names: Sequence[str]) -> tuple[list[str], list[str]]:
    """From the model's card, or else from a name such as `eng-ara` in its path or its card."""
    card = "".join(path.read_text("utf-8", "replace") for path in origin.glob("README.md"))
    listed = [re.search(rf"{side} language(?:\(s\)|s): *(.+)", card) for side in ("source", "target")]
    if listed[0] and listed[1]:
        return _primary(listed[0][1]), _primary(listed[1][1])
    for text in (*names, card):
        for pair in re.finditer(r"(?<![a-z])(?=([a-z]{2,3})[-_]([a-z]{2,3})(?![a-z]))", text.lower()):
            source, target = known_language(pair[1]), known_language(pair[2])
            if source and target:
                return [source], [target]
    return [], []


def _primary(tags: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(primary_language, tags.replace(",", " ").split()))))
