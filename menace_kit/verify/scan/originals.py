"""Read the kit's own pages, and keep just enough of each in memory to recognise it."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

import cv2
import pypdfium2

from ..files import MOST_PAGES
from ..ink.lettering import Lettering
from ..ink.page import PrintedPage
from ..ink.pdf import pdf_pages
from ..ink.pdf_text import PageText
from ..sheets.facts import Region
from ..sheets.reading import read_page
from .aligning import CELL
from .features import Features, features_of
from .raster import SCALE, Raster, grey, shrink
from .rendering import MM, render
from .report import KitPage

SKETCH_SCALE = 4  # pixels to the millimetre


@contextmanager
def _page(path: Path, number: int) -> Iterator[Any]:
    with closing(pypdfium2.PdfDocument(path)) as document, closing(document[number - 1]) as page:
        page.set_rotation(PageText(page).turn())
        yield page


@dataclass(eq=False)
class Original:
    """An original is one page of the kit, with what it takes to find it in a picture."""

    page: KitPage
    size: tuple[float, float]  # mm
    lettering: Lettering
    regions: Sequence[Region]
    features: Features
    thumbnail: Raster  # grey, at one pixel to the millimetre
    packed_sketch: Raster
    copies: list[KitPage] = field(default_factory=list)  # the same page in later files

    def sketch(self) -> Raster:
        sketch = cv2.imdecode(self.packed_sketch, cv2.IMREAD_GRAYSCALE)
        assert sketch is not None
        return sketch

    def drawn(self) -> Raster:
        with _page(self.page.path, self.page.number) as page:
            return render(page, SCALE, CELL * SCALE)


def _original(
    path: Path, number: int, printed: PrintedPage, size: tuple[float, float], sketch: Raster
) -> Original | None:
    reading = read_page(printed)
    if not reading.stamp:
        return None
    return Original(
        KitPage(path, number, reading.stamp),
        size,
        printed.lettering,
        reading.regions,
        features_of(sketch, SKETCH_SCALE),
        shrink(sketch, SKETCH_SCALE),
        cv2.imencode(".png", sketch)[1],
    )


def originals_in(paths: Sequence[Path]) -> list[Original]:
    """Read each page that is not blank. One that is in several files comes from the first."""
    originals = []
    known: dict[bytes, Original | None] = {}  # by digest and by look; a blank page gives None
    for path in paths:
        for number, (digest, read) in enumerate(pdf_pages(path, MOST_PAGES), 1):
            if digest not in known:
                with _page(path, number) as page:
                    width, height = (side * MM for side in page.get_size())
                    sketch = grey(render(page, SKETCH_SCALE, CELL * SKETCH_SCALE))
                # Files with other fonts in them hold the same page in other bytes.
                look = sha256(sketch.data).digest()
                if look not in known:
                    known[look] = _original(path, number, read(), (width, height), sketch)
                    originals.append(known[look])
                known[digest] = known[look]
            if (original := known[digest]) and original.page.path != path:
                original.copies.append(original.page._replace(path=path, number=number))
    return [original for original in originals if original]


def pages_to_print(originals: Sequence[Original], files: Sequence[Path]) -> list[KitPage]:
    """List every page of these files, except of a file that only repeats pages of earlier ones."""
    own_pages = [original.page for original in originals if original.page.path in files]
    leading = {page.path for page in own_pages}
    copies = [copy for original in originals for copy in original.copies if copy.path in leading]
    return own_pages + copies
