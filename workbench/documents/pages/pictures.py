"""PNG, JPEG and TIFF files, as pages."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps

from workbench.documents.pages.page import DamagedPage
from workbench.errors import UserError

MAX_MEGAPIXELS = 80
_FORMATS = ("PNG", "JPEG", "TIFF")
_LONG_SIDE_INCHES = 11.7
_MOST_PIXELS_READ = 20_000_000


class Pictures:
    def __init__(self, data: bytes) -> None:
        with _explained():
            self._image = Image.open(io.BytesIO(data), formats=_FORMATS)
            # A camera's JPEG may hold a preview too.
            self.page_count: int = getattr(self._image, "n_frames", 1) if self._image.format == "TIFF" else 1

    def picture(self, index: int) -> tuple[Image.Image, float]:
        """A page the right way up, and its resolution."""
        with _explained():
            self._image.seek(index)
            if self._image.width * self._image.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            across, down = (float(each) for each in self._image.info.get("dpi", (0, 0)))
            picture = _on_white(ImageOps.exif_transpose(self._image))
        # A fax has half as many lines as columns to the inch.
        if 1.5 * down < across < 2.5 * down and picture.size == self._image.size:
            picture = picture.resize((picture.width, round(picture.height * across / down)))
        if (shrink := (picture.width * picture.height / _MOST_PIXELS_READ) ** 0.5) > 1:
            picture, across = picture.resize([max(1, int(side / shrink)) for side in picture.size]), across / shrink
        # Cameras and screens state a resolution that says nothing of the paper.
        is_stated = across >= 100 and 3 < max(picture.size) / across < 20
        return picture, across if is_stated else max(picture.size) / _LONG_SIDE_INCHES

    def close(self) -> None:
        self._image.close()


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        return picture.convert("I").point(lambda shade: shade / 256).convert("L")
    if picture.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("RGB")
    return picture.convert("L" if picture.mode in ("1", "L") else "RGB")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        raise UserError(
            "the picture has over {limit} million pixels. Scan it at 300 dots an inch.", limit=MAX_MEGAPIXELS
        ) from error
    except (OSError, ValueError, TypeError, SyntaxError, EOFError, KeyError) as error:
        raise DamagedPage("the picture is damaged or cut short. Ask for another copy.") from error
