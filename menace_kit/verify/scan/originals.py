"""List the kit's own pages. Each is drawn and read only when a picture calls for it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pypdfium2

from ..files import MOST_PAGES, glimpsed_stamp
from ..ink.lettering import Lettering
from ..ink.pdf import opened, pdf_page, pdf_pages
from ..ink.pdf_text import PageText
from ..sheets.facts import Region
from ..sheets.reading import read_page
from ..sheets.stamp import Stamp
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
    copies: list[KitPage] = field(default_factory=list)  # the same page in later files
    first_group: "Original | None" = None  # the same page of a class pack, for its first group

    @property
    def model(self) -> "Original":
        """This page stands for it at a first glance, so that one group's pages do for all."""
        return self.first_group or self

    @cached_property
    def _glance(self) -> tuple[tuple[float, float], Raster]:
        with _page(self.page.path, self.page.number) as page:
            width, height = (side * MM for side in page.get_size())
            rough = render(page, SKETCH_SCALE, CELL * SKETCH_SCALE, exact_text=False)
        return (width, height), shrink(grey(rough), SKETCH_SCALE)

    @cached_property
    def _packed_sketch(self) -> Raster:
        """The sketch is kept as PNG, since a long kit's would otherwise fill the memory."""
        with _page(self.page.path, self.page.number) as page:
            return cv2.imencode(".png", grey(render(page, SKETCH_SCALE, CELL * SKETCH_SCALE)))[1]

    @cached_property
    def _read(self) -> tuple[Lettering, Sequence[Region]]:
        printed = pdf_page(self.page.path, self.page.number - 1)
        return printed.lettering, read_page(printed).regions

    @property
    def size(self) -> tuple[float, float]:
        """The width and height are in millimetres."""
        return self._glance[0]

    @property
    def lettering(self) -> Lettering:
        return self._read[0]

    @property
    def regions(self) -> Sequence[Region]:
        return self._read[1]

    @property
    def thumbnail(self) -> Raster:
        """This is grey, at one pixel to the millimetre."""
        return self._glance[1]

    @cached_property
    def features(self) -> Features:
        return features_of(self.sketch(), SKETCH_SCALE)

    @cached_property
    def rough_features(self) -> Features:
        """These take a tenth of the time to find, and are enough for a guess."""
        return features_of(self.thumbnail)

    def sketch(self) -> Raster:
        sketch = cv2.imdecode(self._packed_sketch, cv2.IMREAD_GRAYSCALE)
        assert sketch is not None
        return sketch

    def drawn(self) -> Raster:
        with _page(self.page.path, self.page.number) as page:
            return render(page, SCALE, CELL * SCALE)


def _stamped_pages(paths: Sequence[Path]) -> Iterator[tuple[bytes, KitPage]]:
    """Give each page that is not blank, with its digest."""
    stamps: dict[bytes, Stamp | None] = {}
    for path in paths:
        with opened(path) as document:
            for index, (digest, read) in enumerate(pdf_pages(path, MOST_PAGES)):
                if digest not in stamps:
                    # A print shop's program may have put the text out of its order.
                    stamps[digest] = glimpsed_stamp(document, index) or read_page(read()).stamp
                if stamp := stamps[digest]:
                    yield digest, KitPage(path, index + 1, stamp)


def _link_groups(originals: Sequence[Original]) -> None:
    first: dict[tuple[Path, str, int], Original] = {}
    for original in originals:
        path, _, stamp = original.page
        if stamp.group:
            original.first_group = first.setdefault((path, stamp.sheet, stamp.number), original)


def originals_in(paths: Sequence[Path]) -> list[Original]:
    """List each page that is not blank. One that is in several files comes from the first."""
    by_digest: dict[bytes, Original] = {}
    by_stamp: dict[Stamp, list[Original]] = defaultdict(list)
    for digest, page in _stamped_pages(paths):
        if digest not in by_digest:
            # Files with other fonts in them hold the same page in other bytes.
            new, earlier = Original(page), by_stamp[page.stamp]
            alike = (old for old in earlier if np.array_equal(old.sketch(), new.sketch()))
            by_digest[digest] = next(alike, new)
            if by_digest[digest] is new:
                earlier.append(new)
        if by_digest[digest].page.path != page.path:
            by_digest[digest].copies.append(page)
    originals = list(dict.fromkeys(by_digest.values()))
    _link_groups(originals)
    return originals


def pages_to_print(originals: Sequence[Original], files: Sequence[Path]) -> list[KitPage]:
    """List every page of these files, except of a file that only repeats pages of earlier ones."""
    own_pages = [original.page for original in originals if original.page.path in files]
    leading = {page.path for page in own_pages}
    copies = [copy for original in originals for copy in original.copies if copy.path in leading]
    return own_pages + copies
