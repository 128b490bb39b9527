"""Scanners and phones store the same page in many ways, and each must give the same pixels."""

import numpy as np
import pikepdf
import pytest
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin

from menace_kit.verify.scan.pictures import list_pictures
from menace_kit.verify.scan.retakes import Weakness
from tests.support import scans

TAG = ExifTags.Base


@pytest.fixture
def page():
    """The page has a black L and a grey block, so no turn of it looks like its mirror image."""
    image = Image.new("L", (96, 128), 255)
    for box, level in (((16, 16, 32, 96), 0), ((16, 80, 64, 96), 0), ((64, 16, 80, 32), 120)):
        image.paste(level, box)
    return image


def loaded(path):
    [source] = list_pictures([path])
    return source.load()


def shows(picture, page):
    """Say whether the picture shows the page, any way up."""
    turns = (np.rot90(picture.pixels[..., 0], quarters).astype(int) for quarters in range(4))
    return any(turn.shape == page.size[::-1] and abs(turn - page).max() < 40 for turn in turns)


@pytest.mark.parametrize("ending", ["jpg", "png", "tif", "webp", "heic"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_page_is_never_mirrored_by_its_orientation(tmp_path, page, ending, orientation):
    stored = ImageOps.mirror(page) if orientation in (2, 4, 5, 7) else page
    exif = Image.Exif()
    exif[TAG.Orientation] = orientation
    quality = {} if ending == "tif" else {"quality": 95}
    stored.convert("RGB").save(path := tmp_path / f"page.{ending}", exif=exif.tobytes(), **quality)
    assert shows(loaded(path), page)


@pytest.mark.parametrize("mode", ["1", "L", "I;16"])
def test_a_tiff_may_store_white_as_zero(tmp_path, page, mode):
    if mode == "I;16":  # Pillow writes these numbers as they are, but inverts the other modes
        stored = Image.fromarray((255 - np.asarray(page)).astype(np.uint16) * 257)
    else:
        page = page.point(lambda level: 255 * (level > 128))
        stored = page.convert(mode)
    stored.save(path := tmp_path / "page.tif", tiffinfo={TAG.PhotometricInterpretation: 0})
    assert shows(loaded(path), page)


@pytest.mark.parametrize("mark", [{TAG.NewSubfileType: 1}, {TAG.SubfileType: 2}])
def test_a_tiffs_thumbnails_are_not_pages(tmp_path, page, mark):
    second = ImageOps.mirror(page)
    frames = [(page.reduce(4), mark), (page, {}), (second, {TAG.NewSubfileType: 2})]
    with TiffImagePlugin.AppendingTiffWriter(path := tmp_path / "scan.tif", new=True) as file:
        for frame, tags in [*frames, (second.reduce(4), mark)]:
            frame.save(file, "TIFF", tiffinfo=tags)
            file.newFrame()
    sources = list_pictures([path])
    assert list(map(str, sources)) == ["scan.tif page 1", "scan.tif page 2"]
    assert shows(sources[0].load(), page) and shows(sources[1].load(), second)


@pytest.mark.parametrize(
    ("mode", "ending"), [("1", "tif"), ("1", "pdf"), ("RGB", "png"), ("L", "jpg")]
)
def test_black_and_white_is_told_from_grey(tmp_path, page, mode, ending):
    page.save(grey := tmp_path / f"grey.{ending}")
    scans.in_black_and_white(page).convert(mode).save(plain := tmp_path / f"plain.{ending}")
    assert (loaded(grey).simplified, loaded(plain).simplified) == (None, Weakness.BLACK_AND_WHITE)


def test_layers_make_a_pdf_compact_but_strips_do_not(tmp_path, page):
    scans.save_compact_pdf(page.convert("RGB"), path := tmp_path / "scan.pdf", dpi=72)
    assert loaded(path).simplified is Weakness.COMPACT
    with pikepdf.open(path) as pdf:
        strips = b"96 0 0 64 0 0 cm /Paper Do 1 0 0 1 0 1 cm /Paper Do"
        pdf.pages[0].Contents = pdf.make_stream(strips)
        pdf.save(tmp_path / "strips.pdf")
    assert loaded(tmp_path / "strips.pdf").simplified is None
