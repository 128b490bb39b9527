"""The printers, scanners and camera of bench_scans.py.

They share no model with tests/support/scans.py. After changing the check because of a picture made
here, measure again with a fresh seed.
"""

import io
import subprocess

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageFilter

from tests.support.scans import DOTS

pillow_heif.register_heif_opener()


def printed(pdf, index, rng):
    """By Poppler or Ghostscript. The check itself draws with PDFium."""
    dpi, page = DOTS * 25.4, index + 1
    poppler = f"pdftoppm -r {dpi} -f {page} -l {page}"
    ghostscript = (
        f"gs -q -sDEVICE=ppmraw -r{dpi} -dTextAlphaBits=4 -dGraphicsAlphaBits=4 "
        f"-dFirstPage={page} -dLastPage={page} -o -"
    )
    command = [*str(rng.choice([poppler, ghostscript])).split(), pdf]
    drawn = subprocess.run(command, check=True, capture_output=True).stdout
    return np.array(Image.open(io.BytesIO(drawn)))


def inked(paper, rng, grey):
    """Impure cyan, magenta and yellow, with dot gain and bands."""
    if grey:
        paper = cv2.merge([cv2.transform(paper, np.array([[0.3, 0.59, 0.11]]))] * 3)
    lightest = cv2.max(cv2.max(paper[..., 0], paper[..., 1]), paper[..., 2])
    inks = cv2.merge([lightest - paper[..., n] for n in range(3)] + [255 - lightest])
    absorbed = np.array([(0.95, 0.12, 0.01, 1), (0.3, 0.9, 0.07, 1), (0.08, 0.4, 0.9, 1)])
    cover = cv2.GaussianBlur(cv2.transform(inks, absorbed), (0, 0), rng.uniform(0.4, 0.9))
    levels = np.arange(256) / 255
    gained = levels + rng.uniform(0, 0.5) * levels * (1 - levels)
    cover = cv2.LUT(cover, (255 * gained * rng.uniform(0.85, 0.96)).astype(np.uint8))
    bands = 1 - 0.04 * (1 + np.sin(np.arange(len(cover)) / rng.uniform(8, 60)))
    return 255 - (cover * bands[:, None, None].astype(np.float32)).astype(np.uint8)


def at_dpi(paper, dpi):
    size = (round(side * dpi / 25.4 / DOTS) for side in paper.shape[1::-1])
    return Image.fromarray(paper).resize(tuple(size), Image.Resampling.HAMMING)


def fed_through(paper, rng, dpi):
    """A copier's feeder: the sheet slews and slips, and the picture is sharpened."""
    image = np.asarray(at_dpi(paper, dpi).filter(ImageFilter.BoxBlur(rng.uniform(0.2, 0.8))))
    down, across = np.indices(image.shape[:2], np.float32)
    mm, rows = dpi / 25.4, down[:, :1] / len(down) - 0.5
    slew = rng.uniform(-3, 3) * mm
    slip = 0.15 * mm * np.sin(rows * rng.uniform(5, 25)) + rng.uniform(-1, 1) * mm * rows
    xs = across + slew * rows + rng.uniform(-1, 1) * mm * rows**2
    ys = down + slip - slew * (across - across.mean()) / len(down)
    image = cv2.remap(image, xs, ys, cv2.INTER_LINEAR, borderValue=[rng.uniform(60, 255)] * 3)
    noise = rng.standard_normal(image.shape, np.float32) * rng.uniform(1, 4)
    image = np.clip(image * np.float32(rng.uniform(0.92, 1.08)) + noise, 0, 255).astype(np.uint8)
    return Image.fromarray(image).filter(ImageFilter.UnsharpMask(1.5, int(rng.integers(120))))


def _sheet_places(shape, rng):
    """For each tenth pixel, where a tilted camera's ray meets a sheet whose edges lift."""
    height, width = (side / DOTS for side in shape[:2])
    pixels = np.stack(np.meshgrid(np.arange(4.5, 3024, 10.08), np.arange(4.5, 4032, 10.08)), -1)
    rays = (pixels - (1512, 2016)) / 3100
    rays *= 1 + rng.uniform(-0.02, 0.02) * (rays**2).sum(-1, keepdims=True)
    turn = cv2.Rodrigues(np.radians(rng.uniform(-1, 1, 3) * (12, 12, 4)))[0]
    rays = np.dstack([rays, np.ones(rays.shape[:2])]) @ turn.T
    camera = -turn[:, 2] * rng.uniform(1.2, 1.4) * max(width * 3100 / 3024, height * 3100 / 4032)
    lifts, lift = rng.uniform(0, 6, 3), 0
    for _ in range(4):
        x, y, _ = np.moveaxis(camera + rays * ((-lift - camera[2]) / rays[..., 2])[..., None], 2, 0)
        u, v = np.clip(2 * x / width, -1.2, 1.2), np.clip(2 * y / height, -1.2, 1.2)
        lift = lifts[0] * u**2 + lifts[1] * v**4 + lifts[2] * np.maximum(u + v - 1, 0) ** 2
    return np.dstack([x + width / 2, y + height / 2]).astype(np.float32) * DOTS, lift


def photographed(paper, rng):
    """A 12-megapixel phone: a soft lens, a shaking hand, a colour mosaic and sharpening."""
    paper = np.ascontiguousarray(np.rot90(paper) if paper.shape[1] > len(paper) else paper)
    places, lift = _sheet_places(paper.shape, rng)
    places, desk = cv2.resize(places, (3024, 4032)), rng.uniform(30, 170, 3).tolist()
    photo = cv2.remap(paper, places, None, cv2.INTER_LINEAR, borderValue=desk)
    shake, (dx, dy) = np.zeros((9, 9), np.float32), rng.integers(-1, 2, 2).tolist()
    cv2.line(shake, (4 - dx, 4 - dy), (4 + dx, 4 + dy), 1)
    lens = cv2.GaussianBlur(shake / shake.sum(), (0, 0), rng.uniform(0.5, 1.1))
    y, x = np.indices(lift.shape) / 400 - rng.uniform(0, 0.9, (2, 1, 1))
    light = rng.uniform(0.75, 0.95) * (1 - 0.35 * (x**2 + y**2)) * (1 + 0.4 * np.gradient(lift)[0])
    photo = cv2.filter2D(photo, -1, lens)
    lamp, raw = (rng.uniform(0.85, 1), 0.95, rng.uniform(0.75, 1)), np.zeros((4032, 3024), "f4")
    for row, column in np.ndindex(2, 2):
        raw[row::2, column::2] = photo[row::2, column::2, row + column] * lamp[row + column]
    raw *= cv2.resize(light.clip(0.3).astype(np.float32), (3024, 4032))
    raw += np.sqrt(raw) * rng.standard_normal(raw.shape, np.float32) * rng.uniform(0.15, 0.5)
    photo = cv2.cvtColor(raw.clip(0, 255).astype(np.uint8), cv2.COLOR_BayerRGGB2RGB)
    return Image.fromarray(cv2.addWeighted(photo, 1.5, cv2.GaussianBlur(photo, (0, 0), 2), -0.5, 0))


def on_a_desk(paper, rng):
    """Twelve megapixels, seen from straight above, for another simulator to spoil."""
    paper = np.ascontiguousarray(np.rot90(paper) if paper.shape[1] > len(paper) else paper)
    sheet = at_dpi(paper, rng.uniform(270, 300)).point(lambda level: level * 0.88)
    desk = Image.new("RGB", (3024, 4032), tuple(rng.integers(30, 150, 3).tolist()))
    desk.paste(sheet, ((desk.width - sheet.width) // 2, (desk.height - sheet.height) // 2))
    return desk


def saved(image, path, rng, dpi=None):
    """Any way up, in a format that such a device writes. Gives the file."""
    suffix = rng.choice([".pdf", ".tif", ".png", ".jpg"] if dpi else [".jpg"] * 5 + [".heic"])
    options = {"dpi": (dpi, dpi)} if dpi else {}
    if suffix in (".jpg", ".pdf", ".heic"):
        options["quality"] = int(rng.integers(50, 90))
    in_tiles = {"tile_size": 512, "enc_params": {"preset": "ultrafast"}}  # as an iPhone saves it
    speed = {".png": {"compress_level": 1}, ".heic": in_tiles}
    image = image.rotate(90 * int(rng.integers(4)), expand=True)
    image.save(path := path.with_suffix(suffix), **options, **speed.get(suffix, {}))
    return path
