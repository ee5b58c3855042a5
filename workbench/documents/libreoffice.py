"""DOC, RTF, XLS and PPT, which LibreOffice converts. They are translated and delivered as DOCX, XLSX and PPTX."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.documents.document import Document, Format, Translation
from workbench.errors import UserError
from workbench.progress import Progress, unreported
from workbench.storage.files import read_file, write_file
from workbench.text.languages import LanguagePair

MAX_SECONDS = 120
_PAUSE_SECONDS = 0.05
_NAMES = ("soffice.exe", "soffice.cmd") if sys.platform == "win32" else ("soffice", "libreoffice")
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
# A client's file must not run its macros, or make LibreOffice fetch what it links to.
_SETTINGS = b"""<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution" oor:op="fuse"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks" oor:op="fuse"><value>true</value></prop>
</item></oor:items>"""


@dataclass(frozen=True)
class Converted:
    """An old format, read and written as the modern one that has this suffix."""

    suffix: str
    modern: Format
    kept: bytes | None = None
    """The file as it was converted earlier."""

    def read(self, data: bytes, languages: LanguagePair) -> Document:
        return self.modern.read(self.kept or converted(data, self.suffix), languages)

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        return self.modern.write(self.kept or converted(data, self.suffix), translations, languages)


def converted(data: bytes, suffix: str, progress: Progress = unreported) -> bytes:
    program = _program()
    if program is None:
        raise UserError(
            "this kind of file is read through LibreOffice, which is not installed. "
            "Install it from libreoffice.org, or open the file in Office and save it as {suffix}.",
            suffix=suffix,
        )
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        # With a profile of its own, it does not hand the work to a LibreOffice that the user has open.
        profile, original = Path(name, "profile"), Path(name, "original" + suffix.removesuffix("x"))
        (profile / "user").mkdir(parents=True)
        write_file(profile / "user/registrymodifications.xcu", _SETTINGS)
        write_file(original, data)
        options = ["--headless", "--norestore", "--convert-to", suffix[1:], "--outdir", name]
        _run([program, f"-env:UserInstallation={profile.as_uri()}", *options, str(original)], progress)
        # It reports success even when it could not load the file.
        if not (result := original.with_suffix(suffix)).is_file():
            raise UserError(
                "LibreOffice could not convert the file. It may be damaged or have a password. Ask for it as {suffix}.",
                suffix=suffix,
            )
        return read_file(result)


def _program() -> str | None:
    """Its installers for Windows and macOS do not put it on the path."""
    folders = [*map(Path, os.get_exec_path()), Path("/Applications/LibreOffice.app/Contents/MacOS")]
    homes = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    folders += [Path(home, "LibreOffice", "program") for home in homes]
    # Given only a name, Windows looks first in the current folder, which after a double click is the client's.
    places = (str(folder / name) for folder in folders if folder.is_absolute() for name in _NAMES)
    return next(filter(None, map(shutil.which, places)), None)


def _run(command: list[str], progress: Progress) -> None:
    silent = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, stdin=silent, stdout=silent, stderr=silent, start_new_session=True, creationflags=_NO_CONSOLE
        )
    except OSError as error:
        raise UserError("LibreOffice could not be started: {cause}.", cause=error.strerror) from error
    end = time.monotonic() + MAX_SECONDS
    try:
        while process.poll() is None:
            if time.monotonic() > end:
                raise UserError(
                    "LibreOffice did not convert the file within {seconds} seconds. Save it in a newer format.",
                    seconds=MAX_SECONDS,
                )
            progress(0, 0)
            time.sleep(_PAUSE_SECONDS)
    finally:
        if process.poll() is None:
            _kill_family(process.pid)
            process.kill()
            process.wait()


def _kill_family(leader: int) -> None:
    """`soffice` only starts the process that does the work."""
    if sys.platform == "win32":
        taskkill = Path(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
        command = [str(taskkill), "/F", "/T", "/PID", str(leader)]
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False, creationflags=_NO_CONSOLE)
    else:
        os.killpg(leader, signal.SIGKILL)
