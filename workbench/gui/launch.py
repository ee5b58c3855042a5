"""What one start of the workbench asks of a window."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Launch:
    """The arguments of `workbench open`. Paths are absolute, since the window may have begun in another folder."""

    files: tuple[Path, ...] = ()
    source: str | None = None
    target: str | None = None
    client: str | None = None
    machine_output: Path | None = None
    translation: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (*self.files, self.machine_output, self.translation) if path]

    def as_line(self) -> bytes:
        return json.dumps(asdict(self), default=str).encode() + b"\n"

    @classmethod
    def from_line(cls, line: bytes) -> "Launch":
        try:
            fields = json.loads(line)
            paths = {name: fields[name] and Path(fields[name]) for name in ("machine_output", "translation")}
            return cls(**fields | paths | {"files": tuple(map(Path, fields["files"]))})
        except (KeyError, TypeError) as error:
            raise ValueError("not a launch") from error
