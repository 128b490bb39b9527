"""The user's scans and photos: listed and measured at once, but decoded one at a time."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pillow_heif
import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, UnidentifiedImageError

from ..ink.pdf import page_alone, page_unit
from .files import Refused, files_in, is_pdf
from .raster import Raster
from .rendering import MM, render

MOST_PICTURES = 1000  # both sides of the longest kit
MOST_PIXELS = 52_000_000  # a phone at its finest; A4 at 600 dpi has 35 million
LONGEST_SIDE = 4800  # pixels that are worth keeping
STRIP = 256  # rows
PDF_SCALE = 12  # pixels to the millimetre
FORMATS = ("JPEG", "PNG", "TIFF", "HEIF", "WEBP", "BMP")

# With threads of its own, the decoder's memory would grow from one phone's photo to the next.
pillow_heif.register_heif_opener(
    thumbnails=False, depth_images=False, aux_images=False, decode_threads=0
)


class Picture(NamedTuple):
    pixels: Raster  # RGB
    density: tuple[float, float] | None  # pixels to the millimetre, as the file states them
    drawn: bool = False  # from a PDF's own lines and letters, so the density is certain


class Source(NamedTuple):
    """Where one picture is."""

    path: Path
    page: int | None = None  # from 1, in a file that can hold several

    def __str__(self) -> str:
        return f"{self.path.name} page {self.page}" if self.page else self.path.name

    @property
    def _index(self) -> int:
        return (self.page or 1) - 1

    @contextmanager
    def _file(self) -> Iterator[Any]:
        """Opened afresh for each page, because PDFium keeps all that it has read."""
        with _opened(self.path) as file:
            if self.page and isinstance(file, Image.Image):
                file.seek(self._index)
            yield file

    def pixel_count(self) -> int:
        with self._file() as file:
            if isinstance(file, Image.Image):
                return math.prod(file.size)
            with closing(file[self._index]) as page:
                return max(map(math.prod, _image_sizes(page)), default=0)

    def load(self) -> Picture:
        with self._file() as file:
            return _decoded(file) if isinstance(file, Image.Image) else _rendered(file, self._index)


def _rendered(document: Any, index: int) -> Picture:
    with closing(document[index]) as page:
        scale = min(PDF_SCALE, LONGEST_SIDE / (max(page.get_size()) * MM))
        drawn = not _image_sizes(page)
        density = scale * MM / page_unit(page_alone(document, index)) if drawn else scale
        return Picture(render(page, scale), (density, density), drawn)


def _too_large(name: object) -> Refused:
    return Refused(
        f"{name} has more than {MOST_PIXELS // 10**6} megapixels, which is the limit. "
        "Scan at 300 dpi, or take photos at 12 megapixels."
    )


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        # Pillow warns of large pictures, which are refused here, and of odd tags, which are unused.
        with warnings.catch_warnings(action="ignore"):
            file = pypdfium2.PdfDocument(path) if is_pdf(path) else Image.open(path, "r", FORMATS)
            with closing(file):
                yield file
    except Image.DecompressionBombError:
        raise _too_large(path.name) from None
    except UnidentifiedImageError:
        raise Refused(
            f"{path.name} cannot be opened as a PDF, TIFF, PNG, JPEG or HEIC picture."
        ) from None
    except (OSError, ValueError, EOFError, SyntaxError, TypeError, RuntimeError) as error:
        raise Refused(f"{path.name} cannot be read: {error}") from None


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        paper, image = Image.new("RGB", image.size, "white"), image.convert("RGBA")
        paper.paste(image, mask=image)
        return paper
    return image.convert("RGB")


def _decoded(image: Image.Image) -> Picture:
    """A strip at a time, since each copy of the largest picture would take 200 MB."""
    dpi = [float(value) for value in image.info.get("dpi", (0, 0))]
    image.load()  # a TIFF's own orientation may swap its sides
    step = math.ceil(max(image.size) / LONGEST_SIDE)
    edges = pairwise([*range(0, image.height, STRIP * step), image.height])
    strips = (image.crop((0, top, image.width, bottom)) for top, bottom in edges)
    pixels = np.vstack([np.asarray(_on_white(strip).reduce(step)) for strip in strips])
    density = (dpi[0] / 25.4 / step, dpi[1] / 25.4 / step)
    return Picture(pixels, density if min(dpi) > 0 else None)


def _image_sizes(page: Any) -> list[tuple[int, int]]:
    return [image.get_px_size() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])]


def _page_count(path: Path) -> int:
    with _opened(path) as file:
        if not isinstance(file, Image.Image):
            return len(file)
        # A phone's file may hold more frames too, but they are other versions of one photo.
        return getattr(file, "n_frames", 1) if file.format == "TIFF" else 1


def list_pictures(paths: Sequence[Path]) -> list[Source]:
    """Raises Refused for anything beyond the limits, before any picture is decoded."""
    sources: list[Source] = []
    for path in files_in(paths):
        if len(sources) + (count := _page_count(path)) > MOST_PICTURES:
            raise Refused(f"There are more than {MOST_PICTURES:,} pages, which is the limit.")
        sources += [Source(path, index + 1 if count > 1 else None) for index in range(count)]
    for source in sources:
        if source.pixel_count() > MOST_PIXELS:
            raise _too_large(source)
    return sources
