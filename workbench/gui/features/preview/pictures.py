"""The pictures in sight, which the service takes from the job's file and makes small."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cachetools import LRUCache
from PySide6.QtGui import QImage

from workbench.gui.session import Session
from workbench.service.requests import layouts

if TYPE_CHECKING:
    from workbench.documents.layout.reading import Pixels

_SIDE = 640
_MOST_BYTES = 32 * 2**20


class Pictures:
    def __init__(self, session: Session, arrived: Callable[[], object]) -> None:
        self._session, self._arrived = session, arrived
        self._images: LRUCache[tuple[int, str], QImage] = LRUCache(_MOST_BYTES, lambda image: image.sizeInBytes() + 1)
        self._asked: set[tuple[int, str]] = set()

    def clear(self) -> None:
        self._images.clear()
        self._asked.clear()

    def forget_asking(self) -> None:
        """Until the view moves, none is asked for twice: more may be in sight than are kept."""
        self._asked.clear()

    def image(self, file: int, member: str) -> QImage | None:
        """None until it has come. One is asked for at a time: its coming paints the view, which asks for the next."""
        key, background = (file, member), self._session.background

        def take(pixels: "Pixels | None") -> None:
            self._images[key] = _image(pixels) if pixels else QImage()
            self._arrived()

        if key not in self._images and key not in self._asked and not background.is_busy(self):
            self._asked.add(key)
            background.ask(
                self, layouts.picture(self._session.path, file, member, _SIDE), take, failed=lambda _: take(None)
            )
        image = self._images.get(key)
        return None if image is None or image.isNull() else image


def _image(pixels: "Pixels") -> QImage:
    image = QImage(pixels.rgba, pixels.width, pixels.height, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
