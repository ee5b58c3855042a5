"""Sets the workbench up in `.venv` beside this file, and then runs it.

    python start.py [ARGUMENTS]              as `workbench [ARGUMENTS]`: with none, it opens the window
    python start.py test [--wine]            runs the tests, here or in a Windows Python under Wine
    python start.py lint                     runs ruff, mypy and import-linter
    python start.py package windows|linux    builds the installer and the archives in `dist`

Only the first run, and the first after `pyproject.toml` changes, needs the network.
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def found(program: str) -> str:
    return shutil.which(program, path=PROGRAMS) or program


def run(program: str, *arguments: str, folder: "Path | None" = ROOT) -> None:
    status = subprocess.call([found(program), *arguments], cwd=folder)
    if status:
        sys.exit(status)


def install(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting the workbench up. This takes a minute or two, once.", file=sys.stderr)
    is_new = not shutil.which("pip", path=PROGRAMS)
    if is_new:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # Unlike pip, uv reads from pyproject.toml that camel-tools does without torch, which saves gigabytes.
    run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--upgrade", "uv")
    project = f".[{extras}]" if extras else "."
    options = ["--quiet", "--compile-bytecode", "--python", str(ENVIRONMENT), "--editable", project]
    outcome = subprocess.run(
        [found("uv"), "pip", "install", *options], cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    if outcome.returncode:
        if is_new:
            # Or a second try with another Python would run in this one's environment.
            shutil.rmtree(ENVIRONMENT)
        sys.exit(refusal(outcome.stderr))
    stamp.write_text(wanted)


def refusal(complaint: str) -> str:
    if "No solution found" not in complaint or "wheel" not in complaint:
        return complaint
    return (
        f"{complaint}\nThe workbench cannot run on Python {platform.python_version()} for {sys.platform} "
        f"{platform.machine()}: a library named above has no wheel for it. It is known to run on 64-bit Python 3.11 "
        "and 3.12. docs/installing.md lists the systems."
    )


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        sys.exit("The workbench needs Python 3.11 or newer.")
    # A company's proxy has a certificate that only the system knows.
    os.environ["UV_SYSTEM_CERTS"] = "true"
    if arguments[:2] == ["test", "--wine"]:
        install("test")
        run("python", "-m", "bundle.wine", *arguments[2:], folder=ROOT / "packaging")
    elif arguments[:1] == ["test"]:
        install("test")
        run("pytest", *arguments[1:])
    elif arguments == ["lint"]:
        install("lint")
        for linter in LINTERS:
            run(*linter)
    elif arguments[:1] == ["package"]:
        install("package")
        run("python", "-m", "bundle", *arguments[1:], folder=ROOT / "packaging")
    else:
        install("")
        run("workbench", *arguments, folder=None)


if __name__ == "__main__":
    main(sys.argv[1:])
