"""Sets the workbench up in `.venv` beside this file, and then runs it.

    python start.py [ARGUMENTS]    as `workbench [ARGUMENTS]`: with none, it opens the window
    python start.py test           runs the tests
    python start.py lint           runs ruff, mypy and import-linter

Only the first run, and the first after `pyproject.toml` changes, needs the network.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def run(program: str, *arguments: str, folder: Path | None = ROOT) -> None:
    status = subprocess.call([shutil.which(program, path=PROGRAMS) or program, *arguments], cwd=folder)
    if status:
        sys.exit(status)


def install(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting the workbench up. This takes a minute or two, once.", file=sys.stderr)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # Unlike pip, uv reads from pyproject.toml that camel-tools does without torch, which saves gigabytes.
    run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    project = f".[{extra}]" if extra else "."
    os.environ["UV_NATIVE_TLS"] = "true"
    run("uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", str(ENVIRONMENT), "--editable", project)
    run("python", "-m", "pip", "uninstall", "--quiet", "--yes", "uv")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        sys.exit("The workbench needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("test")
        run("pytest", *arguments[1:])
    elif arguments == ["lint"]:
        install("lint")
        for linter in LINTERS:
            run(*linter)
    else:
        install("")
        run("workbench", *arguments, folder=None)


if __name__ == "__main__":
    main(sys.argv[1:])
