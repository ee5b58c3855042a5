"""Moving a runtime's bytecode into the one file that `windows/packed_bytecode.py` imports from."""

import io
import marshal
import shutil
from collections.abc import Iterator
from pathlib import Path

from bundle.project import PACKAGING
from bundle.runtime import Runtime

# Python needs the first before the pack is open. The others are LGPL, so a user must be able to replace their files.
_LEFT_LOOSE = ("encodings", "PySide6", "shiboken6", "HanTa", "bidi")
_HEADER_BYTES = 16
"""Of a .pyc file, before its code."""


def pack(runtime: Runtime) -> None:
    index, codes = {}, io.BytesIO()
    for name, source, compiled in list(_modules(runtime)):
        start = codes.tell()
        codes.write(compiled.read_bytes()[_HEADER_BYTES:])
        index[name] = source.relative_to(runtime.folder).as_posix(), start, codes.tell()
        compiled.unlink()
        if not any(compiled.parent.iterdir()):
            compiled.parent.rmdir()
    # Every Python reads version 4, and this one may not be the runtime's.
    listed = marshal.dumps(index, 4)
    (runtime.folder / "bytecode.bin").write_bytes(len(listed).to_bytes(8) + listed + codes.getvalue())
    shutil.copy(PACKAGING / "windows/packed_bytecode.py", runtime.site_packages)
    (runtime.site_packages / "packed_bytecode.pth").write_text("import packed_bytecode; packed_bytecode.install()\n")


def _modules(runtime: Runtime) -> Iterator[tuple[str, Path, Path]]:
    for compiled in sorted(runtime.standard_library.rglob("__pycache__/*.pyc")):
        source = compiled.parent.with_name(f"{compiled.name.split('.')[0]}.py")
        top = runtime.site_packages if source.is_relative_to(runtime.site_packages) else runtime.standard_library
        parts = source.relative_to(top).with_suffix("").parts
        # Some libraries have a faster, compiled twin beside a module.
        has_twin = any(source.parent.glob(f"{source.stem}.*pyd"))
        if parts[0] not in _LEFT_LOOSE and not has_twin:
            yield ".".join(parts).removesuffix(".__init__"), source, compiled
