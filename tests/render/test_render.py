"""The PDF and SVG files, and what making them does to the rest of the process."""

import re
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import pikepdf
from pypdfium2 import PdfDocument

from menace_kit.page.shapes import PAPERS, Page, Text
from menace_kit.page.style import BODY
from menace_kit.render.pdf import Press, to_pdf
from menace_kit.render.svg import to_svg
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.verify.ink.pdf import page_alone

WORDS = "żółty 100% (a\\b) <slot />"
PAGE = Page(PAPERS["a4"], (Text(20, 20, WORDS, BODY),), WORDS, language="pl")

OTHER_PROGRAM = """
from reportlab import rl_config
from reportlab.pdfbase import ttfonts
state = lambda: (dict(vars(rl_config)), dict(vars(ttfonts)))
before = state()
from tests.render.test_render import PAGE, to_pdf
pdf = to_pdf([PAGE], "")
assert state() == before
rl_config.useA85, rl_config.ttfAsciiReadable = 0, 0
assert to_pdf([PAGE], "") == pdf
"""


def test_another_user_of_reportlab_neither_notices_us_nor_changes_our_bytes():
    subprocess.run([sys.executable, "-c", OTHER_PROGRAM], check=True)


def test_character_maps_come_in_blocks_that_ghostscript_keeps():
    with pikepdf.open(BytesIO(to_pdf([PAGE], ""))) as pdf:
        [font] = pdf.pages[0].Resources.Font.values()
        blocks = re.findall(
            rb"(\d+) beginbfchar\n(.*?)endbfchar", font.ToUnicode.read_bytes(), re.S
        )
        assert [int(count) for count, _ in blocks] == [100, font.LastChar - 99]
    assert all(int(count) == block.count(b"\n") for count, block in blocks)


def test_files_state_their_language_and_words_stay_words():
    with pikepdf.open(BytesIO(to_pdf([PAGE], WORDS))) as pdf:
        assert (pdf.Root.Lang, pdf.docinfo.Title) == ("pl", WORDS)
    root = ElementTree.fromstring(to_svg(PAGE))
    assert root.get("{http://www.w3.org/XML/1998/namespace}lang") == "pl"
    assert root.findtext("{*}title") == WORDS


def test_a_page_has_the_same_bytes_in_every_file_from_one_press(kit_with):
    kit = kit_with(machine="hexapawn", language="pl")
    labels, filling = sheet_pages(kit, "labels"), sheet_pages(kit, "filling")
    press = Press(labels)
    press.add(filling)
    alone, bound = (PdfDocument(press.pdf(pages, "")) for pages in (filling, labels + filling))
    assert page_alone(alone, 0) == page_alone(bound, len(labels)) != page_alone(bound, 0)
    by_itself = PdfDocument(to_pdf(filling, ""))
    assert alone[0].render().to_pil() == by_itself[0].render().to_pil()
