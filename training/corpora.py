"""Reading the compressed corpora that the models learn from."""

import lzma
from pathlib import Path


def read_text(path: Path) -> str:
    return lzma.decompress(path.read_bytes()).decode()


def read_bitext(path: Path) -> list[list[str]]:
    """The English, the Arabic and the source's name of each row."""
    return [line.split("\t") for line in read_text(path).split("\n") if line]
