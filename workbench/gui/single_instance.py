"""One window for each data folder: a later start hands its files to it over a local socket, and ends.

Whoever holds the folder's lock listens. It greets with its process id, is sent a line, and answers with an empty one.
Nothing is sent before the greeting, so a window that hangs does not wake up to a file that has opened elsewhere.

All users share the names of sockets, and a file's name may be a client's secret. So the address is random, where
another user could take a fixed one first, and is kept in the data folder.
"""

import ctypes
import os
import secrets
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from workbench.errors import UserError
from workbench.gui.launch import Launch
from workbench.storage.home import Home
from workbench.storage.lock import Lock

ADDRESS_FILE = ".window-address"
_START_SECONDS = 60
"""For a window that has the lock to begin listening. A first start from a slow disk takes long."""
_ANSWER_MS = 10_000
_RETRY_SECONDS = 0.1
_SUCCESSION_SECONDS = 1.0


class SingleInstance(QObject):
    launched = Signal(Launch)
    _succeeded = Signal()

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home, self._address_file = home, home.root / ADDRESS_FILE
        self._lock = Lock(home.root / "window.lock")
        self._has_lock = False
        self._server: QLocalServer | None = None
        self._closed = threading.Event()
        self._successor = threading.Thread(target=self._await_lock, daemon=True)

    def hand_over(self, launch: Launch) -> bool:
        """Whether a running window took it. If not, this process is to open its own."""
        # A pipe, as in `<(command)`, cannot be read by another process.
        if not all(path.is_file() for path in launch.paths):
            return False
        deadline = time.monotonic() + _START_SECONDS
        # A data folder that cannot be locked is for the window to explain.
        with suppress(UserError, TimeoutError):
            self._home.folder(".")
            while not self._take_lock() and time.monotonic() < deadline:
                if (address := self._address()) and _send(address, launch):
                    return True
                time.sleep(_RETRY_SECONDS)
        return False

    def listen(self) -> None:
        """Take later starts: from now on, or else once the window that takes them has gone."""
        with suppress(UserError):
            if self._has_lock or self._take_lock():
                self._serve()
            else:
                self._succeeded.connect(self._serve)
                self._successor.start()

    def close(self) -> None:
        self._closed.set()
        if self._successor.is_alive():
            self._successor.join()
        if self._has_lock:
            self._forget_address()
        if self._server:
            for socket in self._server.findChildren(QLocalSocket):
                socket.abort()
            self._server.close()
        self._release_lock()

    def _take_lock(self) -> bool:
        self._has_lock = self._lock.acquire()
        if self._has_lock:
            # With the lock free, an address was left by a crash.
            self._forget_address()
        return self._has_lock

    def _release_lock(self) -> None:
        self._has_lock = False
        self._lock.release()

    def _address(self) -> str:
        """Where the folder's window listens. Empty if none does."""
        try:
            address = os.fsdecode(self._address_file.read_bytes())
            return address if _is_this_users(address) else ""
        except (OSError, ValueError):
            return ""

    def _forget_address(self) -> None:
        if address := self._address():
            QLocalServer.removeServer(address)
        with suppress(OSError):
            self._address_file.unlink()

    def _await_lock(self) -> None:
        with suppress(UserError):
            while not self._closed.wait(_SUCCESSION_SECONDS):
                if self._take_lock():
                    self._succeeded.emit()
                    return

    def _serve(self) -> None:
        if self._closed.is_set():
            return
        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(lambda: self._greet(server))
        if server.listen(f"workbench-{secrets.token_hex(10)}"):
            with suppress(OSError):
                self._address_file.write_bytes(os.fsencode(server.fullServerName()))
                return
        # Later starts then open windows of their own, and do not wait for this one.
        self._release_lock()

    def _greet(self, server: QLocalServer) -> None:
        while socket := server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._take(socket))
            socket.write(b"%d\n" % os.getpid())

    def _take(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            launch = Launch.from_line(bytes(socket.readLine().data()))
        except ValueError:
            socket.disconnectFromServer()
            return
        socket.write(b"\n")
        socket.flush()
        self.launched.emit(launch)


def _send(address: str, launch: Launch) -> bool:
    """False if no window listens yet, or it closes meanwhile. Raises TimeoutError if it hangs."""
    socket = QLocalSocket()
    try:
        socket.connectToServer(address)
        if not socket.waitForConnected(_ANSWER_MS) or not (greeting := _read_line(socket)):
            return False
        if sys.platform == "win32":
            # Only the program that the user has just started may give the foreground away.
            ctypes.windll.user32.AllowSetForegroundWindow(int(greeting))
        socket.write(launch.as_line())
        socket.waitForBytesWritten(_ANSWER_MS)
        return bool(_read_line(socket))
    finally:
        socket.abort()


def _is_this_users(address: str) -> bool:
    """Once the temporary folder has been cleaned, anyone can put a socket in the place of ours."""
    if sys.platform == "win32":
        return True
    return (path := Path(address)).is_socket() and path.lstat().st_uid == os.getuid()


def _read_line(socket: QLocalSocket) -> bytes:
    """Empty if the other end has gone."""
    while not socket.canReadLine():
        if socket.state() != QLocalSocket.LocalSocketState.ConnectedState:
            return b""
        if not socket.waitForReadyRead(_ANSWER_MS) and socket.state() == QLocalSocket.LocalSocketState.ConnectedState:
            raise TimeoutError
    return bytes(socket.readLine().data())
