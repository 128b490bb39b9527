"""Read the kit's own pages, and keep just enough of each in memory to recognise it."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import cv2
import pypdfium2

from ..files import MOST_PAGES
from ..ink.lettering import Lettering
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
    page: KitPage
    size: tuple[float, float]  # mm
    lettering: Lettering
    regions: Sequence[Region]
    features: Features
    thumbnail: Raster  # grey, at one pixel to the millimetre
    packed_sketch: Raster

    def sketch(self) -> Raster:
        sketch = cv2.imdecode(self.packed_sketch, cv2.IMREAD_GRAYSCALE)
        assert sketch is not None
        return sketch

    def drawn(self) -> Raster:
        with _page(self.page.path, self.page.number) as page:
            return render(page, SCALE, CELL * SCALE)


def originals_in(paths: Sequence[Path]) -> Iterator[Original]:
    """Yield each page that is not blank. One that is in several files comes from the first."""
    known: set[bytes] = set()
    for path in paths:
        for number, (digest, read) in enumerate(pdf_pages(path, MOST_PAGES), 1):
            if digest in known:
                continue
            with _page(path, number) as page:
                width, height = (side * MM for side in page.get_size())
                sketch = grey(render(page, SKETCH_SCALE, CELL * SKETCH_SCALE))
            # Files with other fonts in them hold the same page in other bytes.
            if (look := sha256(sketch.data).digest()) in known:
                continue
            known |= {digest, look}
            reading = read_page(printed := read())
            if not reading.stamp:
                continue
            yield Original(
                KitPage(path, number, reading.stamp),
                (width, height),
                printed.lettering,
                reading.regions,
                features_of(sketch, SKETCH_SCALE),
                shrink(sketch, SKETCH_SCALE),
                cv2.imencode(".png", sketch)[1],
            )
