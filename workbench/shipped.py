"""Where the resources, models and manual that come with the workbench lie."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds them inside the package; a checkout holds them beside it.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RESOURCES = ROOT / "resources"
MODELS = ROOT / "models"
NOTICE = ROOT / "NOTICE.md"
SAMPLES = RESOURCES / "samples"


def resource_rows(name: str) -> list[list[str]]:
    """The rows of a tab-separated table in `resources/`, without blank lines and `#` comments."""
    lines = (RESOURCES / name).read_text("utf-8").split("\n")
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@cache
def rows_of_kind(name: str, kind: str) -> list[list[str]]:
    """The rows of such a table whose first cell is `kind`, without that cell. They are read once, and shared."""
    return [cells for own, *cells in resource_rows(name) if own == kind]
