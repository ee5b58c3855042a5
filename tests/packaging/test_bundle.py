"""What goes into a package."""

import compileall
import runpy
import tomllib
from importlib.metadata import Distribution, distribution
from importlib.util import module_from_spec

import pytest
from packaging.requirements import Requirement

import start
from bundle import bytecode, licences
from bundle.program import best_models
from bundle.project import PACKAGING, ROOT
from bundle.runtime import WINDOWS, Runtime
from bundle.trimming import trim_qt
from tests.models.server import offer_folder, recommend, serving
from tests.models.tiny import spelled, write_quickmt

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
DEPENDENCIES = [Requirement(each).name.lower() for each in PYPROJECT["project"]["dependencies"]]


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def test_qt_keeps_what_the_workbench_imports_and_what_that_links_to(tmp_path):
    kept = {
        "__init__.py": "",
        "QtGui.pyd": "\0QT6GUI.dll\0",
        "Qt6Gui.dll": "\0Qt6Core.dll\0",
        "Qt6Core.dll": "",
        "plugins/iconengines/qsvgicon.dll": "\0Qt6Svg.dll\0",
        "Qt6Svg.dll": "",
        "translations/qtbase_ar.qm": "",
    }
    unused = {"QtQml.pyd": "\0Qt6Qml.dll\0", "Qt6Qml.dll": "\0Qt6Core.dll\0", "plugins/sqldrivers/qsqlite.dll": ""}
    write(tmp_path, {"workbench/gui/look.py": "from PySide6.QtGui import QFont"})
    write(pyside := tmp_path / "PySide6", kept | unused)
    trim_qt(tmp_path)
    assert {path.relative_to(pyside).as_posix() for path in pyside.rglob("*.*")} == set(kept)


def test_every_dependency_has_a_licence_text_to_ship(tmp_path):
    licences.gather([licences.wheel(distribution(name)) for name in DEPENDENCIES], tmp_path)
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "pyside6-essentials/LGPL-3.0-only.txt").read_text("utf-8")
    assert {path.name for path in tmp_path.iterdir() if path.is_dir()} == set(DEPENDENCIES)


def test_a_library_without_a_licence_text_stops_the_build(tmp_path):
    write(tmp_path, {"bare-1.dist-info/METADATA": "Name: bare\nVersion: 1\n"})
    with pytest.raises(SystemExit, match="No licence text was found for bare"):
        licences.gather([licences.wheel(Distribution.at(tmp_path / "bare-1.dist-info"))], tmp_path)


def test_a_bundled_model_is_the_default_and_built_in(cli, tmp_path, monkeypatch):
    with serving(monkeypatch) as server:
        row, files = offer_folder(server, write_quickmt(tmp_path / "quickmt-en-ar"))
        recommend(monkeypatch, row, files=files)
        [model] = best_models(tmp_path / "build")
    for module in ("model", "engines"):
        monkeypatch.setattr(f"workbench.models.{module}.MODELS", model.parent)
    assert cli("translate", "-", input="the cat sat.").stdout.strip() == spelled("the cat sat.")
    assert "built in" in cli("models", "remove", "quickmt-en-ar", status=1).stderr


def test_models_that_cannot_be_downloaded_stop_the_build(tmp_path, monkeypatch):
    with serving(monkeypatch) as server:
        row, files = offer_folder(server, write_quickmt(tmp_path / "quickmt-en-ar"))
        recommend(monkeypatch, row, files=files)
        server.files.clear()
        with pytest.raises(SystemExit, match="The models cannot be bundled"):
            best_models(tmp_path / "build")


def test_the_users_path_gains_the_folder_once_and_is_given_back_as_it_was():
    changed = runpy.run_path(PACKAGING / "windows/user_path.py")["changed"]
    for path in ("", r"%USERPROFILE%\bin;", ";".join(rf"C:\Tool {number}" for number in range(300))):
        added = changed(changed(path, "c:\\workbench\\", True), r"C:\Workbench", True)
        assert added.lower().count("workbench") == 1 and added.startswith(path)
        assert changed(added, r"C:\Workbench", False) == path


def test_no_compiled_dependency_is_ever_built_from_source():
    compiled = {name for name in DEPENDENCIES if "none-any" not in distribution(name).read_text("WHEEL")}
    # These two fall back on plain Python.
    assert compiled - set(PYPROJECT["tool"]["uv"]["no-build-package"]) <= {"chardet", "fonttools"}


def test_a_missing_wheel_is_told_from_a_missing_network():
    unsolved = "No solution found when resolving dependencies: Because sentencex==1.0.32 has no usable wheels"
    assert start.refusal(unsolved).startswith(unsolved) and "cannot run on Python 3." in start.refusal(unsolved)
    assert start.refusal("Request failed after 3 retries") == "Request failed after 3 retries"


def test_packed_modules_are_imported_with_their_own_paths_and_those_that_must_stay_loose_are_not(tmp_path):
    runtime = Runtime(WINDOWS, tmp_path)
    loose = {"bidi/__init__.py": "", "books/fast.py": "", "books/fast.cp312-win_amd64.pyd": ""}
    write(runtime.site_packages, loose | {"books/__init__.py": "", "books/shelf.py": "place = __file__"})
    compileall.compile_dir(tmp_path, quiet=1)
    bytecode.pack(runtime)
    (shelf := runtime.site_packages / "books/shelf.py").write_text("raise AssertionError('the source was read')")

    finder = runpy.run_path(runtime.site_packages / "packed_bytecode.py")["Finder"](str(tmp_path / "bytecode.bin"))
    module = module_from_spec(spec := finder.find_spec("books.shelf"))
    spec.loader.exec_module(module)
    assert module.place == str(shelf) and finder.find_spec("books").submodule_search_locations == [str(shelf.parent)]
    assert not finder.find_spec("bidi") and not finder.find_spec("books.fast")
    assert len(list(tmp_path.rglob("*.pyc"))) == 2
