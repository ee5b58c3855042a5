"""Aligning an archive: a folder of documents with a folder of their translations."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from workbench.aligner.clues import sentence_clues
from workbench.aligner.documents import AlignedFile, align_files
from workbench.aligner.file_pairing import Profile, pair_documents
from workbench.aligner.pairs import Alignment, Pair
from workbench.documents.formats import PICTURE_SUFFIXES, SUFFIXES
from workbench.errors import UserError
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.storage.file_names import unlimited
from workbench.storage.files import explained
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

MAX_FILES = 2000
"""In each folder, with those under it."""
MAX_PAIRS = 500_000
_SENTENCES_READ = 300
"""So much of a document's opening tells which other it is the translation of."""
_UNSURE_FILES = 0.8
_STEPS, _PAIRED = 1000, 300


def align_paths(
    original: Path,
    translation: Path,
    morphology: Callable[[], Morphology],
    source: str | None = None,
    target: str | None = None,
    progress: Progress = unreported,
) -> Alignment:
    """Two documents, or two folders. One folder that holds both languages may be given twice."""
    if original.is_dir() != translation.is_dir():
        raise UserError(
            "Give two documents or two folders: {first} and {second} are not.", first=original, second=translation
        )
    if not original.is_dir():
        return align_files(original, translation, morphology, source, target, progress)
    archive = _Archive(original, translation, morphology(), progress)
    languages = archive.languages(source, target)
    documents = archive.paired(languages)
    pairs: list[Pair] = []
    for done, (one, other, is_sure) in enumerate(documents):

        def within(part: int, whole: int, done: int = done) -> None:
            progress(_PAIRED + (_STEPS - _PAIRED) * (done * whole + part) // (len(documents) * whole or 1), _STEPS)

        within(0, 1)
        found = align_files(one, other, morphology, languages.source, languages.target, within).pairs
        most, origin = 1 if is_sure else _UNSURE_FILES, one.relative_to(original).as_posix()
        pairs += (replace(pair, origin=origin, confidence=min(pair.confidence, most)) for pair in found)
        if len(pairs) > MAX_PAIRS:
            raise UserError("The folders have over {limit:,} sentences. Align them in parts.", limit=MAX_PAIRS)
    if not documents:
        raise UserError("No document in {first} has a translation in {second}.", first=original, second=translation)
    paired = [(one, other) for one, other, _ in documents]
    return Alignment(pairs, languages, (original, translation), paired, sorted(archive.left_out.items()))


class _Archive:
    def __init__(self, originals: Path, translations: Path, morphology: Morphology, progress: Progress) -> None:
        self._folders = originals, translations
        self.left_out: dict[Path, UserError] = {}
        self._read: dict[Path, tuple[str, Profile]] = {}
        self._sides = [_files_in(originals, translations), _files_in(translations, originals)]
        paths = list(dict.fromkeys(path for side in self._sides for path in side))
        for done, path in enumerate(paths):
            progress(_PAIRED * done // len(paths), _STEPS)
            try:
                self._read[path] = self._profile(path, morphology)
            except UserError as error:
                self.left_out[path] = error

    def languages(self, source: str | None, target: str | None) -> LanguagePair:
        """Where they are not given, each folder's commonest. A folder of both is taken from English."""
        ours, theirs = (Counter(self._read[path][0] for path in side if path in self._read) for side in self._sides)
        if not source:
            own = [each for each, _ in ours.most_common() if each != target]
            source = ENGLISH if not own or (self._sides[0] == self._sides[1] and ENGLISH in own) else own[0]
        other = (each for each, _ in theirs.most_common() if each != source)
        return LanguagePair(source, target or next(other, ENGLISH if source == ARABIC else ARABIC))

    def paired(self, languages: LanguagePair) -> list[tuple[Path, Path, bool]]:
        """Each original with its translation, and whether that is sure."""
        ours, theirs = (
            [path for path in side if path in self._read and (self._read[path][0] == ARABIC) == (language == ARABIC)]
            for side, language in zip(self._sides, (languages.source, languages.target), strict=True)
        )
        pairings = pair_documents(*([self._read[path][1] for path in side] for side in (ours, theirs)))
        documents = [(ours[each.original], theirs[each.translation], each.is_sure) for each in pairings]
        for path in self._read.keys() - {path for one, other, _ in documents for path in (one, other)}:
            self.left_out[path] = UserError("nothing in the other folder seems to translate it.")
        return documents

    def _profile(self, path: Path, morphology: Morphology) -> tuple[str, Profile]:
        if path.suffix.lower() not in {*SUFFIXES, ".en", ".ar"} - set(PICTURE_SUFFIXES):
            raise UserError("this kind of file cannot be aligned.")
        file = AlignedFile(path, None)
        texts = [sentence.text.text for sentence in file.sentences(by_line=False)]
        [words] = sentence_clues([" ".join(texts[:_SENTENCES_READ])], morphology.lexicon())
        # The deeper folder, where one is inside the other.
        name = min(
            (path.relative_to(each) for each in self._folders if path.is_relative_to(each)),
            key=lambda own: len(own.parts),
        )
        return file.language, Profile(name, words, sum(map(len, texts)))


def _files_in(folder: Path, other: Path) -> list[Path]:
    """Without hidden files, Word's lock files, or the other folder if it is inside this one."""
    found = []
    with explained(folder):
        for deep in unlimited(folder).rglob("*"):
            path = folder / deep.relative_to(unlimited(folder))
            is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
            is_theirs = other != folder and other.is_relative_to(folder) and path.is_relative_to(other)
            if not is_hidden and not is_theirs and deep.is_file():
                found.append(path)
            if len(found) > MAX_FILES:
                raise UserError("{path} has over {limit:,} files. Align it in parts.", path=folder, limit=MAX_FILES)
    return sorted(found)
