"""Pages as PDF, with embedded fonts and the same bytes every time.

None of reportlab's settings is changed, since the program that imports us may use it too.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from io import BytesIO
from typing import Any

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase.pdfdoc import PDFStreamFilterZCompress
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from menace_kit.page.fonts import font_path
from menace_kit.page.shapes import PT, Page, with_blank_backs
from menace_kit.page.style import REGULAR
from menace_kit.render.pdf_operators import page_operators

VERSION = (1, 7)  # the first in which a file can ask for one side of the paper or both
BLOCK = 100  # the most characters that one block of a character map may list


def _in_blocks(character_map: str, count: int) -> str:
    head, rest = character_map.split(f"{count} beginbfchar\n")
    entries, tail = rest.split("\nendbfchar")
    lines = entries.split("\n")
    blocks = (lines[start : start + BLOCK] for start in range(0, count, BLOCK))
    listed = ("\n".join((f"{len(b)} beginbfchar", *b, "endbfchar")) for b in blocks)
    return head + "\n".join(listed) + tail


class _Font(TTFont):
    """Reportlab lists a font's characters in one block, however many there are.

    Ghostscript, which many print shops use, drops such a map, and text beyond ASCII with it.
    """

    def addObjects(self, doc: Any) -> None:
        fonts = doc.idToObject["BasicFonts"].dict
        earlier = set(fonts)
        super().addObjects(doc)
        for subset in (font for name, font in fonts.items() if name not in earlier):
            stream = doc.idToObject[subset.ToUnicode.name]
            stream.content = _in_blocks(stream.content, subset.LastChar + 1)


@cache
def _font(name: str) -> _Font:
    return _Font(f"menace-kit {name}", str(font_path(name)), asciiReadable=True)


class _Deflate(PDFStreamFilterZCompress):
    """Packs each stream once, however many files hold it."""

    def __init__(self) -> None:
        self._packed = cache(super().encode)

    def encode(self, text: str | bytes) -> Any:
        return self._packed(text)


class Press:
    """Makes PDFs from any choice of some pages.

    A page has the same bytes in each, and so have its fonts. That saves drawing it again, both here
    and in the verifier.
    """

    def __init__(self, pages: Sequence[Page] = ()) -> None:
        self._letters: dict[str, dict[str, None]] = defaultdict(dict)  # by font, as first met
        self._operators: dict[int, str] = {}
        self._pages: list[Page] = []  # kept alive, since their operators are filed by id
        self._deflate = _Deflate()
        self._lettering = cache(partial(self._set_in_type, self._canvas(BytesIO(), "")._doc))
        self.add(pages)

    def _set_in_type(self, document: Any, words: str, name: str, size: float) -> str:
        """The operators that show some words, in the fonts that reportlab embeds in one file."""
        self._letters[name].update(dict.fromkeys(words))
        font: Any = _font(name)
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {size:g} Tf ({escapePDF(codes)}) Tj"
            for subset, codes in font.splitString(words, document)
        )

    def add(self, pages: Sequence[Page]) -> None:
        """Add every page before making the first PDF."""
        self._pages += pages
        for page in pages:
            self._operators[id(page.shapes)] = page_operators(page, self._lettering)

    def _canvas(self, file: BytesIO, language: str) -> Any:
        # Without an initial font the file would name a Helvetica that is not embedded.
        registerFont(first := _font(REGULAR))
        options: dict[str, Any] = {"initialFontName": first.fontName, "lang": language}
        canvas: Any = Canvas(file, pageCompression=0, invariant=1, pdfVersion=VERSION, **options)
        canvas._doc.defaultStreamFilters = [self._deflate]  # pageCompression would add ASCII85
        for font, letters in self._letters.items():  # reportlab numbers them as it meets them
            self._set_in_type(canvas._doc, "".join(letters), font, 1)
        return canvas

    def pdf(
        self, pages: Sequence[Page], title: str, about: str = "", two_sided: bool = False
    ) -> bytes:
        """Each change of page title starts a bookmark."""
        canvas = self._canvas(file := BytesIO(), pages[0].language)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject(about)
        canvas.setCreator("menace-kit")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if two_sided else "Simplex")
        bookmarked = ""
        for number, page in enumerate(with_blank_backs(pages) if two_sided else pages):
            height = page.paper.height / PT
            canvas.setPageSize((page.paper.width / PT, height))
            if page.title != bookmarked:
                bookmarked = page.title
                canvas.bookmarkPage(f"page{number}")
                canvas.addOutlineEntry(page.title, f"page{number}")
            across, down, right, lower = page.correction
            canvas.transform(across, 0, 0, down, right / PT, height * (1 - down) - lower / PT)
            if page.shapes:
                canvas.addLiteral(self._operators[id(page.shapes)])
            canvas.showPage()
        canvas.save()
        return file.getvalue()


def to_pdf(pages: Sequence[Page], title: str, about: str = "") -> bytes:
    return Press(pages).pdf(pages, title, about)
