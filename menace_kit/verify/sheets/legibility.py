"""Text that cannot be read, and why a page may not be readable as a kit's page at all."""

from collections.abc import Sequence

from ..ink.page import Glyph, PrintedPage, box_round
from ..report import NOWHERE, USE_AGAINST, Fault
from ..wording import Phrase, phrase
from .facts import Reading
from .stamp import stamps_in

QUOTED = 30  # characters
SEVERAL_UP = "verdict.refused.several_up"
OWN_FAMILY = "Lato"  # the kit's other typefaces are in many programs' PDFs


def about_spot(x: float, y: float) -> Phrase:
    return phrase("verdict.about.spot", across=round(x), down=round(y))


def _complain(reading: Reading, key: str, glyphs: Sequence[Glyph]) -> None:
    if glyphs:
        text = "".join(g.character if g.character.isprintable() else "?" for g in glyphs[:QUOTED])
        more = "…" if len(glyphs) > QUOTED else ""
        reading.problem(key, about_spot(glyphs[0].x, glyphs[0].y), text=text + more)


def _nameless(glyphs: Sequence[Glyph]) -> bool:
    """PDFium gives a character's code in its font, if the file does not say what it is."""
    return any(glyph.character < " " for glyph in glyphs)


def check_legible(page: PrintedPage, reading: Reading, is_table: bool) -> None:
    """A table's unpainted text is as good as absent: if it was needed, an entry will be missed."""
    unread = page.unread
    _complain(
        reading, "verdict.page.hidden", [*unread.hidden, *(() if is_table else unread.invisible)]
    )
    for x, y in unread.annotations:
        reading.problem("verdict.page.annotation", about_spot(x, y))
    if _nameless(unread.foreign):
        reading.problem("verdict.refused.postscript")
    elif unread.foreign:
        # A print shop may write its own notes in the margins.
        body = box_round((edge, w.y) for w in page.words for edge in (w.left, w.right))
        body = body._replace(top=body.top + 3)
        added = [glyph for glyph in unread.foreign if body.holds(glyph.x, glyph.y)]
        _complain(reading, "verdict.page.foreign", added)


def refusal(page: PrintedPage, has_stamp: bool) -> Fault | None:
    unread = page.unread
    if stamps_in(unread.written) > 1:
        return Fault(NOWHERE, SEVERAL_UP, {})
    if has_stamp:
        return None
    if "kit" in unread.written and _nameless([*unread.hidden, *unread.foreign]):
        cause = "postscript"
    elif any(glyph.face.startswith(OWN_FAMILY) for glyph in (*page.glyphs, *unread.hidden)):
        cause = "cropped"
    elif unread.foreign or page.words:
        cause = "other_maker"
    else:
        cause = "picture" if unread.has_image else "outlines"
    comparable = cause in ("postscript", "picture", "outlines")
    return Fault(NOWHERE, f"verdict.refused.{cause}", {}, notes=[USE_AGAINST] * comparable)
