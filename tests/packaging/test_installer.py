"""The real installer and launchers under Wine, round a bare Python and a stand-in for the workbench."""

import shutil
import sys
import time

import pytest

from bundle import windows, wine

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("makensis") or not wine.RUNTIME.interpreter.exists(),
    reason="needs NSIS, and the Windows Python that `python start.py test --wine` sets up",
)
BARE_PYTHON = """
    python*.exe python*.dll vcruntime140.dll zlib.dll
    Lib/[a-z]*.py Lib/collections/*.py Lib/encodings/*.py Lib/importlib/*.py Lib/re/*.py
"""
STAND_IN = """
import sys
def main():
    print(ascii(sys.argv[1:]))
def window():
    open(sys.argv[1], "w").write(sys.executable[-11:])
"""
LONG_PATH = ";".join(rf"%USERPROFILE%\Tool {number}" for number in range(100))


@pytest.fixture(scope="module")
def installer(tmp_path_factory):
    folder, real = tmp_path_factory.mktemp("build") / windows.TITLE, wine.RUNTIME.folder
    for pattern in BARE_PYTHON.split():
        for path in real.glob(pattern):
            (copy := folder / "python" / path.relative_to(real)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    (folder / "python/Lib/workbench/cli").mkdir(parents=True)
    (folder / "python/Lib/workbench/cli/main.py").write_text(STAND_IN)
    windows.add_launchers(folder)
    windows.write_installer(folder, folder.parent / "workbench-setup.exe")
    return folder.parent / "workbench-setup.exe"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    prefix = wine.Prefix(tmp_path_factory.mktemp("prefix"))
    with prefix.running():
        yield prefix
    shutil.rmtree(prefix.folder)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def registry(prefix, key):
    return prefix.call("reg", "query", rf"HKCU\{key}", "/s")[1]


def test_it_installs_upgrades_and_uninstalls_and_touches_nothing_of_the_users(installer, prefix, tmp_path):
    folder = tmp_path / "محمد"  # Muhammad
    folder.mkdir()
    (folder / "contract.docx").touch()
    prefix.call("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", LONG_PATH, "/f")
    prefix.call("reg", "add", r"HKCU\Software\Classes\.docx", "/ve", "/d", "Word.Document.12", "/f")
    install = (installer, "/S", f"/D={wine.windows_path(folder)}")

    assert prefix.call(*install)[0] == 0
    assert prefix.call(folder / "workbench.exe", "عقد a.txt") == (0, ascii(["عقد a.txt"]) + "\r\n")  # Contract
    assert f"REG_EXPAND_SZ    {LONG_PATH};Z:" in registry(prefix, "Environment")
    assert all(each in registry(prefix, r"Software\Classes\.docx") for each in ("Word.Doc", "ArabicWorkbench.Document"))
    [shortcut] = prefix.folder.glob("drive_c/users/*/**/Start Menu/Programs/Arabic Workbench.lnk")
    prefix.call(folder / "Arabic Workbench.exe", wine.windows_path(opened := tmp_path / "opened by.txt"))
    wait_until(lambda: opened.exists() and opened.read_text() == "pythonw.exe")

    (stale := folder / "python/Lib/of_the_last_version.py").touch()
    with prefix.start(folder / "python/python.exe", "-uc", "print(); input()") as running:
        running.stdout.readline()
        assert prefix.call(*install)[0] == 2 and stale.exists()
    assert prefix.call(*install)[0] == 0 and not stale.exists()

    prefix.call(folder / "uninstall-workbench.exe", "/S")
    # It goes on in a copy of itself, and its own key is the last that it removes.
    wait_until(
        lambda: "ArabicWorkbench" not in registry(prefix, r"Software\Microsoft\Windows\CurrentVersion\Uninstall")
    )
    assert [path.name for path in folder.iterdir()] == ["contract.docx"] and not shortcut.exists()
    assert f"{LONG_PATH}\r\n" in registry(prefix, "Environment")
    assert "Word.Doc" in (classes := registry(prefix, r"Software\Classes")) and "Workbench" not in classes

    (folder / "python").mkdir()
    (folder / "python/theirs.py").touch()
    assert prefix.call(*install)[0] == 2 and not (folder / "workbench.exe").exists()
