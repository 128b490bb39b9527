"""Simulated paper: print a PDF page, spoil it, and scan or photograph it."""

import io
import string
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pikepdf
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from menace_kit.verify.ink.page import Box
from menace_kit.verify.ink.pdf import pdf_pages
from menace_kit.verify.ink.typefaces import font_files
from tests.support.programs import program

DOTS = 16  # to the millimetre, on simulated paper


def printed(pdf, index):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return np.array(document[index].render(DOTS * 25.4 / 72).to_pil().convert("RGB"))


def glyphs_of(pdf, index):
    with TemporaryDirectory() as folder, pikepdf.open(pdf) as document:
        del document.pages[index + 1 :], document.pages[:index]
        document.save(alone := Path(folder, "page.pdf"))
        [glyphs] = (read().glyphs for _, read in pdf_pages(alone, 1))
    return glyphs


def retype(paper, glyph, new):
    """Put another character, or none, in a glyph's place. Gives the box round it, in mm."""
    fine, em = 4, round(glyph.size * DOTS)
    left, top = max(int(glyph.x * DOTS) - em // 4, 0), max(int(glyph.y * DOTS) - em, 0)
    patch = paper[top : top + em * 3 // 2, left : left + em * 3 // 2]
    font = ImageFont.truetype(font_files()[glyph.face], glyph.size * DOTS * fine)

    def cover(character):
        image = Image.new("L", (patch.shape[1] * fine, patch.shape[0] * fine))
        origin = ((glyph.x * DOTS - left) * fine, (glyph.y * DOTS - top) * fine)
        ImageDraw.Draw(image).text(origin, character, 255, font, "ls")
        return np.asarray(image.reduce(fine)) / 255

    old = cover(glyph.character)
    erased, around = (cv2.dilate(old, np.ones((n, n))) > 0.05 for n in (3, 5))
    ink = np.median(patch[old > 0.9 * old.max()], axis=0)
    patch[erased] = np.median(patch[around & ~erased], axis=0)
    patch[:] = patch + cover(new)[..., None] * (ink - patch)
    return Box(glyph.x, glyph.y - 0.7 * glyph.size, glyph.x + 0.6 * glyph.size, glyph.y)


def another(character, rng):
    for family in (string.digits, "OX.", string.ascii_lowercase, string.ascii_uppercase):
        if character in family:
            return str(rng.choice(list(family.replace(character, ""))))
    return "#"


def paint(paper, box, colour):
    left, top, right, bottom = (round(edge * DOTS) for edge in box)
    paper[top:bottom, left:right] = colour
    return box


def without_ink(paper, ink):
    """With no cyan (0), magenta (1) or yellow (2). Black has an ink of its own."""
    result = paper.copy()
    result[..., ink] = paper.max(axis=2)
    return result


def shrunk(paper, scale):
    height, width = paper.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), 0, scale)
    return cv2.warpAffine(paper, matrix, (width, height), borderValue=(255, 255, 255))


def in_grey(picture):
    return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)


def _toned(picture, rng):
    levels = np.arange(256)[:, None] / 255
    black, white = rng.uniform(5, 45), rng.uniform(225, 255) * rng.uniform(0.95, 1, 3)
    curve = black + (white - black) * levels ** rng.uniform(0.8, 1.5)
    return cv2.LUT(picture, curve.astype(np.uint8)[None])


def _captured(picture, rng, blur, noise):
    picture = cv2.GaussianBlur(picture, (0, 0), blur)
    grain = rng.standard_normal(picture.shape[:2], np.float32)[..., None] * np.float32(noise)
    picture = np.clip(picture + grain, 0, 255).astype(np.uint8)
    file = io.BytesIO()
    Image.fromarray(np.rot90(picture, rng.integers(4))).save(
        file, "JPEG", quality=int(rng.integers(65, 93))
    )
    return Image.open(file)


def scanned(paper, rng, dpi=200, blur=0.7):
    """A little askew, and any way up."""
    height, width = paper.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(-1, 1), 1)
    askew = cv2.warpAffine(_toned(paper, rng), matrix, (width, height), borderValue=(235,) * 3)
    scale = dpi / 25.4 / DOTS
    small = cv2.resize(askew, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    image = _captured(small, rng, blur, rng.uniform(1, 6))
    image.info["dpi"] = (dpi, dpi)
    return image


def photographed(paper, rng, blur=1.1, fill=0.85):
    """At 12 megapixels, on a desk, with perspective, curl and uneven light."""
    height, width = paper.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    seen = (corners - (width / 2, height / 2)) * fill * min(3000 / width, 4000 / height)
    seen += rng.uniform(-130, 130, (4, 2)) + np.array([1500, 2000])
    view = cv2.getPerspectiveTransform(seen.astype(np.float32), corners)
    grid = np.stack(np.meshgrid(np.arange(5, 3000, 10), np.arange(5, 4000, 10)), -1).astype("f4")
    places = cv2.perspectiveTransform(grid, view)
    places += cv2.resize(
        rng.normal(0, 0.6 * DOTS, (4, 3, 2)), (300, 400), None, 0, 0, cv2.INTER_CUBIC
    )
    desk = rng.uniform(40, 150, 3).tolist()
    places = cv2.resize(places, (3000, 4000))
    photo = cv2.remap(_toned(paper, rng), places, None, cv2.INTER_LINEAR, borderValue=desk)
    light = cv2.resize(rng.uniform(0.55, 1, (3, 3)), (300, 400), interpolation=cv2.INTER_CUBIC)
    lamp = (light[..., None] * (1, rng.uniform(0.88, 1), rng.uniform(0.75, 1)) * 230).astype("u1")
    photo = cv2.multiply(photo, cv2.resize(lamp, (3000, 4000)), scale=1 / 240)
    return _captured(photo, rng, blur, rng.uniform(2, 7))


def exported(pdf, index, dpi=200):
    """Export a page as Ghostscript does by default, with every stroke moved to whole pixels."""
    pages = [f"-dFirstPage={index + 1}", f"-dLastPage={index + 1}"]
    command = [program("gs"), "-q", "-sDEVICE=png16m", f"-r{dpi}", *pages, "-o", "-", pdf]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def in_black_and_white(scan, threshold=128):
    return scan.convert("L").point(lambda level: 255 * (level > threshold), "1")


def save_compact_pdf(scan, path, dpi=300):
    """Save a scan as a copier's compact PDF: a sharp stencil of the ink over coarse colour."""
    pixels = np.asarray(scan)
    is_ink = np.asarray(scan.convert("L")) < 128
    width, height = (side * 72 / dpi for side in scan.size)

    with pikepdf.new() as pdf:

        def image(content, size, **details):
            sides = {"Width": size[0], "Height": size[1]}
            return pdf.make_stream(content, Subtype=pikepdf.Name.Image, **sides, **details)

        def layer(kept, **details):
            weights = cv2.GaussianBlur(kept.astype(np.float32), (0, 0), 3)[..., None]
            sums = cv2.GaussianBlur(pixels * kept[..., None].astype(np.float32), (0, 0), 3)
            colours = ((sums + pixels * 1e-3) / (weights + 1e-3)).astype(np.uint8)
            coarse, file = Image.fromarray(colours).reduce(3), io.BytesIO()
            coarse.save(file, "JPEG", quality=50)
            details |= {"Filter": pikepdf.Name.DCTDecode, "ColorSpace": pikepdf.Name.DeviceRGB}
            return image(file.getvalue(), coarse.size, BitsPerComponent=8, **details)

        stencil = image(np.packbits(~is_ink, axis=1).tobytes(), scan.size, ImageMask=True)
        near_ink = cv2.dilate(is_ink.view(np.uint8), np.ones((3, 3))) > 0
        layers = {"/Paper": layer(~near_ink), "/Ink": layer(is_ink, Mask=stencil)}
        page = pdf.add_blank_page(page_size=(width, height))
        page.Resources = {"/XObject": layers}
        page.Contents = pdf.make_stream(f"{width} 0 0 {height} 0 0 cm /Paper Do /Ink Do".encode())
        pdf.save(path)
