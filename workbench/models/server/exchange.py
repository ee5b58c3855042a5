"""One request to a server, which can always be cancelled. `http.client` knows no proxy and follows no redirect."""

import json
import socket
import threading
import time
from collections.abc import Generator
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from queue import Empty, SimpleQueue

from workbench.errors import UserError
from workbench.models.server.address import Address
from workbench.progress import Progress

MAX_MEGABYTES = 16
_PAUSE_SECONDS = 0.05
_CONNECTING_SECONDS = 10
_LONGEST_REASON = 300


class Refused(UserError):
    """The server answered with an error."""

    status = 0


class Exchange:
    """A thread of its own waits on the socket, so the caller goes on reporting progress, and learns of a cancel."""

    def __init__(self, address: Address, path: str, body: object = None) -> None:
        self._address, self._path, self._body = address, address.path + path, body
        self._received: SimpleQueue[bytes | UserError] = SimpleQueue()
        self._socket: socket.socket | None = None
        self._is_over = False

    def lines(self, progress: Progress, patience: float) -> Generator[bytes, None, None]:
        """The answer as it comes. `patience` is the longest silence, in seconds. Closing the iterator hangs up."""
        threading.Thread(target=self._run, daemon=True).start()
        heard = time.monotonic()
        try:
            while time.monotonic() - heard < patience:
                progress(0, 0)
                try:
                    line = self._received.get(timeout=_PAUSE_SECONDS)
                except Empty:
                    continue
                if isinstance(line, UserError):
                    raise line
                if not line:
                    return
                yield line
                heard = time.monotonic()
            raise UserError(
                "The server at {address} has said nothing for {seconds} seconds.",
                address=str(self._address),
                seconds=round(patience),
            )
        finally:
            self._is_over = True
            # This wakes the thread, and tells the server to stop writing.
            if self._socket:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)

    def _run(self) -> None:
        try:
            with closing(self._connected()) as connection:
                if not self._is_over:
                    self._converse(connection)
            self._received.put(b"")
        except UserError as error:
            self._received.put(error)
        except (OSError, HTTPException, ValueError):
            self._received.put(broke_off(self._address))

    def _connected(self) -> HTTPConnection:
        for host in self._address.numeric_hosts:
            connection = HTTPConnection(host, self._address.port, timeout=_CONNECTING_SECONDS)
            with suppress(OSError):
                connection.connect()
                connection.sock.settimeout(None)
                self._socket = connection.sock
                return connection
        raise UserError("No server answers at {address}. Is it running?", address=str(self._address))

    def _converse(self, connection: HTTPConnection) -> None:
        if self._body is None:
            connection.request("GET", self._path)
        else:
            connection.request("POST", self._path, json.dumps(self._body), {"Content-Type": "application/json"})
        room, address = MAX_MEGABYTES * 2**20, str(self._address)
        with connection.getresponse() as response:
            if HTTPStatus.MULTIPLE_CHOICES <= response.status < HTTPStatus.BAD_REQUEST:
                raise UserError("The server at {address} redirects elsewhere, which is not followed.", address=address)
            if response.status != HTTPStatus.OK:
                raise refusal(self._address, response.status, response.read(2**14))
            while not self._is_over and (line := response.readline(room)):
                if not (room := room - len(line)):
                    raise UserError(
                        "The server at {address} sent more than {limit} MB.", address=address, limit=MAX_MEGABYTES
                    )
                self._received.put(line)


def broke_off(address: Address) -> UserError:
    return UserError("The server at {address} broke off, or is not OpenAI-compatible.", address=str(address))


def refusal(address: Address, status: int, body: bytes) -> Refused:
    reason = f"HTTP {status}"
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        error = json.loads(body)["error"]
        reason = str(error["message"] if isinstance(error, dict) else error)
    reason = " ".join("".join(each if each.isprintable() else " " for each in reason[:_LONGEST_REASON]).split())
    refused = Refused("The server at {address} refused: {reason}", address=str(address), reason=reason)
    refused.status = status
    return refused
