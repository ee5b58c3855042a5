"""Targets from an existing translation of a file's strings, which go back to the letter unless they are edited."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.documents.document import Format
from workbench.jobs.segment import Segment

_EXISTING = "existing_translation"


def taken_apart(segment: Segment) -> Segment:
    """With a target that came from a second file, so that its own file holds nothing for it."""
    return replace(segment, given=None).annotated(_EXISTING, segment.state.is_confirmed and segment.target.text)


def keeping_existing(writer: Format, segments: Sequence[Segment]) -> Format:
    if existing := frozenset(
        segment.annotations[_EXISTING] for segment in segments if _EXISTING in segment.annotations
    ):
        from workbench.documents.strings.catalogue import Catalogue

        if isinstance(writer, Catalogue):
            return replace(writer, existing=existing)
    return writer
