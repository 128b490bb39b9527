"""List and measure the user's scans and photos at once, but decode them one at a time."""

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
from PIL import ExifTags, Image, ImageOps, ImageSequence, UnidentifiedImageError

from ..ink.pdf import page_alone, page_unit
from .files import Refused, files_in, is_pdf
from .raster import Raster
from .rendering import MM, render
from .retakes import Weakness

MOST_PICTURES = 1000  # both sides of the longest kit
MOST_PIXELS = 52_000_000  # a phone at its finest; A4 at 600 dpi has 35 million
LONGEST_SIDE = 4800  # pixels that are worth keeping
STRIP = 256  # rows
PDF_SCALE = 12  # pixels to the millimetre
FORMATS = ("JPEG", "PNG", "TIFF", "HEIF", "WEBP", "BMP")
MIRRORED = (2, 4, 5, 7)  # EXIF orientations; the others only turn a picture
WHITE_IS_ZERO = 0  # a TIFF's photometric interpretation
NOT_A_PAGE = 0b101  # the bits of a TIFF frame's NewSubfileType that mark a thumbnail or a mask
OLD_THUMBNAIL = 2  # the same in its SubfileType, which older scanners write
MOST_GREYS = 0.002  # of the ink in a black-and-white picture, since JPEG adds a few

# With threads of its own, the decoder's memory would grow from one phone's photo to the next.
pillow_heif.register_heif_opener(
    thumbnails=False, depth_images=False, aux_images=False, decode_threads=0
)


class ScanOrPhoto(NamedTuple):
    """This is a decoded scan or photo, with what its file says about how it was made."""

    pixels: Raster  # RGB
    density: tuple[float, float] | None  # pixels to the millimetre, as the file states them
    drawn: bool = False  # from a PDF's own lines and letters, so the density is certain
    simplified: Weakness | None = None  # if the scanner sorted every pixel into ink or paper
    stored_share: float = 1  # of these pixels along a side that the file really holds


class Source(NamedTuple):
    """A source says where one picture is."""

    path: Path
    page: int | None = None  # from 1, in a file that holds several
    frame: int = 0  # its place in the file, where a TIFF's thumbnails count too

    def __str__(self) -> str:
        return f"{self.path.name} page {self.page}" if self.page else self.path.name

    @contextmanager
    def _file(self) -> Iterator[Any]:
        """Open the file afresh for each page, because PDFium keeps all that it has read."""
        with _opened(self.path) as file:
            if self.frame and isinstance(file, Image.Image):
                file.seek(self.frame)
            yield file

    def pixel_count(self) -> int:
        with self._file() as file:
            if isinstance(file, Image.Image):
                return math.prod(file.size)
            with closing(file[self.frame]) as page:
                return max(map(math.prod, _image_sizes(page)), default=0)

    def load(self) -> ScanOrPhoto:
        with self._file() as file:
            return _decoded(file) if isinstance(file, Image.Image) else _rendered(file, self.frame)


def _rendered(document: Any, index: int) -> ScanOrPhoto:
    with closing(document[index]) as page:
        scale = min(PDF_SCALE, LONGEST_SIDE / (max(page.get_size()) * MM))
        drawn = not _image_sizes(page)
        density = scale * MM / page_unit(page_alone(document, index)) if drawn else scale
        pixels = render(page, scale)
        if drawn:
            return ScanOrPhoto(pixels, (density, density), drawn=True)
        stored = max(map(math.prod, _image_sizes(page))) / math.prod(pixels.shape[:2])
        share = min(math.sqrt(stored), 1)
        return ScanOrPhoto(
            pixels, (density, density), simplified=_simplified(page), stored_share=share
        )


def _simplified(page: Any) -> Weakness | None:
    """Say whether a scanned PDF page is black and white, or is compact: text over a background."""
    images = _images(page)
    if all(image.get_metadata().bits_per_pixel == 1 for image in images):
        return Weakness.BLACK_AND_WHITE
    left, bottom, right, top = images[0].get_bounds()
    for image in images[1:]:  # they may also be strips of one picture, side by side
        its_left, its_bottom, its_right, its_top = image.get_bounds()
        if left < (its_left + its_right) / 2 < right and bottom < (its_bottom + its_top) / 2 < top:
            return Weakness.COMPACT
    return None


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


def _is_black_and_white(counts: Raster) -> bool:
    """Say whether a picture has no shades between ink and paper, from its pixels at each level."""
    dark, middling = counts[:64].sum(), counts[64:192].sum()
    return bool(middling < MOST_GREYS * dark)


def _is_negative(image: Image.Image) -> bool:
    """Pillow corrects a TIFF that stores white as zero, unless it has 16 bits to the pixel."""
    interpretation = image.getexif().get(ExifTags.Base.PhotometricInterpretation)
    is_deep_tiff = image.format == "TIFF" and image.mode.startswith("I;16")
    return is_deep_tiff and interpretation == WHITE_IS_ZERO


def _decoded(image: Image.Image) -> ScanOrPhoto:
    """Decode a strip at a time, since each copy of the largest picture would take 200 MB."""
    dpi = [float(value) for value in image.info.get("dpi", (0, 0))]
    image.load()  # this applies a TIFF's own orientation, which may swap its sides
    step = math.ceil(max(image.size) / LONGEST_SIDE)
    strips, counts = [], np.zeros(256, int)
    for top, bottom in pairwise([*range(0, image.height, STRIP * step), image.height]):
        strip = _on_white(image.crop((0, top, image.width, bottom)))
        if _is_negative(image):
            strip = ImageOps.invert(strip)
        counts += np.reshape(strip.histogram(), (3, 256)).sum(axis=0)
        strips.append(np.asarray(strip.reduce(step)))
    # A page is found any way up, so of all the orientations only a mirror needs undoing.
    if image.getexif().get(ExifTags.Base.Orientation) in MIRRORED:
        strips = [np.fliplr(strip) for strip in strips]
    density = (dpi[0] / 25.4 / step, dpi[1] / 25.4 / step) if min(dpi) > 0 else None
    simplified = Weakness.BLACK_AND_WHITE if _is_black_and_white(counts) else None
    return ScanOrPhoto(np.vstack(strips), density, simplified=simplified)


def _images(page: Any) -> list[Any]:
    return list(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))


def _image_sizes(page: Any) -> list[tuple[int, int]]:
    return [image.get_px_size() for image in _images(page)]


def _is_a_page(frame: Image.Image) -> bool:
    tags = frame.getexif()
    is_extra = tags.get(ExifTags.Base.NewSubfileType, 0) & NOT_A_PAGE
    return not is_extra and tags.get(ExifTags.Base.SubfileType) != OLD_THUMBNAIL


def _page_frames(path: Path) -> Sequence[int]:
    """List the places in a file at which it holds a page."""
    with _opened(path) as file:
        if not isinstance(file, Image.Image):
            return range(len(file))
        if file.format != "TIFF":  # a phone's other frames are only other versions of one photo
            return [0]
        frames = enumerate(ImageSequence.Iterator(file))
        return [index for index, frame in frames if _is_a_page(frame)] or [0]


def list_pictures(paths: Sequence[Path]) -> list[Source]:
    """List every page. Anything beyond the limits raises Refused before a picture is decoded."""
    sources: list[Source] = []
    for path in files_in(paths):
        frames = _page_frames(path)
        if len(sources) + len(frames) > MOST_PICTURES:
            raise Refused(f"There are more than {MOST_PICTURES:,} pages, which is the limit.")
        for page, frame in enumerate(frames, 1):
            sources.append(Source(path, page if len(frames) > 1 else None, frame))
    for source in sources:
        if source.pixel_count() > MOST_PIXELS:
            raise _too_large(source)
    return sources
