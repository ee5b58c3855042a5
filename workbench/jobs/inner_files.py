"""A job's files as its client knows them: a package stands for the files in it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from workbench.documents.formats import TRADOS_PACKAGE_SUFFIXES
from workbench.jobs.segment import Segment


def is_package(name: str) -> bool:
    return name.lower().endswith(TRADOS_PACKAGE_SUFFIXES)


def inner_name(name: str, segment: Segment) -> str:
    """The name of the file that holds a segment of the job's file `name`."""
    return (segment.place or name) if is_package(name) else name


def inner_files(name: str, segments: Sequence[Segment]) -> Iterable[tuple[str, Sequence[Segment]]]:
    """Each file's name and segments. A package of one file keeps its own name."""
    files = [(inner, list(own)) for inner, own in groupby(segments, lambda each: inner_name(name, each))]
    return files if len(files) > 1 else [(name, segments)]
