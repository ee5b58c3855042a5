"""Drafts from fuzzy matches: of a whole segment, or of its clauses with an engine's translation of the others."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from workbench.drafting.repair.bitext import Linker
from workbench.drafting.repair.case import Case, Repair, SourceTerm
from workbench.drafting.repair.fitting import in_lower_case
from workbench.drafting.repair.repairer import Repairer
from workbench.memory.match import HIGH, Match
from workbench.models.guided import GuidedEngine
from workbench.progress import Progress
from workbench.text.clauses import LEAST_WORDS
from workbench.text.script import has_arabic
from workbench.text.spans import Span
from workbench.text.words import count_words

_LONGEST = 2000
_STOPS = (".", "!", "?", "؟")
_PAUSES = ",;،؛"
_ARABIC_MARKS, _LATIN_MARKS = str.maketrans(",;", "،؛"), str.maketrans("،؛", ",;")


@dataclass(frozen=True)
class Piece:
    """A part of a source. Without a match it is the engine's to translate."""

    source: str
    match: Match | None = None


@dataclass(frozen=True)
class FuzzyDraft:
    repair: Repair
    stored: str
    """What the memory gave for it."""
    score: int


def pieces_of(source: str, matches: Sequence[Match], *, has_engine: bool) -> list[Piece]:
    """The best way to cover a source with these matches. Empty if there is none."""
    whole = next((match for match in matches if not match.part), None)
    pieces, done = [], 0
    for match in matches:
        if match.part:
            pieces += [Piece(source[done : match.part[0]].strip()), Piece(source[slice(*match.part)], match)]
            done = match.part[1]
    pieces = [piece for piece in [*pieces, Piece(source[done:].strip())] if piece.source]
    # A high match has parts only round an added clause, which a repair would weave into the stored ones.
    is_better = not whole or whole.score >= HIGH or _score(pieces) > whole.score
    if done and is_better and (has_engine or all(piece.match for piece in pieces)):
        return pieces
    # Half of a label is one word, which is no ground to prefer its translation to an engine's.
    is_telling = whole and (whole.score >= HIGH or not has_engine or count_words(source) >= LEAST_WORDS)
    return [Piece(source.strip(), whole)] if is_telling and len(source) <= _LONGEST else []


@dataclass(frozen=True)
class FuzzyDrafter:
    linker: Linker
    terms: Callable[[str, str], Sequence[SourceTerm]]
    """Those of a source. A translation of it, if there is one, helps to tell their senses."""
    translate: Callable[[Sequence[str]], Sequence[str]] | None = None
    """None where machine translation is off."""
    engine: GuidedEngine | None = None
    rewords: bool = False

    def __call__(self, plans: Sequence[Sequence[Piece]], progress: Progress) -> list[FuzzyDraft]:
        pieces = [piece for plan in plans for piece in plan]
        sources = [piece.source for piece in pieces]
        drafts = self.translate(sources) if self.translate else [""] * len(pieces)
        cases = [
            Case(piece.source, match.source.text, match.target.text, draft, self.terms(piece.source, draft))
            for piece, draft in zip(pieces, drafts, strict=True)
            if (match := piece.match)
        ]
        repairs = iter(Repairer(self.linker, self.engine, self.rewords)(cases, progress))
        found = iter([next(repairs) if piece.match else Repair(own) for piece, own in zip(pieces, drafts, strict=True)])
        machine = iter(drafts)
        return [_joined(plan, list(islice(found, len(plan))), list(islice(machine, len(plan)))) for plan in plans]


def _joined(plan: Sequence[Piece], repairs: Sequence[Repair], drafts: Sequence[str]) -> FuzzyDraft:
    stored = " ".join(piece.match.target.text for piece in plan if piece.match)
    if len(plan) == 1:
        return FuzzyDraft(repairs[0], stored, _score(plan))
    text, doubts = "", list[Span]()
    for piece, repair in zip(plan, _usable(repairs, drafts), strict=True):
        own = repair.text
        if not piece.match and piece.source[-1] in _PAUSES:
            # A clause that is added between two stored sentences is a sentence too.
            own = own.rstrip(_PAUSES + ".") + "." * text.endswith(_STOPS)
        elif piece.match and piece.source[-1] == "," and piece.match.source.text.endswith("."):
            # A stored sentence now goes on.
            own = own.removesuffix(".")
        own = _ended(own, piece.source)
        if text:
            text, own = text + " ", own[:1].upper() + own[1:] if text.endswith(_STOPS) else in_lower_case(own)
        doubts += [(len(text) + start, len(text) + end) for start, end in repair.doubts]
        text += own
    return FuzzyDraft(Repair(text, tuple(doubts)), stored, _score(plan))


def _usable(repairs: Sequence[Repair], drafts: Sequence[str]) -> Iterator[Repair]:
    """One clause in doubt does not cost the others: the engine translates it."""
    return (Repair(own) if repair.doubts and own else repair for repair, own in zip(repairs, drafts, strict=True))


def _ended(text: str, source: str) -> str:
    """With the mark that ends its source, if it has none of its own."""
    if source[-1] not in _PAUSES + ":" or not text or text[-1] in (*_STOPS, *_PAUSES, ":"):
        return text
    return text + source[-1].translate(_ARABIC_MARKS if has_arabic(text) else _LATIN_MARKS)


def _score(plan: Sequence[Piece]) -> int:
    matched = sum(len(piece.source) * piece.match.score for piece in plan if piece.match)
    return matched // sum(len(piece.source) for piece in plan)
