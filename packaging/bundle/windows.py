"""The installer and the portable archive for Windows."""

import io
import os
import shutil
import zipfile
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtGui import QImageReader

from bundle import bytecode, licences
from bundle.program import assemble
from bundle.project import BUILD, PACKAGING, VERSION, required, run
from bundle.runtime import WINDOWS
from workbench.documents.formats import SUFFIXES
from workbench.shipped import RESOURCES

TITLE = "Arabic Workbench"
_SCRIPTS = PACKAGING / "windows"
_ICON_SIZES = (16, 24, 32, 48, 64, 256)
_SIDE_SIZE = (328, 628)


def build(stem: Path, models: list[Path]) -> list[Path]:
    _makensis()  # Say that it is missing before anything is downloaded.
    folder = BUILD / "windows" / TITLE
    bytecode.pack(assemble(WINDOWS, folder, models, licences.wheel(distribution("distlib"))))
    add_launchers(folder)
    installer = Path(f"{stem}-setup.exe")
    write_installer(folder, installer)
    return [installer, Path(shutil.make_archive(f"{stem}-portable", "zip", folder.parent, folder.name))]


def add_launchers(folder: Path) -> None:
    """Both find Python by their own place, so the folder can be moved."""
    _compile("window.nsi", folder, folder / f"{TITLE}.exe")
    # The launcher that pip gives every command: a program, the line that names Python, and a script in a zip.
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", "from workbench.cli.main import main\nmain()\n")
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    (folder / "workbench.exe").write_bytes(launcher + b"#!<launcher_dir>\\python\\python.exe -I\n" + script.getvalue())


def write_installer(folder: Path, installer: Path) -> None:
    suffixes = folder.parent / "suffixes.nsh"
    suffixes.write_text("".join(f"!insertmacro ${{EACH_SUFFIX}} {suffix}\n" for suffix in SUFFIXES), "utf-8")
    _compile("installer.nsi", folder, installer, SUFFIXES=suffixes)


def _compile(script: str, folder: Path, program: Path, **more: Path) -> None:
    icon, side = folder.parent / "icon.ico", folder.parent / "side.bmp"
    _draw(icon, side)
    defined = {"TITLE": TITLE, "VERSION": VERSION, "FOLDER": folder, "PROGRAM": program, "ICON": icon, "SIDE": side}
    defined |= more
    options = ("-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in defined.items()))
    run(_makensis(), *options, _SCRIPTS / script)


def _draw(icon: Path, side: Path) -> None:
    """The icon, and the picture beside the installer's first and last pages."""
    reader = QImageReader(str(RESOURCES / "icon.svg"))
    reader.setScaledSize(reader.size() * (_ICON_SIZES[-1] / reader.size().width()))
    picture: Image.Image = ImageQt.fromqimage(reader.read())
    picture.save(icon, sizes=[(size, size) for size in _ICON_SIZES])
    panel = Image.new("RGB", _SIDE_SIZE, picture.convert("RGB").getpixel((picture.width // 8, picture.height // 2)))
    panel.paste(picture, ((panel.width - picture.width) // 2, panel.height // 6), picture)
    panel.save(side)


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    how = "On Debian or Ubuntu: sudo apt install nsis. On Windows: winget install NSIS.NSIS"
    return required("makensis", how, os.pathsep.join([*os.get_exec_path(), str(usual)]))
