"""A server's address. One that is not this computer's is refused as it is written, with no name looked up."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from workbench.errors import UserError

_LOCALHOST = "localhost"
_OWN_HOSTS = "127.0.0.1", "::1"
_BEGINNING = re.compile(r"(?i)[a-z][a-z\d+.-]+://|(?:localhost|[\d.]+|\[[\da-f:]+\]):\d+(?:/|$)")
_PATH = re.compile(r"(?a)((?:/[\w.~-]+)*?)(?:/v1(?:/models|/chat/completions)?)?/*")


def is_an_address(text: str) -> bool:
    """Whether this was meant as a server, and not as a file or a model's name."""
    return bool(_BEGINNING.match(text.strip()))


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    path: str = ""
    """What stands before `/v1`."""

    def __post_init__(self) -> None:
        if not _is_loopback(self.host):
            raise UserError(
                "{host} is not this computer. A language model's address must have localhost or 127.0.0.1, "
                "so that no text leaves the computer.",
                host=self.host,
            )

    @classmethod
    def read(cls, text: str) -> "Address":
        """With or without `http://` and `/v1`."""
        text = text.strip()
        unreadable = UserError("{text} is no address such as http://127.0.0.1:11434/v1.", text=" ".join(text.split()))
        try:
            parts = urlsplit(text if "://" in text else f"http://{text}")
            host, port, path = parts.hostname, parts.port, _PATH.fullmatch(parts.path)
        except ValueError as error:
            raise unreadable from error
        if not host:
            raise unreadable
        address = cls(host, 80 if port is None else port, path[1] if path else "")
        if parts.scheme != "http" or not path or port == 0 or "@" in parts.netloc or parts.query or parts.fragment:
            raise unreadable
        return address

    @property
    def numeric_hosts(self) -> tuple[str, ...]:
        """A hosts file or a name server could send `localhost` anywhere."""
        return _OWN_HOSTS if self.host == _LOCALHOST else (self.host,)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}{self.path}/v1"


def _is_loopback(host: str) -> bool:
    try:
        number = ip_address(host)
    except ValueError:
        return host == _LOCALHOST
    return number.is_loopback if isinstance(number, IPv4Address) else str(number) == _OWN_HOSTS[1]
