"""What the window needs from the system, checked so that a message can name the package to install."""

import ctypes
import os
import sys

from workbench.errors import UserError

# Each library, with the package that holds it on Debian and Ubuntu.
_QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}


def require_qt() -> None:
    """Qt itself would abort the process, and name the wrong library as often as the right one."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    libraries = _QT_LIBRARIES | (_X11_LIBRARIES if platform == "xcb" else {})
    if missing := [package for library, package in libraries.items() if not _loads(library)]:
        raise UserError(
            "The window needs system libraries. On Debian or Ubuntu: sudo apt install {packages}",
            packages=" ".join(missing),
        )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise UserError("There is no screen to open the window on. `workbench --help` lists the other commands.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
